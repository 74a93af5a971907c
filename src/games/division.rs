//! Division: in one row, replace one or more numbers, each by one of its proper divisors.

use std::{fmt, iter, sync::Arc};

use super::{
    Deal, Dealer, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{GridLimits, Joined, Span, grid},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Rng, Shortcuts, Solvable};

const SIDE: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Division(Vec<Row>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Row {
    /// Shared, since a move leaves the other rows as they were.
    numbers: Arc<[u32]>,
    /// The prime factors of all the numbers, counted with repeats: the row's Nim pile.
    primes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Divide {
    pub row: usize,
    /// Columns, in order, and their new numbers.
    pub changes: Vec<(usize, u32)>,
}

impl Row {
    fn new(numbers: Vec<u32>) -> Self {
        Self { primes: numbers.iter().copied().map(prime_count).sum(), numbers: numbers.into() }
    }
}

impl Division {
    pub const NUMBERS: Span = Span::new(1, 10_000);
    const LIMITS: GridLimits = GridLimits { rows: SIDE, columns: SIDE, values: Self::NUMBERS };

    pub fn new(grid: Vec<Vec<u32>>) -> Result<Self, ParseError> {
        Self::LIMITS.check(&grid).map(|()| Self::from_grid(grid))
    }

    fn from_grid(grid: Vec<Vec<u32>>) -> Self {
        Self(grid.into_iter().map(Row::new).collect())
    }

    pub fn row(&self, row: usize) -> &[u32] {
        &self.0[row].numbers
    }
}

/// The prime factors of `number`, smallest first, with repeats.
pub(crate) fn prime_factors(mut number: u32) -> impl Iterator<Item = u32> {
    let mut prime = 2;
    iter::from_fn(move || {
        while number > 1 && !number.is_multiple_of(prime) {
            prime = if prime * prime > number { number } else { prime + 1 };
        }
        (number > 1).then(|| {
            number /= prime;
            prime
        })
    })
}

fn prime_count(number: u32) -> u32 {
    prime_factors(number).count() as u32
}

/// The divisors of `number` that are smaller than it, in order.
pub(crate) fn proper_divisors(number: u32) -> Vec<u32> {
    let small: Vec<u32> =
        (1..=number.isqrt()).filter(|&divisor| number.is_multiple_of(divisor)).collect();
    let large = small
        .iter()
        .rev()
        .map(|divisor| number / divisor)
        .filter(|divisor| divisor * divisor > number);
    small.iter().copied().chain(large).filter(|&divisor| divisor < number).collect()
}

/// Every way to remove `remove` of the `primes` prime factors that `numbers` hold from `column` on.
fn ways(numbers: &[u32], column: usize, primes: u32, remove: u32) -> Moves<'_, Vec<(usize, u32)>> {
    if remove == 0 {
        return Moves::new(iter::once(Vec::new()));
    }
    let number = numbers[column];
    let here = prime_count(number);
    let later = primes - here;
    let choices = proper_divisors(number).into_iter().chain([number]);
    Moves::new(choices.flat_map(move |divisor| -> Moves<'_, _> {
        // Entering only the branches that can succeed keeps the next way close at hand.
        match remove.checked_sub(here - prime_count(divisor)).filter(|&rest| rest <= later) {
            None => Moves::new(iter::empty()),
            Some(rest) => {
                Moves::new(ways(numbers, column + 1, later, rest).map(move |mut changes| {
                    if divisor < number {
                        changes.insert(0, (column, divisor));
                    }
                    changes
                }))
            }
        }
    }))
}

impl Solvable for Division {
    type Move = Divide;
    type Error = IllegalMove;

    fn play(&self, Divide { row, changes }: &Divide) -> Result<Self, IllegalMove> {
        let before = self.0.get(*row).ok_or(IllegalMove::NoSuchPlace)?;
        if changes.is_empty() {
            return Err(IllegalMove::NoChange);
        }
        if !changes.is_sorted_by(|a, b| a.0 < b.0) {
            return Err(IllegalMove::Malformed);
        }
        let (mut numbers, mut primes) = (before.numbers.to_vec(), before.primes);
        for &(column, divisor) in changes {
            let number = numbers.get_mut(column).ok_or(IllegalMove::NoSuchPlace)?;
            if divisor == *number || !number.is_multiple_of(divisor) {
                return Err(IllegalMove::NotADivisor);
            }
            primes -= prime_count(*number / divisor);
            *number = divisor;
        }
        let mut next = self.clone();
        next.0[*row] = Row { numbers: numbers.into(), primes };
        Ok(next)
    }

