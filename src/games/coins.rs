//! Coin-turning games: turn a head to a tail, and with it some of the coins to its left.
//!
//! Turning Turtles allows one other coin, Mock Turtles two, and Ruler a run of neighbours.

use std::{fmt, iter};

use itertools::Itertools;

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Span, check_list, has_runs, sequence, with_blanks_filled},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable, Tameness};

const MOST_COINS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Coins {
    kind: Kind,
    /// One bit a coin, from the left.
    heads: u32,
    count: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CoinTurn {
    pub head: usize,
    /// From right to left. In Ruler, only the far end of the run.
    pub others: Vec<usize>,
}

impl Coins {
    /// A 1 is a head.
    pub fn new(kind: Kind, faces: &[u32]) -> Result<Self, ParseError> {
        check_list(faces, MOST_COINS, Span::new(0, 1))?;
        let heads = faces.iter().rev().fold(0, |heads, face| heads << 1 | face);
        Ok(Self { kind, heads, count: faces.len() as u8 })
    }

    pub fn faces(&self) -> Vec<u32> {
        (0..self.count).map(|coin| self.heads >> coin & 1).collect()
    }

    pub fn heads(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.count.into()).filter(|coin| self.heads >> coin & 1 == 1)
    }

    /// How many coins a move may name besides its head.
    pub fn most_others(&self) -> usize {
        if self.kind == Kind::Mock { 2 } else { 1 }
    }

    /// The coins that a legal `turn` turns over, one bit each.
    pub fn turned(&self, CoinTurn { head, others }: &CoinTurn) -> u32 {
        let with = |coins: u32, coin: usize| coins | 1 << coin;
        match others[..] {
            [first] if self.kind == Kind::Ruler => (first..=*head).fold(0, with),
            _ => others.iter().copied().fold(1 << head, with),
        }
    }

    /// The value of a lone head. That of a row is the sum over its heads.
    pub fn worth(&self, coin: usize) -> Nimber {
        let (before, number) = (coin as u32, ordinal(coin));
        Nimber(match self.kind {
            // The numbers with an odd count of 1 bits, in order.
            Kind::Mock => 2 * before + (before.count_ones() + 1) % 2,
            Kind::Ruler => 1 << number.trailing_zeros(),
            _ => number,
        })
    }
}

impl Solvable for Coins {
    type Move = CoinTurn;
    type Error = IllegalMove;

    fn play(&self, turn: &CoinTurn) -> Result<Self, IllegalMove> {
        if turn.head >= self.count.into() {
            return Err(IllegalMove::NoSuchPlace);
        }
        if turn.others.len() > self.most_others() {
            let most = 1 + self.most_others() as u32;
            let is_a_run = self.kind == Kind::Ruler;
            return Err(if is_a_run {
                IllegalMove::Malformed
            } else {
                IllegalMove::TooManyChanges { most }
            });
        }
        if !iter::once(&turn.head).chain(&turn.others).is_sorted_by(|a, b| a > b) {
            return Err(IllegalMove::Malformed);
        }
        if self.heads >> turn.head & 1 == 0 {
            return Err(IllegalMove::NotAHead);
        }
        Ok(Self { heads: self.heads ^ self.turned(turn), ..*self })
    }

    fn moves(&self, _: usize) -> Moves<'_, CoinTurn> {
        let turns = |head: usize| {
            let choices =
                (0..=self.most_others()).flat_map(move |count| (0..head).combinations(count));
            choices.map(move |others| CoinTurn { head, others: others.into_iter().rev().collect() })
        };
        Moves::new(self.heads().rev().flat_map(turns))
    }

    fn value(&self, _: usize) -> Nimber {
        self.heads().map(|coin| self.worth(coin)).sum()
    }

    fn size(&self, _: usize) -> u32 {
        self.heads().map(ordinal).sum()
    }

    /// The leftmost head alone. A move that made new heads could keep a lost game going for years.
    fn slowest_move(&self, _: usize) -> Option<CoinTurn> {
        Some(CoinTurn { head: self.heads().next()?, others: Vec::new() })
    }

    fn wild(&self, _: usize) -> Option<Self> {
        (self.heads != 0).then_some(*self)
    }
}

