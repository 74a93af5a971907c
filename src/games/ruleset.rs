use std::fmt;

use super::{Dealer, Kind, ParseError, notation::Span};
use crate::theory::Game;

/// What a game needs besides its rules to be typed, dealt and put in a link.
///
/// `Display` writes the notation that follows the game's name and colon.
pub(crate) trait Ruleset: Game<Move: Numbered> + fmt::Display {
    /// The largest numbers of piles and of stones that a deal may ask for.
    const LIMITS: Sizes;

    #[cfg(feature = "web")]
    const LAYOUT: Layout;
    /// What a number of the notation may be.
    const VALUES: Span;

    /// Reads folded text.
    fn parse(kind: Kind, text: &str) -> Result<Self, ParseError>;

    /// Seeds keep their deals, so the order and the bounds of the draws are frozen.
    fn deal(kind: Kind, dealer: &mut Dealer) -> Self;

    fn kind(&self) -> Kind;
}

/// How the numbers of a game's notation are arranged, which is all that editing needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg(feature = "web")]
pub(crate) enum Layout {
    Piles,
    /// Exactly two piles.
    Pair,
    /// Rows of numbers.
    Grid,
    /// Rows of pieces, each 0 or 1.
    Bits,
}

/// Bounds on a number of piles or rows, and on the stones in a pile or pieces in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sizes {
    pub piles: Span,
    pub stones: Span,
}

impl Sizes {
    pub const fn new(piles: (u32, u32), stones: (u32, u32)) -> Self {
        Self { piles: Span::new(piles.0, piles.1), stones: Span::new(stones.0, stones.1) }
    }
}

/// A move's notation: a few numbers, with places counted from 1.
pub(crate) trait Numbered: Sized {
    fn numbers(&self) -> Vec<u32>;

    fn from_numbers(numbers: &[u32]) -> Option<Self>;
}

/// The index of the place that notation calls `number`.
pub(super) fn index(number: u32) -> Option<usize> {
    (number as usize).checked_sub(1)
}

/// What notation calls the place at `index`.
pub(super) fn ordinal(index: usize) -> u32 {
    index as u32 + 1
}
