//! BATNUM, or the subtraction game: Nim in which only some numbers may be taken.

mod takes;

use std::fmt;

use super::{Dealer, Fault, Kind, Nim, ParseError, Ruleset, Sizes, Take, notation::Span};
use crate::theory::{Game, IllegalMove, Moves, Nimber, Rng};

pub(crate) use takes::{MAX_LISTED, Takes};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Batnum {
    takes: Takes,
    stones: Nim,
}

impl Batnum {
    #[cfg(feature = "web")]
    pub fn takes(&self) -> &Takes {
        &self.takes
    }

    pub fn piles(&self) -> &[u32] {
        self.stones.piles()
    }
}

impl Game for Batnum {
    type Move = Take;

    fn play(&self, take: &Take) -> Result<Self, IllegalMove> {
        let stones = self.stones.play(take)?;
        if !self.takes.allows(take.count) {
            return Err(IllegalMove::TakeNotAllowed);
        }
        Ok(Self { takes: self.takes.clone(), stones })
    }

    fn part_count(&self) -> usize {
        self.piles().len()
    }

    fn moves(&self, pile: usize) -> Moves<'_, Take> {
        Box::new(self.takes.up_to(self.piles()[pile]).map(move |count| Take { pile, count }))
    }

    fn value(&self, pile: usize) -> Nimber {
        self.takes.value(self.piles()[pile])
    }

    fn size(&self, pile: usize) -> u32 {
        let stones = self.piles()[pile];
        if stones < self.takes.smallest() { 0 } else { stones }
    }

    fn moves_to(&self, pile: usize, target: Nimber) -> Moves<'_, Take> {
        Box::new(
            self.takes.leaving(self.piles()[pile], target).map(move |count| Take { pile, count }),
        )
    }

    fn random_move(&self, pile: usize, rng: &mut Rng) -> Option<Take> {
        Some(Take { pile, count: self.takes.draw(self.piles()[pile], rng)? })
    }

    fn slowest_move(&self, pile: usize) -> Option<Take> {
        (self.size(pile) > 0).then(|| Take { pile, count: self.takes.smallest() })
    }

    /// In a subtraction game, a pile of value 0 that offers a move offers one to value 1
    /// (Ferguson, 1974). So the misère mex rule makes every pile equal to a Nim pile.
    fn wild(&self, _: usize) -> Option<Self> {
        None
    }

    fn prepare(&self) -> Option<u8> {
        self.takes.prepare(*self.piles().iter().max()?)
    }
}

impl Ruleset for Batnum {
    const LIMITS: Sizes = Nim::LIMITS;
    #[cfg(feature = "web")]
    const LAYOUT: super::Layout = super::Layout::Piles;
    const VALUES: Span = Nim::VALUES;

    fn parse(kind: Kind, text: &str) -> Result<Self, ParseError> {
        let (takes, piles) = text.split_once(':').ok_or_else(|| Fault::MissingRule.at(text))?;
        if piles.contains('+') {
            return Err(Fault::NotANumber.at(piles));
        }
        Ok(Self { takes: Takes::parse(takes)?, stones: Nim::parse(kind, piles)? })
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let piles = dealer.piles([
            Sizes::new((1, 1), (15, 31)),
            Sizes::new((1, 1), (7, 12)),
            Sizes::new((1, 1), (5, 9)),
        ]);
        let most = dealer.rng.between(2, 5);
        let takes =
            dealer.rule(&dealer.deal.takes).unwrap_or_else(|| Takes::range(Span::new(1, most)));
        // The usual piles would allow no move, or hardly any, if the smallest take is large.
        let extra = if dealer.deal.stones.is_none() { 4 * (takes.smallest() - 1) } else { 0 };
        let piles = piles.into_iter().map(|stones| Self::VALUES.high.min(stones + extra));
        Self { stones: Nim::new(piles.collect()), takes }
    }

    fn kind(&self) -> Kind {
        Kind::Batnum
    }
}

impl fmt::Display for Batnum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.takes, self.stones)
    }
}