impl Shortcuts for Coins {
    /// Turning Turtles is one row of Flip, whose blocks are the coins 2 and 3, 4 and 5, and so on.
    fn tameness(&self, _: usize) -> Option<Tameness> {
        let odd_pairs = (self.heads >> 1 ^ self.heads >> 2) & 0x5555_5555;
        (self.kind == Kind::Turtles).then(|| Tameness::fickle_if(odd_pairs == 0))
    }

    fn steps_per_move(&self) -> u32 {
        8
    }
}

impl Ruleset for Coins {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 50), (1, MOST_COINS as u32))
    }

    fn parse(kind: Kind, text: &str) -> Result<Self, ParseError> {
        if text.contains(|c: char| c.is_alphabetic() && !"ht正反".contains(c)) {
            return Err(Fault::NotANumber.at(text));
        }
        let text = with_blanks_filled(&text.replace(['h', '正'], "1").replace(['t', '反'], "0"));
        let is_run = has_runs(&text) && !text.contains('.');
        let mut spaced = String::new();
        for c in text.chars() {
            spaced.push(c);
            spaced.extend((c.is_ascii_digit() && is_run).then_some(' '));
        }
        Self::new(kind, &sequence(&spaced, MOST_COINS, Span::new(0, 1))?)
    }

    /// The last coin is a head, since tails at the end take no part.
    fn deal(kind: Kind, dealer: &mut Dealer) -> Self {
        let count = dealer.size([(7, 10), (4, 5), (3, 3)]);
        let heads = (1..count).fold(1, |heads, _| heads << 1 | u32::from(dealer.rng.coin()));
        Self { kind, heads, count: count as u8 }
    }

    fn kind(&self) -> Kind {
        self.kind
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces().iter().try_for_each(|face| face.fmt(f))
    }
}

impl Numbered for CoinTurn {
    fn numbers(&self) -> Vec<u32> {
        iter::once(&self.head).chain(&self.others).copied().map(ordinal).collect()
    }

    /// The coins may be named in any order.
    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let mut numbers = numbers.to_vec();
        numbers.sort_unstable();
        let head = index(numbers.pop()?)?;
        Some(Self { head, others: numbers.into_iter().rev().map(index).collect::<Option<_>>()? })
    }
}

impl Position {
    /// Turning Turtles on these coins, from the left, of which `true` is a head.
    pub fn turning_turtles(heads: &[bool]) -> Result<Self, ParseError> {
        Self::coins(Kind::Turtles, heads)
    }

    /// Mock Turtles on these coins, from the left, of which `true` is a head.
    pub fn mock_turtles(heads: &[bool]) -> Result<Self, ParseError> {
        Self::coins(Kind::Mock, heads)
    }

    /// Ruler on these coins, from the left, of which `true` is a head.
    pub fn ruler(heads: &[bool]) -> Result<Self, ParseError> {
        Self::coins(Kind::Ruler, heads)
    }

    fn coins(kind: Kind, heads: &[bool]) -> Result<Self, ParseError> {
        Coins::new(kind, &heads.iter().map(|&head| head.into()).collect::<Vec<_>>()).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan};

    impl Interactive for Coins {
        fn profile(kind: Kind) -> Profile {
            Profile {
                difficulty: if kind == Kind::Turtles {
                    Difficulty::Harder
                } else {
                    Difficulty::Hardest
                },
                sample: match kind {
                    Kind::Turtles => "0101",
                    Kind::Mock => "1011",
                    _ => "0111",
                },
                dimensions: &[Dimension::Size],
                practice: |level| Sizes::exactly(1, Span::new(4 + level, 6 + level)),
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            (*self).into()
        }
    }
}
