use std::fmt;

use super::{Deal, Dealer, Kind, ParseError, notation::Span};
use crate::theory::Solvable;

/// What a game needs besides its rules to be typed, dealt and put in a link.
///
/// `Display` writes the notation that follows the game's name and colon.
pub(crate) trait Ruleset: Solvable<Move: Numbered> + fmt::Display {
    /// The numbers of piles and of stones that `deal` may ask for.
    fn limits(deal: &Deal) -> Sizes;

    /// Reads the notation after the game's name. The text is *folded*: `notation::fold` has put it
    /// in lower case with ASCII punctuation.
    fn parse(kind: Kind, text: &str) -> Result<Self, ParseError>;

    /// Seeds keep their deals, so the order and the bounds of the draws are frozen.
    fn deal(kind: Kind, dealer: &mut Dealer) -> Self;

    fn kind(&self) -> Kind;

    /// Refuses a position that can only be solved alone.
    fn check_for_sum(&self) -> Result<(), ParseError> {
        Ok(())
    }
}

/// Bounds on a number of piles or rows, and on the stones in a pile or pieces in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sizes {
    pub piles: Span,
    pub stones: Span,
}

impl Sizes {
    /// Each pair is the lowest and the highest number.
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
