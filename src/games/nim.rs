//! Nim: take one or more stones from one pile.

use std::fmt;

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Joined, Span, check_list, list},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Rng, Shortcuts, Solvable};

/// Piles of stones. An emptied pile keeps its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Nim(Vec<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub pile: usize,
    pub count: u32,
}

impl Nim {
    pub const MOST_PILES: usize = 32;
    pub const STONES: Span = Span::new(0, 1_000_000_000);

    pub fn new(piles: &[u32]) -> Result<Self, ParseError> {
        check_list(piles, Self::MOST_PILES, Self::STONES).map(|()| Self(piles.into()))
    }

    /// For piles that are known to be within the limits.
    pub(super) fn unchecked(piles: Vec<u32>) -> Self {
        Self(piles)
    }

    pub fn piles(&self) -> &[u32] {
        &self.0
    }
}

impl Solvable for Nim {
    type Move = Take;
    type Error = IllegalMove;

    fn play(&self, &Take { pile, count }: &Take) -> Result<Self, IllegalMove> {
        let available = *self.0.get(pile).ok_or(IllegalMove::NoSuchPlace)?;
        if count == 0 {
            return Err(IllegalMove::NoChange);
        }
        let mut next = self.clone();
        next.0[pile] = available.checked_sub(count).ok_or(IllegalMove::TooFew { available })?;
        Ok(next)
    }

    fn part_count(&self) -> usize {
        self.0.len()
    }

    fn moves(&self, pile: usize) -> Moves<'_, Take> {
        Moves::new((1..=self.0[pile]).rev().map(move |count| Take { pile, count }))
    }

    fn value(&self, pile: usize) -> Nimber {
        Nimber(self.0[pile])
    }

    fn size(&self, pile: usize) -> u32 {
        self.0[pile]
    }

    fn moves_to(&self, pile: usize, Nimber(left): Nimber) -> Moves<'_, Take> {
        let count = self.0[pile].saturating_sub(left);
        Moves::new((count > 0).then_some(Take { pile, count }).into_iter())
    }

    fn random_move(&self, pile: usize, rng: &mut Rng) -> Option<Take> {
        (self.0[pile] > 0).then(|| Take { pile, count: rng.between(1, self.0[pile]) })
    }

    fn slowest_move(&self, pile: usize) -> Option<Take> {
        (self.0[pile] > 0).then_some(Take { pile, count: 1 })
    }

    fn wild(&self, _: usize) -> Option<Self> {
        None
    }
}

impl Shortcuts for Nim {}

impl Ruleset for Nim {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, Self::MOST_PILES as u32), (1, Self::STONES.high))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        // A sum of piles is Nim, so a plus sign means what a space does. But `1e9+7` may be one number.
        let text = text.replace("e+", "e");
        if text.contains('+') && text.contains(['e', '^']) {
            return Err(Fault::Ambiguous.at(&text));
        }
        list(&text.replace('+', " "), Self::MOST_PILES, Self::STONES).map(Self)
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        Self(dealer.piles([
            Sizes::new((3, 7), (5, 31)),
            Sizes::new((2, 3), (2, 7)),
            Sizes::new((1, 2), (2, 5)),
        ]))
    }

    fn kind(&self) -> Kind {
        Kind::Nim
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, ",").fmt(f)
    }
}

impl Numbered for Take {
    fn numbers(&self) -> Vec<u32> {
        vec![ordinal(self.pile), self.count]
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[pile, count] = numbers else { return None };
        Some(Self { pile: index(pile)?, count })
    }
}

impl Position {
    /// Nim on these piles.
    pub fn nim(piles: &[u32]) -> Result<Self, ParseError> {
        Nim::new(piles).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{
        Component, Difficulty, Dimension, Interactive, Profile, TableSpan,
        interactive::sorted_piles,
    };

    /// The piles of a puzzle, and their stones, by level.
    const PRACTICE: [(u32, (u32, u32)); 6] =
        [(2, (1, 7)), (3, (1, 7)), (3, (3, 12)), (4, (3, 15)), (5, (5, 23)), (6, (5, 31))];

    impl Interactive for Nim {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Easy,
                sample: "3,5,4",
                dimensions: Dimension::PILES,
                practice: |level| {
                    let (piles, stones) = PRACTICE[level as usize];
                    Sizes::new((piles, piles), stones)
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
