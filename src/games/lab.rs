//! The lab's question: what are the values of single heaps under this rule, and do they repeat?

use std::{fmt, str::FromStr};

use super::{
    Fault, Kind, ParseError,
    batnum::{MAX_LISTED, Takes},
    breaking::Code,
    notation::fold,
};
use crate::theory::heaps::{Period, Proof, Sequence, Splitting, Subtraction};

/// A rule for playing on heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HeapRule {
    Octal(Code),
    Subtraction(Takes),
    Grundy,
}

impl Default for HeapRule {
    fn default() -> Self {
        Self::named(Kind::Kayles)
    }
}

impl HeapRule {
    fn named(kind: Kind) -> Self {
        Self::Octal(Code::named(kind))
    }

    /// Reads folded text: an octal code, a set of takes, or the name of a take-and-break game.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        match Kind::parse(text.trim()) {
            Ok(Kind::Grundy) => Ok(Self::Grundy),
            Ok(kind @ (Kind::Kayles | Kind::Dawson)) => Ok(Self::named(kind)),
            _ if text.contains('.') => Code::parse(text).map(Self::Octal),
            _ => {
                let takes = Takes::parse(text)?;
                if takes.up_to(u32::MAX).nth(MAX_LISTED).is_some() {
                    return Err(Fault::TooManyNumbers(MAX_LISTED).at(text));
                }
                Ok(Self::Subtraction(takes))
            }
        }
    }

    #[cfg(feature = "web")]
    pub fn kind(&self) -> Kind {
        match self {
            Self::Octal(_) => [Kind::Kayles, Kind::Dawson]
                .into_iter()
                .find(|&kind| *self == Self::named(kind))
                .unwrap_or(Kind::Octal),
            Self::Subtraction(_) => Kind::Batnum,
            Self::Grundy => Kind::Grundy,
        }
    }

    /// The octal code that says the same, if there is one.
    #[cfg(feature = "web")]
    pub fn code(&self) -> Option<Code> {
        match self {
            Self::Octal(code) => Some(code.clone()),
            Self::Subtraction(takes)
                if takes.up_to(u32::MAX).all(|take| take <= Code::MOST_TAKEN) =>
            {
                let digits: Vec<u8> = (0..=Code::MOST_TAKEN)
                    .map(|take| if takes.allows(take) { 3 } else { 0 })
                    .collect();
                Some(Code::of(&digits))
            }
            _ => None,
        }
    }

    /// The largest heap that can be played.
    #[cfg(feature = "web")]
    pub fn largest_heap(&self) -> u32 {
        match self {
            Self::Subtraction(takes) => takes.piles().high,
            _ => super::Breaking::PIECES.high,
        }
    }

    /// One heap under this rule, unless it is too large to play.
    #[cfg(feature = "web")]
    pub fn position(&self, heap: u32) -> Option<super::Position> {
        use super::{Batnum, Breaking, Position};

        let position = match self {
            Self::Subtraction(takes) => Batnum::new(takes.clone(), &[heap]).map(Position::of),
            _ => Breaking::new(self.kind(), self.code(), &[heap]).map(Position::of),
        };
        position.ok()
    }
}

impl fmt::Display for HeapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Octal(code) => code.fmt(f),
            Self::Subtraction(takes) => takes.fmt(f),
            Self::Grundy => f.write_str(Kind::Grundy.name()),
        }
    }
}

/// The Grundy values of the heaps 0, 1, 2… under one rule.
///
/// It is read from an octal code (`0.137`), a subtraction set (`1,3,4` or `squares`) or `grundy`.
///
/// ```
/// let mut kayles: nimsum::HeapValues = "0.77".parse()?;
/// kayles.compute(1_000);
/// assert_eq!(kayles.values()[..8], [0, 1, 2, 3, 1, 4, 3, 2]);
/// assert_eq!(kayles.period(), Some(nimsum::Period { preperiod: 71, period: 12 }));
/// # Ok::<(), nimsum::ParseError>(())
/// ```
pub struct HeapValues {
    sequence: Box<dyn Sequence>,
    proof: Option<Proof>,
    /// Once a period is proved, the values are continued by it.
    periodic: Option<(Period, Vec<u16>)>,
    is_cut_short: bool,
}

impl HeapValues {
    /// The most heaps that are computed.
    pub const MOST: usize = 1 << 20;

    /// Computes the values of the first `count` heaps, or of [`Self::MOST`].
    ///
    /// It stops early if a value reaches 2¹⁵, since the ones after it might not fit in 16 bits.
    pub fn compute(&mut self, count: usize) {
        while !self.advance(count) {}
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> &[u16] {
        self.periodic.as_ref().map_or(self.sequence.values(), |(_, values)| values)
    }

    /// The period, if the values so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.periodic.as_ref().map(|(period, _)| *period)
    }

    pub(crate) fn new(rule: &HeapRule) -> Self {
        let (sequence, proof): (Box<dyn Sequence>, _) = match rule {
            HeapRule::Octal(code) => (
                Box::new(Splitting::new(code.splitting_rule(false))),
                Some(Proof::GuySmith(code.most_taken() as usize)),
            ),
            HeapRule::Grundy => {
                (Box::new(Splitting::new(Code::named(Kind::Grundy).splitting_rule(true))), None)
            }
            // The lab goes past the largest pile of the game, so it needs more squares than that has.
            HeapRule::Subtraction(takes) if takes.is_squares() => (
                Box::new(Subtraction::new(
                    (1..=Self::MOST.isqrt() as u32).map(|n| n * n).collect(),
                )),
                None,
            ),
            HeapRule::Subtraction(takes) => {
                let mut takes: Vec<u32> = takes.up_to(u32::MAX).collect();
                let window = takes[0] as usize;
                takes.reverse();
                (Box::new(Subtraction::new(takes.into())), Some(Proof::Window(window)))
            }
        };
        Self { sequence, proof, periodic: None, is_cut_short: false }
    }

    #[cfg(feature = "web")]
    pub(crate) fn proof(&self) -> Option<Proof> {
        self.proof
    }

    /// Works towards `count` values for a moment. Returns whether there is no more to do.
    pub(crate) fn advance(&mut self, count: usize) -> bool {
        let (count, known) = (count.min(Self::MOST), self.values().len());
        if known >= count || self.is_cut_short {
            return true;
        }
        if let Some((Period { period, .. }, values)) = &mut self.periodic {
            (known..count.min(known + (1 << 16)))
                .for_each(|heap| values.push(values[heap - *period]));
            return false;
        }
        // A proof is looked for each time that the values have doubled, and at the end.
        let checkpoint = (known + 1).next_power_of_two().min(count);
        self.sequence.grow_a_little(checkpoint);
        self.is_cut_short = self.sequence.is_full();
        if self.values().len() == checkpoint {
            self.look_for_period();
        }
        false
    }

    pub(crate) fn look_for_period(&mut self) {
        if self.periodic.is_none() {
            let period = self.proof.and_then(|proof| proof.period(self.values()));
            self.periodic = period.map(|period| (period, self.values().to_vec()));
        }
    }
}

impl FromStr for HeapValues {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        HeapRule::parse(&fold(text)).map(|rule| Self::new(&rule))
    }
}
