use std::fmt;

use super::{Fault, ParseError, number};
use crate::theory::Rng;

/// The whole numbers from `low` to `high`, written `3-7`, or `5` if that is all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub low: u32,
    pub high: u32,
}

impl Span {
    pub const fn new(low: u32, high: u32) -> Self {
        Self { low, high }
    }

    /// Reads folded text. Both ends must lie within `allowed`.
    pub fn parse(text: &str, allowed: Self) -> Result<Self, ParseError> {
        let dashed = Self::with_dashes(text);
        let text = dashed.trim();
        // A leading dash is a minus sign. A Chinese keyboard types a dash as two.
        let (low, high) = match text.split_once('-') {
            Some((low, high)) if !low.is_empty() => (low, high.trim_start_matches('-')),
            _ => (text, text),
        };
        let span = Self::new(number(low, allowed)?, number(high, allowed)?);
        if span.low > span.high {
            return Err(Fault::BackwardsRange.at(text));
        }
        Ok(span)
    }

    /// Folded text with a dash for each way of writing a range.
    pub fn with_dashes(text: &str) -> String {
        ["~", "to", "..", "到", "至"].iter().fold(text.into(), |text, word| text.replace(word, "-"))
    }

    pub fn contains(self, value: u32) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn draw(self, rng: &mut Rng) -> u32 {
        rng.between(self.low, self.high)
    }

    /// The fault of a number outside this span.
    pub fn fault(self) -> Fault {
        Fault::OutOfRange { min: self.low, max: self.high }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            self.low.fmt(f)
        } else {
            write!(f, "{}-{}", self.low, self.high)
        }
    }
}
