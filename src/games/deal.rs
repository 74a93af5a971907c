//! Dealing a position from a seed.

use super::{Code, Component, Kind, Position, Sizes, Takes, notation::Span};
use crate::theory::Rng;

/// What to deal. Whatever is left open is the game's own choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub kinds: Vec<Kind>,
    pub piles: Option<Span>,
    pub stones: Option<Span>,
    pub takes: Option<Takes>,
    pub code: Option<Code>,
}

impl Default for Deal {
    fn default() -> Self {
        Self::of(&[Kind::Nim])
    }
}

impl Deal {
    pub fn of(kinds: &[Kind]) -> Self {
        Self { kinds: kinds.to_vec(), piles: None, stones: None, takes: None, code: None }
    }

    /// Fresh positions of the games in `position`, under the same rules.
    pub fn like(position: &Position) -> Self {
        let mut deal = Self::of(&position.kinds());
        for component in position.components().iter().rev() {
            match component {
                Component::Batnum(batnum) => deal.takes = Some(batnum.takes().clone()),
                Component::Breaking(game) if component.kind() == Kind::Octal => {
                    deal.code = Some(game.code().clone())
                }
                _ => {}
            }
        }
        deal
    }

    /// What `piles` and `stones` may be for all of these games.
    pub fn limits(&self) -> Sizes {
        let both = |a: Span, b: Span| Span::new(a.low.max(b.low), a.high.min(b.high));
        let narrower = |a: Sizes, b: Sizes| Sizes {
            piles: both(a.piles, b.piles),
            stones: both(a.stones, b.stones),
        };
        self.kinds.iter().map(|kind| kind.limits()).reduce(narrower).unwrap_or(Kind::Nim.limits())
    }

    pub fn position(&self, rng: Rng) -> Position {
        let mut dealer = Dealer { rng, deal: self };
        let playable = |&kind: &Kind| {
            // Some requests, such as one Flip piece, can never be played, so this gives up.
            let mut component = Component::deal(kind, &mut dealer);
            for _ in 0..20 {
                if !component.is_over() {
                    break;
                }
                component = Component::deal(kind, &mut dealer);
            }
            component
        };
        Position::new(self.kinds.iter().map(playable).collect())
    }
}

/// What a game draws its position from.
pub(crate) struct Dealer<'a> {
    pub rng: Rng,
    pub deal: &'a Deal,
}

impl Dealer<'_> {
    /// The sizes asked for, or else the game's own. It gives three: alone, in a sum of two or
    /// three, and in a larger sum, where only tiny components keep misère play exact.
    pub fn sizes(&self, own: [Sizes; 3]) -> Sizes {
        let own = match self.deal.kinds.len() {
            1 => own[0],
            2 | 3 => own[1],
            _ => own[2],
        };
        Sizes {
            piles: self.deal.piles.unwrap_or(own.piles),
            stones: self.deal.stones.unwrap_or(own.stones),
        }
    }

    pub fn piles(&mut self, own: [Sizes; 3]) -> Vec<u32> {
        let Sizes { piles, stones } = self.sizes(own);
        (0..piles.draw(&mut self.rng)).map(|_| stones.draw(&mut self.rng)).collect()
    }

    pub fn pair(&mut self, own: [(u32, u32); 3]) -> [u32; 2] {
        let stones = self.sizes(own.map(|stones| Sizes::new((2, 2), stones))).stones;
        [stones.draw(&mut self.rng), stones.draw(&mut self.rng)]
    }

    /// A grid with as many rows as piles and as many columns as stones.
    pub fn grid(&mut self, own: [Sizes; 3], cell: impl Fn(&mut Rng) -> u32) -> Vec<Vec<u32>> {
        let Sizes { piles, stones } = self.sizes(own);
        let (rows, columns) = (piles.draw(&mut self.rng), stones.draw(&mut self.rng));
        (0..rows).map(|_| (0..columns).map(|_| cell(&mut self.rng)).collect()).collect()
    }
}
