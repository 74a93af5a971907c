//! Rules for playing on heaps, and what the theory needs of each.

use std::fmt;

use super::HeapValues;
use crate::{
    games::{
        Fault, Kind, ParseError,
        batnum::{MAX_LISTED, Named, Numbers, Takes},
        breaking::Code,
    },
    theory::{
        heaps::{ByFormula, Proof, Sequence, Subtraction},
        quotient::{Builder, Limits},
    },
};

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
        let name = ["'s kayles", "'s game"]
            .iter()
            .fold(text.trim(), |name, end| name.trim_end_matches(end));
        match Kind::parse(name) {
            Ok(Kind::Grundy) => Ok(Self::Grundy),
            Ok(kind @ (Kind::Kayles | Kind::Dawson)) => Ok(Self::named(kind)),
            // Two points together are a range, as in `1..6`.
            _ if text.split_once('.').is_some_and(|(_, rest)| !rest.starts_with('.')) => {
                Code::parse(text).map(Self::Octal)
            }
            _ => {
                // If the text is not numbers, the error quotes all of it, since it may be a
                // misspelt name.
                let whole = |error: ParseError| match error.fault {
                    Fault::NotANumber => Fault::NotANumber.at(text),
                    _ => error,
                };
                let takes = Takes::parse(text).map_err(whole)?;
                if takes.name().is_none() && takes.up_to(u32::MAX).nth(MAX_LISTED).is_some() {
                    return Err(Fault::TooManyNumbers(MAX_LISTED).at(text));
                }
                Ok(Self::Subtraction(takes))
            }
        }
    }

    pub(super) fn sequence(&self) -> Box<dyn Sequence> {
        let takes = match self {
            Self::Octal(code) => return code.sequence(false),
            Self::Grundy => return Code::named(Kind::Grundy).sequence(true),
            Self::Subtraction(takes) => takes,
        };
        let listed = match takes.name() {
            Some(Named::Share(share)) => return Box::new(ByFormula::new(share.formula())),
            // The lab goes past the largest pile of the game, so it needs more than that has.
            Some(Named::Numbers(numbers)) => numbers.up_to(HeapValues::MOST as u32),
            None => takes.spans().iter().flat_map(|span| span.low..=span.high).collect(),
        };
        Box::new(Subtraction::new(listed.into()))
    }

    /// The way to prove a period, of the values or of the elements in the misère quotient.
    pub fn proof(&self) -> Option<Proof> {
        match self {
            Self::Octal(code) => code.proof(),
            Self::Grundy => None,
            Self::Subtraction(takes) => match takes.name() {
                None => Some(Proof::Window(takes.up_to(u32::MAX).next()? as usize)),
                Some(Named::Numbers(Numbers::Odd)) => Some(Proof::Cycles { start: 1, length: 2 }),
                Some(_) => None,
            },
        }
    }

    pub fn quotient_builder(&self, limits: Limits) -> Builder {
        let (name, proof) = (self.to_string(), self.proof());
        let rule = match self.clone() {
            Self::Octal(code) => code.splitting_rule(limits.heap, false),
            Self::Grundy => Code::named(Kind::Grundy).splitting_rule(limits.heap, true),
            Self::Subtraction(takes) => {
                let moves = move |heap: usize| {
                    takes.up_to(heap as u32).map(|take| [0, heap - take as usize]).collect()
                };
                return Builder::new(name, moves, proof, limits);
            }
        };
        Builder::new(name, move |heap| rule.moves(heap).collect(), proof, limits)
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
                if takes.name().is_none()
                    && takes.up_to(u32::MAX).all(|take| take <= Code::MOST_DIGITS) =>
            {
                let digits: Vec<u8> = (0..=Code::MOST_DIGITS)
                    .map(|take| if takes.allows(take, take) { 3 } else { 0 })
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
            Self::Octal(code) => code.heaps().high,
            Self::Grundy => crate::games::Breaking::PIECES.high,
        }
    }

    /// One heap under this rule, unless it is too large to play.
    #[cfg(feature = "web")]
    pub fn position(&self, heap: u32) -> Option<crate::games::Position> {
        use crate::games::{Batnum, Breaking, Position};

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
