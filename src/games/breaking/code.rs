//! Octal codes.

use std::{fmt, ops::Range};

use super::Breaking;
use crate::{
    games::{Fault, Kind, ParseError, notation::Span},
    theory::heaps::{Proof, Repeating, Sequence, Splitting, SplittingRule, shorten},
};

/// What a move leaves of a heap. The number is its bit in a digit of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    Nothing = 1,
    OneHeap = 2,
    TwoHeaps = 4,
}

impl Leaving {
    pub const ALL: [Self; 3] = [Self::Nothing, Self::OneHeap, Self::TwoHeaps];
}

/// The rule of a take-and-break game: digit *k* says what taking *k* from a heap may leave.
/// The default allows no move, and is only a start to build from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    digits: [u8; Self::MOST_DIGITS as usize + 1],
    /// The digits that repeat for ever, as few and as early as can be. Empty if the code ends.
    cycle: Range<u8>,
}

impl Code {
    /// The most digits after the point.
    pub const MOST_DIGITS: u32 = 16;
    /// A heap can have a move for each two of its pieces when the code repeats.
    const REPEATING_HEAPS: Span = Span::new(0, 100);

    pub(crate) fn of(digits: &[u8]) -> Self {
        let digits = std::array::from_fn(|take| digits.get(take).copied().unwrap_or(0));
        Self { digits, cycle: 0..0 }
    }

    /// The code of a game that has a name, or else the usual one to deal.
    pub fn named(kind: Kind) -> Self {
        Self::of(match kind {
            Kind::Kayles => &[0, 7, 7],
            Kind::Dawson => &[0, 0, 7],
            Kind::Grundy => &[4],
            _ => &[0, 1, 3, 7],
        })
    }

