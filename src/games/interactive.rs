//! What the page needs from a game besides its rules: labels, editing, typed moves and puzzle
//! sizes.

use std::{fmt, ops::RangeInclusive};

use super::{
    Component, ComponentMove, Fault, IllegalMove, Kind, ParameterValue, ParseError, Position,
    Sizes, notation::Span,
};
use crate::theory::Rng;

pub(crate) trait Interactive: fmt::Display {
    fn profile(kind: Kind) -> Profile
    where
        Self: Sized;

    /// The canonical form: equivalent positions, such as mirror images, all give the same one.
    fn canonical(&self) -> Component;

    /// A short name, which leaves out whatever no move changes.
    fn label(&self) -> String {
        self.to_string()
    }

    /// The game's parameter, if it has one.
    fn parameter(&self) -> Option<ParameterValue> {
        None
    }

    /// The parameter as notation writes it.
    fn parameter_text(&self) -> Option<String> {
        self.parameter().map(|value| value.to_string())
    }

    /// The same position under the parameter in folded `text`, if the game has one.
    fn with_parameter(&self, _text: &str) -> Result<Component, ParseError> {
        Err(Fault::MissingRule.at(""))
    }

    /// Its piles, if they are all that there is to the position and their order does not matter.
    fn as_piles(&self) -> Option<&[u32]> {
        None
    }

    /// The same game on other piles, if it is one of [`Interactive::as_piles`] and they are allowed.
    fn with_piles(&self, _: &[u32]) -> Option<Component> {
        None
    }

    /// The position with one more pile or row, if there is room for one.
    fn enlarged(&self, rng: &mut Rng) -> Option<Component> {
        self.with_piles(&[self.as_piles()?, &[rng.between(3, 9)]].concat())
    }

    /// Reads a move that a player typed, in a game whose board numbers things differently from its
    /// notation. Returns `None` if typed moves simply use the notation.
    fn typed_move(&self, _: &[u32]) -> Option<Result<ComponentMove, IllegalMove>> {
        None
    }

    /// Reads folded text that counts from 1 where the game's notation counts from 0.
    fn read_from_one(&self, _: &str) -> Option<Component> {
        None
    }
}

/// The constant facts about a game.
pub(crate) struct Profile {
    pub difficulty: Difficulty,
    /// The notation, after the name, of a position that shows the game at a glance.
    pub sample: &'static str,
    /// The sizes that a person can set.
    pub dimensions: &'static [Dimension],
    /// The sizes of a puzzle at each level from 0. They must stay small enough for exact misère play.
    pub practice: fn(u32) -> Sizes,
    pub table: TableSpan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Harder,
    Hardest,
}

/// A size that Settings offers for a deal. The first three set `piles`, and the others `stones`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    Piles,
    Rows,
    /// A count of something that the game names itself, such as steps or tokens.
    Count,
    Fewest,
    Most,
    Columns,
    /// A size that the game names itself, such as its number of edges or coins.
    Size,
}

impl Dimension {
    pub const PILES: &[Self] = &[Self::Piles, Self::Fewest, Self::Most];
    /// For a game whose number of piles is fixed.
    pub const STONES: &[Self] = &[Self::Fewest, Self::Most];
    pub const GRID: &[Self] = &[Self::Rows, Self::Columns];

    pub fn counts_piles(self) -> bool {
        matches!(self, Self::Piles | Self::Rows | Self::Count)
    }
}

/// What a win/lose table of the game's piles covers.
#[derive(Default)]
pub(crate) struct TableSpan {
    pub smallest_pile: u32,
    /// The totals for which losing pairs are listed, if not those of the table itself.
    pub listed_totals: Option<RangeInclusive<u32>>,
}

/// Puzzle sizes that suit most games on piles.
pub(super) fn practice_piles(level: u32) -> Sizes {
    Sizes::exactly(1 + level / 2, Span::new(3, 14 + level))
}

pub(super) fn practice_pair(level: u32) -> Sizes {
    Sizes::exactly(2, Span::new(1 + level, 8 + 4 * level))
}

/// The piles from smallest to largest, without the empty ones unless that would leave none.
pub(super) fn sorted_piles(piles: &[u32]) -> Vec<u32> {
    let mut piles = piles.to_vec();
    piles.sort_unstable();
    piles.drain(..piles.partition_point(|&pile| pile == 0).min(piles.len() - 1));
    piles
}

impl Sizes {
    pub(crate) fn exactly(piles: u32, stones: Span) -> Self {
        Self { piles: Span::new(piles, piles), stones }
    }
}

impl Kind {
    /// A position that shows the game at a glance.
    pub fn sample(self) -> Position {
        let game = Component::parse(self, self.profile().sample);
        Position::of(game.unwrap_or_else(|_| unreachable!("a sample is a position")))
    }
}
