//! Ferguson's game: empty one of two boxes, and share the other's sweets between both.

use std::fmt;

use super::{
    Dealer, Kind, Numbered, ParseError, Ruleset, Sizes,
    notation::{Joined, Span, pair},
    ruleset::{index, ordinal},
};
use crate::theory::{Game, IllegalMove, Moves, Nimber, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ferguson([u32; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    /// The box whose sweets are thrown out.
    pub emptied: usize,
    /// How many sweets then cross into it from the other box.
    pub moved: u32,
}

impl Ferguson {
    #[cfg(feature = "web")]
    pub fn boxes(&self) -> [u32; 2] {
        self.0
    }
}

impl Game for Ferguson {
    type Move = Share;

    fn play(&self, &Share { emptied, moved }: &Share) -> Result<Self, IllegalMove> {
        let kept = 1usize.checked_sub(emptied).ok_or(IllegalMove::NoSuchPlace)?;
        if !(1..self.0[kept]).contains(&moved) {
            return Err(IllegalMove::BadSplit);
        }
        let mut next = *self;
        next.0[emptied] = moved;
        next.0[kept] -= moved;
        Ok(next)
    }

    fn moves(&self, _: usize) -> Moves<'_, Share> {
        let fuller = usize::from(self.0[1] > self.0[0]);
        let shares =
            |emptied: usize| (1..self.0[1 - emptied]).map(move |moved| Share { emptied, moved });
        Box::new(shares(fuller).chain(shares(1 - fuller)))
    }

    fn value(&self, _: usize) -> Nimber {
        Nimber(((self.0[0] - 1) | (self.0[1] - 1)).trailing_ones())
    }

    fn size(&self, _: usize) -> u32 {
        self.0[0].max(self.0[1]) - 1
    }

    fn wild(&self, _: usize) -> Option<Self> {
        let [a, b] = self.0;
        (self.size(0) > 0).then_some(Self([a.min(b), a.max(b)]))
    }

    /// Call a box *safe* if it holds 1, or 2 more than a multiple of 3. Two safe boxes add up to
    /// a safe number only as 1 + 1, and every other number splits into two safe ones.
    fn misere_alone(&self) -> Option<Outcome> {
        let safe = self.0.iter().all(|&sweets| sweets == 1 || sweets % 3 == 2);
        Some(Outcome::loss_if(safe && self.size(0) > 0))
    }
}

impl Ruleset for Ferguson {
    const LIMITS: Sizes = Sizes::new((1, 50), (1, 1_000));
    #[cfg(feature = "web")]
    const LAYOUT: super::Layout = super::Layout::Pair;
    const VALUES: Span = Self::LIMITS.stones;

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        pair(text, Self::VALUES).map(Self)
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        Self(dealer.pair([(5, 20), (3, 8), (2, 5)]))
    }

    fn kind(&self) -> Kind {
        Kind::Ferguson
    }
}

impl fmt::Display for Ferguson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, ",").fmt(f)
    }
}

impl Numbered for Share {
    fn numbers(&self) -> Vec<u32> {
        vec![ordinal(self.emptied), self.moved]
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[emptied, moved] = numbers else { return None };
        Some(Self { emptied: index(emptied)?, moved })
    }
}
