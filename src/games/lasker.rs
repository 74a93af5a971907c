//! Lasker's Nim: take stones from one pile, or split one pile in two.

use std::fmt;

use super::{
    Breaking, Deal, Dealer, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    breaking::{MOST_PIECES, check_heaps},
    notation::{Joined, Span, list},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable, Tameness};

/// A split pile's second part comes after it. An emptied pile stays, as 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lasker(Vec<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub pile: usize,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum How {
    Take(u32),
    /// This many stay.
    Split(u32),
}

impl How {
    /// Those that a pile of `stones` allows.
    pub fn all(stones: u32) -> impl Iterator<Item = Self> {
        (1..=stones).rev().map(Self::Take).chain((1..stones).map(Self::Split))
    }

    fn leaves(self, stones: u32) -> [u32; 2] {
        match self {
            Self::Take(count) => [stones - count, 0],
            Self::Split(kept) => [kept, stones - kept],
        }
    }

    /// The value of what it leaves of `stones`.
    pub fn reaches(self, stones: u32) -> Nimber {
        self.leaves(stones).into_iter().map(Lasker::worth).sum()
    }
}

impl Lasker {
    /// Its piles multiply as those of a take-and-break game do, so it has the same limits.
    pub const STONES: Span = Breaking::PIECES;

    pub fn new(piles: &[u32]) -> Result<Self, ParseError> {
        check_heaps(piles, Self::STONES).map(|()| Self(piles.into()))
    }

    /// A pile is worth its size, with 4*k* + 3 and 4*k* + 4 swapped.
    pub fn worth(stones: u32) -> Nimber {
        Nimber(match stones % 4 {
            3 => stones + 1,
            0 => stones.saturating_sub(1),
            _ => stones,
        })
    }
}

impl Solvable for Lasker {
    type Move = Change;
    type Error = IllegalMove;

    fn play(&self, &Change { pile, how }: &Change) -> Result<Self, IllegalMove> {
        let available = *self.0.get(pile).ok_or(IllegalMove::NoSuchPlace)?;
        let left = match how {
            How::Take(0) => return Err(IllegalMove::NoChange),
            How::Take(count) => {
                vec![available.checked_sub(count).ok_or(IllegalMove::TooFew { available })?]
            }
            How::Split(kept) if (1..available).contains(&kept) => vec![kept, available - kept],
            How::Split(_) => return Err(IllegalMove::BadSplit),
        };
        Ok(Self([&self.0[..pile], &left, &self.0[pile + 1..]].concat()))
    }

    fn part_count(&self) -> usize {
        self.0.len()
    }

    fn moves(&self, pile: usize) -> Moves<'_, Change> {
        Moves::new(How::all(self.0[pile]).map(move |how| Change { pile, how }))
    }

    fn value(&self, pile: usize) -> Nimber {
        Self::worth(self.0[pile])
    }

    fn size(&self, pile: usize) -> u32 {
        self.0[pile]
    }

    fn moves_to(&self, pile: usize, target: Nimber) -> Moves<'_, Change> {
        Moves::new(
            self.moves(pile).filter(move |change| change.how.reaches(self.0[pile]) == target),
        )
    }

    fn slowest_move(&self, pile: usize) -> Option<Change> {
        (self.0[pile] > 0).then_some(Change { pile, how: How::Take(1) })
    }

    /// Up to 3, the options of a pile all equal single Nim piles. Those of 4 include 2 + 2.
    fn wild(&self, pile: usize) -> Option<Self> {
        (self.0[pile] > 3).then(|| Self(vec![self.0[pile]]))
    }
}

impl Shortcuts for Lasker {
    /// The proof for misère Nim carries over: a pile above 1 is worth more than 1, can be brought
    /// to 0 or to 1, and no move changes two piles.
    fn tameness(&self, pile: usize) -> Option<Tameness> {
        Some(Tameness::fickle_if(self.0[pile] <= 1))
    }
}

impl Ruleset for Lasker {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 8), (1, Self::STONES.high))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        Self::new(&list(text, MOST_PIECES as usize, Self::STONES)?)
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        Self(dealer.piles([
            Sizes::new((3, 3), (3, 9)),
            Sizes::new((1, 2), (3, 6)),
            Sizes::new((1, 1), (2, 4)),
        ]))
    }

    fn kind(&self) -> Kind {
        Kind::Lasker
    }
}

impl fmt::Display for Lasker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, ",").fmt(f)
    }
}

/// A split is written as in the take-and-break games: a take of 0, then how many stay.
impl Numbered for Change {
    fn numbers(&self) -> Vec<u32> {
        match self.how {
            How::Take(count) => vec![ordinal(self.pile), count],
            How::Split(kept) => vec![ordinal(self.pile), 0, kept],
        }
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let (pile, how) = match *numbers {
            [pile, count] if count > 0 => (pile, How::Take(count)),
            [pile, 0, kept] => (pile, How::Split(kept)),
            _ => return None,
        };
        Some(Self { pile: index(pile)?, how })
    }
}

impl Position {
    /// Lasker's Nim on these piles.
    pub fn lasker(piles: &[u32]) -> Result<Self, ParseError> {
        Lasker::new(piles).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{
        Component, Difficulty, Dimension, Interactive, Profile, TableSpan,
        interactive::sorted_piles,
    };

    impl Lasker {
        pub fn piles(&self) -> &[u32] {
            &self.0
        }
    }

    impl Interactive for Lasker {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Harder,
                sample: "2,5,3",
                dimensions: Dimension::PILES,
                practice: |level| {
                    Sizes::exactly(2 + level.div_ceil(2), Span::new(1, 8 + 2 * level))
                },
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            Self(sorted_piles(&self.0)).into()
        }

        fn as_piles(&self) -> Option<&[u32]> {
            Some(&self.0)
        }

        fn with_piles(&self, piles: &[u32]) -> Option<Component> {
            Some(Self::new(piles).ok()?.into())
        }
    }
}
