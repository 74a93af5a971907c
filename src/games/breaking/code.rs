//! Octal codes.

use std::fmt;

use crate::{
    games::{Fault, Kind, ParseError},
    theory::heaps::SplittingRule,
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
pub(crate) struct Code([u8; Self::MOST_TAKEN as usize + 1]);

impl Code {
    pub const MOST_TAKEN: u32 = 16;

    pub(crate) fn of(digits: &[u8]) -> Self {
        Self(std::array::from_fn(|take| digits.get(take).copied().unwrap_or(0)))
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

    /// Reads folded text such as `0.137`, `.77` or `4.3`.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let plain = text.replace(' ', "");
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let digits: Option<Vec<u8>> =
            fraction.chars().map(|digit| Some(digit.to_digit(8)? as u8)).collect();
        let code = match (whole, digits) {
            ("" | "0", Some(digits)) => Self::new(&[&[0], &digits[..]].concat()),
            ("4", Some(digits)) => Self::new(&[&[4], &digits[..]].concat()),
            _ => None,
        };
        code.ok_or_else(|| Fault::NotACode.at(text))
    }

    /// `None` unless `digits`, from the one before the point, are a code that allows a move.
    pub fn new(digits: &[u8]) -> Option<Self> {
        let [0 | 4, fraction @ ..] = digits else { return None };
        let is_code =
            fraction.len() <= Self::MOST_TAKEN as usize && fraction.iter().all(|&it| it < 8);
        is_code.then(|| Self::of(digits))?.if_playable()
    }

    fn if_playable(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    pub fn allows(&self, take: u32, leaving: Leaving) -> bool {
        self.0.get(take as usize).is_some_and(|digit| digit & leaving as u8 != 0)
    }

    /// This code with one choice changed, unless that leaves no move at all.
    #[cfg(feature = "web")]
    pub fn toggled(&self, take: u32, leaving: Leaving) -> Option<Self> {
        let mut code = self.clone();
        *code.0.get_mut(take as usize)? ^= leaving as u8;
        code.if_playable()
    }

    /// The numbers that some move takes, smallest first.
    pub fn takes(&self) -> impl DoubleEndedIterator<Item = u32> {
        (0..=Self::MOST_TAKEN).filter(|&take| self.0[take as usize] != 0)
    }

    pub fn most_taken(&self) -> u32 {
        self.takes().next_back().unwrap_or(0)
    }

    pub fn splitting_rule(&self, unequal: bool) -> SplittingRule {
        let takes = |leaving| {
            self.takes()
                .filter(|&take| self.allows(take, leaving))
                .map(|take| take as usize)
                .collect()
        };
        let [leaving_none, leaving_one, leaving_two] = Leaving::ALL.map(takes);
        SplittingRule { leaving_none, leaving_one, leaving_two, unequal }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.0[0])?;
        self.0[1..=self.most_taken().max(1) as usize].iter().try_for_each(|digit| digit.fmt(f))
    }
}
