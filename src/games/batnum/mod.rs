//! BATNUM, or the subtraction game: Nim in which only some numbers may be taken.

mod named;
mod takes;

use std::fmt;

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Nim, ParameterValue, ParseError, Position, Ruleset,
    Sizes,
    nim::Take,
    notation::{Span, check_list, list},
};
use crate::theory::{Moves, Nimber, Rng, Shortcuts, Solvable};

#[cfg(feature = "web")]
pub(crate) use named::Share;
pub(crate) use named::{Named, Numbers};
use takes::LARGEST_TABLED;
pub(crate) use takes::{MAX_LISTED, Takes};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Batnum {
    takes: Takes,
    stones: Nim,
}

impl Batnum {
    pub fn new(takes: Takes, piles: &[u32]) -> Result<Self, ParseError> {
        check_list(piles, Nim::MOST_PILES, takes.piles())?;
        Ok(Self { takes, stones: Nim::unchecked(piles.into()) })
    }

    #[cfg(feature = "web")]
    pub fn takes(&self) -> &Takes {
        &self.takes
    }

    pub fn piles(&self) -> &[u32] {
        self.stones.piles()
    }
}

impl Solvable for Batnum {
    type Move = Take;
    type Error = IllegalMove;

    fn play(&self, take: &Take) -> Result<Self, IllegalMove> {
        let stones = self.stones.play(take)?;
        if !self.takes.allows(take.count, self.piles()[take.pile]) {
            return Err(IllegalMove::TakeNotAllowed);
        }
        Ok(Self { takes: self.takes.clone(), stones })
    }

    fn part_count(&self) -> usize {
        self.piles().len()
    }

    fn moves(&self, pile: usize) -> Moves<'_, Take> {
        Moves::new(self.takes.up_to(self.piles()[pile]).map(move |count| Take { pile, count }))
    }

    fn value(&self, pile: usize) -> Nimber {
        self.takes.value(self.piles()[pile])
    }

    fn size(&self, pile: usize) -> u32 {
        let stones = self.piles()[pile];
        if stones < self.takes.least_pile() { 0 } else { stones }
    }

    fn moves_to(&self, pile: usize, target: Nimber) -> Moves<'_, Take> {
        Moves::new(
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
    /// (Ferguson, 1974). So it does when at most half is taken, and with divisors there is no
    /// such pile. So the misère mex rule makes every pile equal to a Nim pile.
    fn wild(&self, _: usize) -> Option<Self> {
        None
    }
}

impl Shortcuts for Batnum {
    fn prepare(&self) -> Option<u8> {
        self.takes.prepare(*self.piles().iter().max()?)
    }
}

impl Ruleset for Batnum {
    fn limits(deal: &Deal) -> Sizes {
        let largest = deal.largest_pile(Kind::Batnum, Nim::STONES.high);
        Sizes::new((1, Nim::MOST_PILES as u32), (1, largest))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        let (takes, piles) = text.split_once(':').ok_or_else(|| Fault::MissingRule.at(text))?;
        let takes = Takes::parse(takes)?;
        let piles = list(piles, Nim::MOST_PILES, takes.piles())?;
        Self::new(takes, &piles)
    }

    fn deal(kind: Kind, dealer: &mut Dealer) -> Self {
        let piles = dealer.piles([
            Sizes::new((1, 1), (15, 31)),
            Sizes::new((1, 1), (7, 12)),
            Sizes::new((1, 1), (5, 9)),
        ]);
        let most = dealer.rng.between(2, 5);
        let takes = match dealer.parameter(kind) {
            Some(ParameterValue::Takes(takes)) => takes.clone(),
            _ => Takes::range(Span::new(1, most)),
        };
        // The usual piles would allow no move, or hardly any, if the smallest take is large.
        let extra = if dealer.deal.stones.is_none() { 4 * (takes.smallest() - 1) } else { 0 };
        // Piles were once limited to a million. Seeds keep their deals, so that limit still applies
        // wherever it allows a move.
        let largest = match takes.smallest() {
            ..=LARGEST_TABLED if extra > 0 => LARGEST_TABLED,
            _ => takes.piles().high,
        };
        let piles = piles.into_iter().map(|stones| largest.min(stones + extra));
        Self { stones: Nim::unchecked(piles.collect()), takes }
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

impl Position {
    /// BATNUM on these piles, in which any number in one of the ranges of `takes` may be taken.
    pub fn batnum(
        takes: &[std::ops::RangeInclusive<u32>],
        piles: &[u32],
    ) -> Result<Self, ParseError> {
        let spans = takes.iter().map(|range| Span::new(*range.start(), *range.end()));
        Batnum::new(Takes::of(spans.collect())?, piles).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{
        Component, Difficulty, Dimension, Interactive, Profile, TableSpan,
        interactive::{practice_piles, sorted_piles},
    };

    impl Interactive for Batnum {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Easy,
                sample: "1-3:10",
                dimensions: Dimension::PILES,
                practice: practice_piles,
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            Self { takes: self.takes.clone(), stones: Nim::unchecked(sorted_piles(self.piles())) }
                .into()
        }

        fn label(&self) -> String {
            self.stones.to_string()
        }

        fn parameter(&self) -> Option<ParameterValue> {
            Some(ParameterValue::Takes(self.takes.clone()))
        }

        fn with_parameter(&self, text: &str) -> Result<Component, ParseError> {
            Self::new(Takes::parse(text)?, self.piles()).map(Into::into)
        }

        fn as_piles(&self) -> Option<&[u32]> {
            Some(self.piles())
        }

        fn with_piles(&self, piles: &[u32]) -> Option<Component> {
            Some(Self::new(self.takes.clone(), piles).ok()?.into())
        }
    }
}