    /// Reads folded text such as `0.137`, `.77` or `4.3`; or `0.1r37`, `0.1(37)` or `0.13737...`.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::read(&text.replace(' ', "").replace('…', "..."))
            .ok_or_else(|| Fault::NotACode.at(text))
    }

    fn read(text: &str) -> Option<Self> {
        let octal = |text: &str| -> Option<Vec<u8>> {
            text.chars().map(|digit| Some(digit.to_digit(8)? as u8)).collect()
        };
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let whole = octal(if whole.is_empty() { "0" } else { whole }).filter(|it| it.len() == 1)?;
        let (once, cycle) = if let Some((once, cycle)) = fraction.split_once(['r', '(']) {
            // Chat apps drop a closing bracket from the end of a link, so it is optional.
            (octal(once)?, octal(cycle.strip_suffix(')').unwrap_or(cycle))?)
        } else if fraction.ends_with("..") {
            let mut shown = octal(fraction.trim_end_matches('.'))?;
            let cycle = shown.split_off(shown.len() - shown_cycle(&shown)?);
            (shown, cycle)
        } else {
            return Self::new(&[whole, octal(fraction)?].concat());
        };
        if cycle.is_empty() {
            return None;
        }
        let mut fraction = [&once[..], &cycle].concat();
        let start = 1 + shorten(&mut fraction, once.len());
        let digits = [whole, fraction].concat();
        if digits[start..] == [0] {
            return Self::new(&digits[..start]);
        }
        Some(Self { cycle: start as u8..digits.len() as u8, ..Self::new(&digits)? })
    }

    /// `None` unless `digits`, from the one before the point, are a code that allows a move.
    pub fn new(digits: &[u8]) -> Option<Self> {
        let [0 | 4, fraction @ ..] = digits else { return None };
        let is_code =
            fraction.len() <= Self::MOST_DIGITS as usize && fraction.iter().all(|&it| it < 8);
        is_code.then(|| Self::of(digits))?.if_playable()
    }

    fn if_playable(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    /// The takes of the first cycle, if the code repeats.
    pub fn cycle(&self) -> Option<Range<u32>> {
        (!self.cycle.is_empty()).then(|| self.cycle.start.into()..self.cycle.end.into())
    }

    /// The sizes that a heap may have in play.
    pub fn heaps(&self) -> Span {
        if self.cycle.is_empty() { Breaking::PIECES } else { Self::REPEATING_HEAPS }
    }

    fn digit(&self, take: u32) -> u8 {
        let place = match self.cycle() {
            Some(Range { start, end }) if take >= end => start + (take - start) % (end - start),
            _ => take,
        };
        self.digits.get(place as usize).copied().unwrap_or(0)
    }

    pub fn allows(&self, take: u32, leaving: Leaving) -> bool {
        self.digit(take) & leaving as u8 != 0
    }

    pub fn has_take(&self, take: u32) -> bool {
        self.digit(take) != 0
    }

    /// This code with one choice changed, unless that leaves no move at all. It no longer repeats.
    #[cfg(feature = "web")]
    pub fn toggled(&self, take: u32, leaving: Leaving) -> Option<Self> {
        let mut code = Self::of(&self.digits);
        *code.digits.get_mut(take as usize)? ^= leaving as u8;
        code.if_playable()
    }

    /// The numbers that some move in play takes, smallest first.
    pub fn takes(&self) -> impl DoubleEndedIterator<Item = u32> {
        let most = if self.cycle.is_empty() { Self::MOST_DIGITS } else { self.heaps().high };
        (0..=most).filter(|&take| self.has_take(take))
    }

    pub fn most_taken(&self) -> u32 {
        self.takes().next_back().unwrap_or(0)
    }

    /// The rule for the heaps up to `largest`.
    pub fn splitting_rule(&self, largest: usize, unequal: bool) -> SplittingRule {
        self.rule_of(0..largest as u32 + 1, unequal)
    }

    fn rule_of(&self, takes: Range<u32>, unequal: bool) -> SplittingRule {
        let takes = |leaving| {
            let allowed = takes.clone().filter(|&take| self.allows(take, leaving));
            allowed.map(|take| take as usize).collect()
        };
        let [leaving_none, leaving_one, leaving_two] = Leaving::ALL.map(takes);
        SplittingRule { leaving_none, leaving_one, leaving_two, unequal }
    }

    /// Its Grundy values. `unequal` is for Grundy's game.
    pub fn sequence(&self, unequal: bool) -> Box<dyn Sequence> {
        let Some(cycle) = self.cycle() else {
            return Box::new(Splitting::new(self.rule_of(0..Self::MOST_DIGITS + 1, unequal)));
        };
        let prefix = self.rule_of(0..cycle.start, unequal);
        Box::new(Repeating::new(prefix, self.rule_of(cycle.clone(), unequal), cycle.len()))
    }

    pub fn proof(&self) -> Option<Proof> {
        let Some(cycle) = self.cycle() else {
            return Some(Proof::GuySmith(self.most_taken() as usize));
        };
        let splits = self.takes().any(|take| self.allows(take, Leaving::TwoHeaps));
        (!splits).then_some(Proof::Cycles { start: cycle.start as usize, length: cycle.len() })
    }
}

/// How many of the last `digits` are meant to repeat: those that have done so for longest.
/// `None` if none are shown twice.
fn shown_cycle(digits: &[u8]) -> Option<usize> {
    let repeated = |length: usize| {
        let pairs = digits.iter().rev().zip(digits.iter().rev().skip(length));
        pairs.take_while(|(a, b)| a == b).count()
    };
    let lengths = (1..=Code::MOST_DIGITS as usize).filter(|&length| repeated(length) >= length);
    lengths.rev().max_by_key(|&length| length + repeated(length))
}

/// Notation marks the start of the cycle with an `r`, because chat apps damage brackets in links.
/// The alternate form, `{:#}`, uses brackets.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |takes: Range<u32>| -> String {
            takes.map(|take| char::from(b'0' + self.digit(take))).collect()
        };
        write!(f, "{}.", self.digit(0))?;
        match self.cycle() {
            None => f.write_str(&digits(1..self.most_taken().max(1) + 1)),
            Some(cycle) if f.alternate() => {
                write!(f, "{}({})", digits(1..cycle.start), digits(cycle))
            }
            Some(cycle) => write!(f, "{}r{}", digits(1..cycle.start), digits(cycle)),
        }
    }
}
