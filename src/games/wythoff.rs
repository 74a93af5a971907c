//! Wythoff's game: take from one of two piles, or the same number from both.

use std::{fmt, sync::LazyLock};

use super::{
    Deal, Dealer, IllegalMove, Kind, ParseError, Position, Ruleset, Sizes,
    nim::Take,
    notation::{Joined, Span, check_pair, pair},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable, Tameness};

const SIDE: usize = Wythoff::STONES.high as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wythoff([u32; 2]);

impl Wythoff {
    /// The "pile" of a [`Take`] from both.
    pub const BOTH: usize = 2;

    pub const STONES: Span = Span::new(0, 200);

    pub fn new(piles: &[u32]) -> Result<Self, ParseError> {
        check_pair(piles, Self::STONES).map(Self)
    }

    /// What can be taken from the first pile, from the second, and from both.
    pub fn available(&self) -> [u32; 3] {
        let [a, b] = self.0;
        [a, b, a.min(b)]
    }
}

/// No formula is known for the values, so they are tabled, with a set of those in each line of moves.
static VALUES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    // A position has fewer than 3 × SIDE options, and so a smaller value.
    type Set = [u64; (3 * SIDE).div_ceil(64)];
    let mut lines = vec![Set::default(); 4 * SIDE];
    let value = |square: usize| {
        let (a, b) = (square / SIDE, square % SIDE);
        let crossing = [a, SIDE + b, 3 * SIDE + a - b];
        let seen = |word: usize| crossing.iter().fold(0, |seen, &line| seen | lines[line][word]);
        let word = (0..).take_while(|&word| seen(word) == u64::MAX).count();
        let bit = seen(word).trailing_ones();
        crossing.iter().for_each(|&line| lines[line][word] |= 1 << bit);
        word as u16 * 64 + bit as u16
    };
    (0..SIDE * SIDE).map(value).collect()
});

impl Solvable for Wythoff {
    type Move = Take;
    type Error = IllegalMove;

    fn play(&self, &Take { pile, count }: &Take) -> Result<Self, IllegalMove> {
        let available = *self.available().get(pile).ok_or(IllegalMove::NoSuchPlace)?;
        match count {
            0 => Err(IllegalMove::NoChange),
            _ if count > available => Err(IllegalMove::TooFew { available }),
            _ => Ok(Self(
                [0, 1].map(|index| self.0[index] - if pile == 1 - index { 0 } else { count }),
            )),
        }
    }

    fn moves(&self, _: usize) -> Moves<'_, Take> {
        let takes =
            |pile: usize| (1..=self.available()[pile]).rev().map(move |count| Take { pile, count });
        Moves::new([Self::BOTH, 0, 1].into_iter().flat_map(takes))
    }

    fn value(&self, _: usize) -> Nimber {
        Nimber(VALUES[self.0[0] as usize * SIDE + self.0[1] as usize].into())
    }

    fn size(&self, _: usize) -> u32 {
        self.0[0] + self.0[1]
    }

    fn wild(&self, _: usize) -> Option<Self> {
        let [a, b] = self.0;
        (a + b > 0).then_some(Self([a.min(b), a.max(b)]))
    }
}

impl Shortcuts for Wythoff {
    /// In the corner up to (2, 2), misère play swaps the positions worth 0 with those worth 1.
    /// Both sets cover the same rows, columns and diagonals, so nothing changes beyond it.
    fn tameness(&self, _: usize) -> Option<Tameness> {
        Some(Tameness::fickle_if(matches!(self.0, [..=2, ..=2]) && self.value(0).0 <= 1))
    }
}

impl Ruleset for Wythoff {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 50), (1, Self::STONES.high))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        pair(text, Self::STONES).map(Self)
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let [a, mut b] = dealer.pair([(4, 9), (2, 5), (1, 3)]);
        // Equal piles are won at once.
        if a == b && dealer.deal.stones.is_none() {
            b -= 1;
        }
        Self([a, b])
    }

    fn kind(&self) -> Kind {
        Kind::Wythoff
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, ",").fmt(f)
    }
}

impl Position {
    /// Wythoff's game on these two piles.
    pub fn wythoff(first: u32, second: u32) -> Result<Self, ParseError> {
        Wythoff::new(&[first, second]).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{
        Component, Difficulty, Dimension, Interactive, Profile, TableSpan,
        interactive::practice_pair,
    };

    impl Interactive for Wythoff {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Harder,
                sample: "3,2",
                dimensions: Dimension::STONES,
                practice: practice_pair,
                table: TableSpan::default(),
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
