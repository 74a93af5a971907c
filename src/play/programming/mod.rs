//! The exercises for programmers: their test inputs, their solutions, and the check of a program's output.
//!
//! No student's code is run. The student runs it, and the page checks what it printed.

mod cases;
mod check;
mod mistakes;
mod output;
mod solutions;
#[cfg(test)]
mod tests;

pub(crate) use cases::{Case, TestInput};
pub(crate) use check::{Flaw, Mismatch, Report};
pub(crate) use mistakes::Mistake;
pub(crate) use output::{Answer, OutputError};
pub(crate) use solutions::Language;
use strum::{VariantArray, VariantNames};

use crate::{
    games::{Kind, Position},
    theory::Rule,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Problem {
    #[default]
    Nim,
    Misere,
    /// One pile, with a set of takes.
    Takes,
    /// Several piles, with a set of takes.
    Sum,
}

impl Problem {
    /// The problem that asks for the strategy of `position`, if there is one.
    pub fn like(position: &Position, rule: Rule) -> Option<Self> {
        match (&position.kinds()[..], rule, position.piles()?.len()) {
            ([Kind::Nim], Rule::Normal, _) => Some(Self::Nim),
            ([Kind::Nim], Rule::Misere, _) => Some(Self::Misere),
            ([Kind::Batnum], Rule::Normal, 1) => Some(Self::Takes),
            ([Kind::Batnum], Rule::Normal, _) => Some(Self::Sum),
            _ => None,
        }
    }

    pub fn rule(self) -> Rule {
        if self == Self::Misere { Rule::Misere } else { Rule::Normal }
    }

    pub fn has_takes(self) -> bool {
        matches!(self, Self::Takes | Self::Sum)
    }
}
