//! Fibonacci Nim: first take any number but all, and then up to twice the last take.

use std::{fmt, iter, sync::LazyLock};

use super::{
    Deal, Dealer, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Span, check_list, list},
};
use crate::theory::{Moves, Nimber, Outcome, Shortcuts, Solvable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fibonacci {
    pub stones: u32,
    /// The most that may be taken, or `None` before the first move.
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count(pub u32);

/// The value of each pile at each limit up to its size. Raising the limit adds one option to the mex.
static VALUES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut values: Vec<Vec<u8>> = Vec::new();
    for stones in 0..=Fibonacci::STONES.high as usize {
        // No value reaches 64.
        let mut reached = 0u64;
        let with_take = |take: usize| {
            let left = stones - take;
            reached |= 1 << values[left][left.min(2 * take)];
            reached.trailing_ones() as u8
        };
        let row = iter::once(0).chain((1..=stones).map(with_take)).collect();
        values.push(row);
    }
    values
});

/// The Fibonacci numbers that add up to `number`, largest first, no two of them neighbours.
pub(crate) fn zeckendorf(mut number: u32) -> Vec<u32> {
    let mut terms = Vec::new();
    while number > 0 {
        let pairs = iter::successors(Some((1, 2)), |&(a, b)| (b <= number).then_some((b, a + b)));
        let (term, _) = pairs.last().unwrap_or((1, 2));
        terms.push(term);
        number -= term;
    }
    terms
}

impl Fibonacci {
    pub const STONES: Span = Span::new(0, 1_000);
    pub const LIMIT: Span = Span::new(0, 2 * Self::STONES.high);

    pub fn new(stones: u32, limit: Option<u32>) -> Result<Self, ParseError> {
        check_list(&[stones], 1, Self::STONES)?;
        check_list(&[limit.unwrap_or(0)], 1, Self::LIMIT)?;
        Ok(Self { stones, limit })
    }

    /// The largest take.
    pub fn most(&self) -> u32 {
        self.limit.unwrap_or(self.stones.saturating_sub(1)).min(self.stones)
    }

    fn with_exact_limit(&self) -> Self {
        Self { stones: self.stones, limit: Some(self.most()) }
    }
}

impl Solvable for Fibonacci {
    type Move = Count;
    type Error = IllegalMove;

    fn play(&self, &Count(count): &Count) -> Result<Self, IllegalMove> {
        match count {
            0 => Err(IllegalMove::NoChange),
            _ if count > self.stones => Err(IllegalMove::TooFew { available: self.stones }),
            _ if count > self.most() => Err(IllegalMove::TakeNotAllowed),
            _ => Ok(Self { stones: self.stones - count, limit: Some(2 * count) }),
        }
    }

    fn moves(&self, _: usize) -> Moves<'_, Count> {
        Moves::new((1..=self.most()).rev().map(Count))
    }

    fn value(&self, _: usize) -> Nimber {
        Nimber(VALUES[self.stones as usize][self.most() as usize].into())
    }

    fn size(&self, _: usize) -> u32 {
        if self.most() == 0 { 0 } else { self.stones }
    }

    fn wild(&self, _: usize) -> Option<Self> {
        (self.most() > 0).then(|| self.with_exact_limit())
    }
}

impl Shortcuts for Fibonacci {
    /// Nobody takes the last stone by choice, so this is normal play for the stone before it.
    fn misere_alone(&self) -> Option<Outcome> {
        let least = zeckendorf(self.stones.saturating_sub(1)).pop();
        Some(Outcome::loss_if(self.most() > 0 && least.is_none_or(|least| least > self.most())))
    }
}

impl Ruleset for Fibonacci {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 50), (1, Self::STONES.high))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        // `new` checks each number against its own limit. If the text cannot be read at all, the
        // error names the limit of the pile.
        let numbers = list(text, 2, Span::new(0, u32::MAX));
        let numbers = numbers.or_else(|_| list(text, 2, Self::STONES))?;
        Self::new(numbers[0], numbers.get(1).copied())
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        Self { stones: dealer.size([(12, 33), (6, 12), (4, 7)]), limit: None }
    }

    fn kind(&self) -> Kind {
        Kind::Fibonacci
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stones.fmt(f)?;
        self.limit.map_or(Ok(()), |limit| write!(f, ",{limit}"))
    }
}

impl Numbered for Count {
    fn numbers(&self) -> Vec<u32> {
        vec![self.0]
    }

    /// The pile's number may come first, as in Nim.
    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let (&[count] | &[1, count]) = numbers else { return None };
        Some(Self(count))
    }
}

impl Position {
    /// Fibonacci Nim. `limit` is the most that may be taken, or `None` for all but one.
    pub fn fibonacci(stones: u32, limit: Option<u32>) -> Result<Self, ParseError> {
        Fibonacci::new(stones, limit).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan};

    impl Interactive for Fibonacci {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Harder,
                sample: "8,4",
                dimensions: Dimension::STONES,
                practice: |level| Sizes::exactly(1, Span::new(3 + 2 * level, 14 + 14 * level)),
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            self.with_exact_limit().into()
        }

        fn label(&self) -> String {
            match self.limit {
                Some(_) if self.stones > 0 => format!("{} (≤{})", self.stones, self.most()),
                _ => self.stones.to_string(),
            }
        }

        /// After the first move, the pile alone is not the position.
        fn as_piles(&self) -> Option<&[u32]> {
            self.limit.is_none().then(|| std::slice::from_ref(&self.stones))
        }

        fn with_piles(&self, piles: &[u32]) -> Option<Component> {
            let &[stones] = piles else { return None };
            Some(Self::new(stones, None).ok()?.into())
        }
    }
}
