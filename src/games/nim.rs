//! Nim: take one or more stones from one pile.

use std::fmt;

use super::{
    Dealer, Kind, Numbered, ParseError, Ruleset, Sizes,
    notation::{Joined, Span, list},
    ruleset::{index, ordinal},
};
use crate::theory::{Game, IllegalMove, Moves, Nimber, Rng};

/// Piles of stones. An emptied pile keeps its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Nim(Vec<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub pile: usize,
    pub count: u32,
}

impl Nim {
    pub fn new(piles: Vec<u32>) -> Self {
        Self(piles)
    }

    pub fn piles(&self) -> &[u32] {
        &self.0
    }
}

impl Game for Nim {
    type Move = Take;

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
        Box::new((1..=self.0[pile]).rev().map(move |count| Take { pile, count }))
    }

    fn value(&self, pile: usize) -> Nimber {
        Nimber(self.0[pile])
    }

    fn size(&self, pile: usize) -> u32 {
        self.0[pile]
    }

    fn moves_to(&self, pile: usize, Nimber(left): Nimber) -> Moves<'_, Take> {
        let count = self.0[pile].saturating_sub(left);
        Box::new((count > 0).then_some(Take { pile, count }).into_iter())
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

impl Ruleset for Nim {
    const LIMITS: Sizes = Sizes::new((1, 32), (1, Self::VALUES.high));
    #[cfg(feature = "web")]
    const LAYOUT: super::Layout = super::Layout::Piles;
    const VALUES: Span = Span::new(0, 1_000_000);

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        // A sum of piles is Nim, so a plus sign can only mean what a space does.
        list(&text.replace('+', " "), Self::LIMITS.piles.high as usize, Self::VALUES).map(Self)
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
