//! Staircase Nim: move stones from one step to the next below. From step 1 they leave.

use std::fmt;

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Nim, ParseError, Position, Ruleset, Sizes,
    nim::Take,
    notation::{Span, sequence},
};
use crate::theory::{Moves, Nimber, Rng, Shortcuts, Solvable};

/// The stones on each step, from the lowest.
///
/// A part is an odd step with the even step above it. Stones that land on an even step change
/// no value, so a move changes the value of its own part alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Staircase(Nim);

impl Staircase {
    pub const STONES: Span = Nim::STONES;

    /// They can all gather on one step, so the limit is on their total.
    pub fn new(steps: &[u32]) -> Result<Self, ParseError> {
        let stones = Nim::new(steps)?;
        if steps.iter().copied().fold(0, u32::saturating_add) > Self::STONES.high {
            return Err(Fault::TooManyPieces(Self::STONES.high).at(""));
        }
        Ok(Self(stones))
    }

    pub fn steps(&self) -> &[u32] {
        self.0.piles()
    }

    fn stones(&self, step: usize) -> u32 {
        self.steps().get(step).copied().unwrap_or(0)
    }

    /// The indexes of the steps of `part` that have stones, the lower first.
    fn open_steps(&self, part: usize) -> Vec<usize> {
        [2 * part, 2 * part + 1].into_iter().filter(|&step| self.stones(step) > 0).collect()
    }
}

impl Solvable for Staircase {
    type Move = Take;
    type Error = IllegalMove;

    fn play(&self, take: &Take) -> Result<Self, IllegalMove> {
        let mut steps = self.0.play(take)?.piles().to_vec();
        if let Some(below) = take.pile.checked_sub(1) {
            steps[below] += take.count;
        }
        Ok(Self(Nim::unchecked(steps)))
    }

    fn part_count(&self) -> usize {
        self.steps().len().div_ceil(2)
    }

    fn moves(&self, part: usize) -> Moves<'_, Take> {
        Moves::new(self.open_steps(part).into_iter().flat_map(|step| self.0.moves(step)))
    }

    fn value(&self, part: usize) -> Nimber {
        Nimber(self.stones(2 * part))
    }

    fn size(&self, part: usize) -> u32 {
        self.stones(2 * part) + self.stones(2 * part + 1)
    }

    fn moves_to(&self, part: usize, target: Nimber) -> Moves<'_, Take> {
        let count = target.0.abs_diff(self.stones(2 * part));
        let pile = 2 * part + usize::from(target > self.value(part));
        Moves::new(
            (1..=self.stones(pile)).contains(&count).then_some(Take { pile, count }).into_iter(),
        )
    }

    fn random_move(&self, part: usize, rng: &mut Rng) -> Option<Take> {
        self.0.random_move(*rng.pick(&self.open_steps(part))?, rng)
    }

    fn slowest_move(&self, part: usize) -> Option<Take> {
        self.0.slowest_move(self.open_steps(part).pop()?)
    }

    /// Stones that come onto an odd step can be passed on at once, which undoes the move. And with
    /// the odd steps empty, one stone can be moved onto one. So by Conway's simplification, the
    /// staircase equals its odd steps as Nim piles in misère sums too.
    fn wild(&self, _: usize) -> Option<Self> {
        None
    }
}

impl Shortcuts for Staircase {}

impl Ruleset for Staircase {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, Nim::MOST_PILES as u32), (1, 10_000_000))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        Self::new(&sequence(text, Nim::MOST_PILES, Self::STONES)?)
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        Self(Nim::unchecked(dealer.piles([
            Sizes::new((4, 5), (1, 4)),
            Sizes::new((3, 3), (1, 3)),
            Sizes::new((2, 2), (1, 2)),
        ])))
    }

    fn kind(&self) -> Kind {
        Kind::Staircase
    }
}

impl fmt::Display for Staircase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Position {
    /// Staircase Nim with these stones on its steps, from the lowest.
    pub fn staircase(steps: &[u32]) -> Result<Self, ParseError> {
        Staircase::new(steps).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan};

    impl Interactive for Staircase {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Harder,
                sample: "2,1,3",
                dimensions: &[Dimension::Count, Dimension::Fewest, Dimension::Most],
                practice: |level| Sizes::exactly(3 + level.min(4), Span::new(1, 4 + level)),
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            self.clone().into()
        }

        fn enlarged(&self, rng: &mut Rng) -> Option<Component> {
            Some(Self::new(&[self.steps(), &[rng.between(1, 4)]].concat()).ok()?.into())
        }
    }
}