    fn part_count(&self) -> usize {
        self.0.len()
    }

    fn moves(&self, row: usize) -> Moves<'_, Divide> {
        Moves::new((0..self.size(row)).flat_map(move |left| self.moves_to(row, Nimber(left))))
    }

    fn value(&self, row: usize) -> Nimber {
        Nimber(self.size(row))
    }

    fn size(&self, row: usize) -> u32 {
        self.0[row].primes
    }

    fn moves_to(&self, row: usize, Nimber(left): Nimber) -> Moves<'_, Divide> {
        let primes = self.size(row);
        if left >= primes {
            return Moves::new(iter::empty());
        }
        Moves::new(
            ways(self.row(row), 0, primes, primes - left)
                .map(move |changes| Divide { row, changes }),
        )
    }

    fn random_move(&self, row: usize, rng: &mut Rng) -> Option<Divide> {
        let numbers = self.row(row);
        let open: Vec<usize> = (0..numbers.len()).filter(|&column| numbers[column] > 1).collect();
        let certain = *rng.pick(&open)?;
        let mut changes = Vec::new();
        for column in open {
            if column == certain || rng.coin() {
                changes.push((column, *rng.pick(&proper_divisors(numbers[column]))?));
            }
        }
        Some(Divide { row, changes })
    }

    fn slowest_move(&self, row: usize) -> Option<Divide> {
        self.moves_to(row, Nimber(self.size(row).checked_sub(1)?)).next()
    }

    fn wild(&self, _: usize) -> Option<Self> {
        None
    }
}

impl Shortcuts for Division {}

impl Ruleset for Division {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, SIDE as u32), (1, SIDE as u32))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        grid(text, &Self::LIMITS).map(Self::from_grid)
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let sizes =
            [Sizes::new((3, 3), (3, 3)), Sizes::new((2, 2), (2, 2)), Sizes::new((1, 1), (2, 2))];
        Self::from_grid(dealer.grid(sizes, |rng| rng.between(2, 30)))
    }

    fn kind(&self) -> Kind {
        Kind::Division
    }
}

impl fmt::Display for Division {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.0.iter().map(|row| Joined(&row.numbers, ",")).collect();
        Joined(&rows, "/").fmt(f)
    }
}

impl Numbered for Divide {
    fn numbers(&self) -> Vec<u32> {
        let changes = self.changes.iter().flat_map(|&(column, divisor)| [ordinal(column), divisor]);
        iter::once(ordinal(self.row)).chain(changes).collect()
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let (&row, pairs) = numbers.split_first()?;
        let change = |pair: &[u32]| Some((index(pair[0])?, *pair.get(1)?));
        let mut changes: Vec<_> = pairs.chunks(2).map(change).collect::<Option<_>>()?;
        changes.sort_unstable();
        Some(Self { row: index(row)?, changes })
    }
}

impl Position {
    /// Division on these rows of numbers.
    pub fn division(rows: &[impl AsRef<[u32]>]) -> Result<Self, ParseError> {
        Division::new(rows.iter().map(|row| row.as_ref().into()).collect()).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan};

    impl Division {
        /// What a new cell holds.
        pub const FRESH: u32 = 6;

        pub fn grid(&self) -> Vec<Vec<u32>> {
            self.0.iter().map(|row| row.numbers.to_vec()).collect()
        }
    }

    impl Interactive for Division {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Harder,
                sample: "12,5,9/7,30,4",
                dimensions: Dimension::GRID,
                practice: |level| {
                    let columns = 1 + level.div_ceil(2);
                    Sizes::exactly(2 + level / 2, Span::new(columns, columns))
                },
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            let mut grid = self.grid();
            grid.iter_mut().for_each(|row| row.sort_unstable());
            let row = |(numbers, old): (Vec<u32>, &Row)| Row { numbers: numbers.into(), ..*old };
            Self(grid.into_iter().zip(&self.0).map(row).collect()).into()
        }

        fn enlarged(&self, _: &mut Rng) -> Option<Component> {
            let grid = [self.grid(), vec![vec![Self::FRESH; self.row(0).len()]]].concat();
            Some(Self::new(grid).ok()?.into())
        }
    }
}
