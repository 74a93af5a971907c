//! Ferguson's game: empty one of two boxes, and share the other's sweets between both.

use std::fmt;

use super::{
    Deal, Dealer, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Joined, Span, check_pair, pair},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Outcome, Shortcuts, Solvable};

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
    pub const SWEETS: Span = Span::new(1, 1_000);

    pub fn new(boxes: &[u32]) -> Result<Self, ParseError> {
        check_pair(boxes, Self::SWEETS).map(Self)
    }

    #[cfg(feature = "web")]
    pub fn boxes(&self) -> [u32; 2] {
        self.0
    }
}

impl Solvable for Ferguson {
    type Move = Share;
    type Error = IllegalMove;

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
        Moves::new(shares(fuller).chain(shares(1 - fuller)))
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
}

impl Shortcuts for Ferguson {
    /// Call a box *safe* if it holds 1, or 2 more than a multiple of 3. Two safe boxes add up to
    /// a safe number only as 1 + 1, and every other number splits into two safe ones.
    fn misere_alone(&self) -> Option<Outcome> {
        let safe = self.0.iter().all(|&sweets| sweets == 1 || sweets % 3 == 2);
        Some(Outcome::loss_if(safe && self.size(0) > 0))
    }
}

impl Ruleset for Ferguson {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 50), (1, Self::SWEETS.high))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        pair(text, Self::SWEETS).map(Self)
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

impl Position {
    /// Ferguson's game, with this many sweets in each box.
    pub fn ferguson(first: u32, second: u32) -> Result<Self, ParseError> {
        Ferguson::new(&[first, second]).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{
        Component, Difficulty, Dimension, Interactive, Profile, TableSpan,
        interactive::practice_pair,
    };

    impl Interactive for Ferguson {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Easy,
                sample: "3,5",
                dimensions: Dimension::STONES,
                practice: practice_pair,
                // Its losing positions are traditionally listed for these totals.
                table: TableSpan { smallest_pile: 1, listed_totals: Some(3..=19) },
            }
        }

        fn canonical(&self) -> Component {
            let [a, b] = self.0;
            Self([a.min(b), a.max(b)]).into()
        }

        fn as_piles(&self) -> Option<&[u32]> {
            Some(&self.0)
        }

        fn with_piles(&self, piles: &[u32]) -> Option<Component> {
            Some(Self::new(piles).ok()?.into())
        }
    }
}
