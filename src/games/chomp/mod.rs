//! Chomp: eat a square, with all that lie below it and to its right. The poisoned corner stays.

mod outline;

use std::{
    fmt,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use outline::Outline;

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Joined, Span, check_list, number, sequence},
    ruleset::{index, ordinal},
};
use crate::theory::{Memo, Moves, Nimber, Shortcuts, Solvable};

const SIDE: usize = 16;
/// No formula is known, so every shape within the bar is solved: 43,758 of them in 8×10.
const MOST_SQUARES: u32 = 80;

/// The length of each row, from the poisoned one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chomp([u8; SIDE]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bite {
    pub row: usize,
    pub column: usize,
}

/// One table serves every bar, and the limits keep it small.
fn values() -> MutexGuard<'static, Memo<Outline>> {
    static VALUES: LazyLock<Mutex<Memo<Outline>>> = LazyLock::new(Mutex::default);
    VALUES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Chomp {
    pub const LENGTHS: Span = Span::new(0, SIDE as u32);

    pub fn new(rows: &[u32]) -> Result<Self, ParseError> {
        check_list(rows, SIDE, Self::LENGTHS)?;
        check_list(&rows[..1], 1, Span::new(1, Self::LENGTHS.high))?;
        if let Some(above) = rows.windows(2).position(|pair| pair[1] > pair[0]) {
            return Err(Fault::RowTooLong.at("").in_row(above + 1));
        }
        let bar = Self::unchecked(rows);
        if bar.height() as u32 * rows[0] > MOST_SQUARES {
            return Err(Fault::TooManySquares(MOST_SQUARES).at(""));
        }
        Ok(bar)
    }

    fn unchecked(rows: &[u32]) -> Self {
        Self(std::array::from_fn(|row| rows.get(row).map_or(0, |&length| length as u8)))
    }

    pub fn lengths(&self) -> Vec<u32> {
        self.0[..self.height()].iter().map(|&length| length.into()).collect()
    }

    pub fn height(&self) -> usize {
        self.0.partition_point(|&length| length > 0)
    }

    pub fn has(&self, Bite { row, column }: Bite) -> bool {
        self.0.get(row).is_some_and(|&length| column < length.into())
    }

    fn bites(&self) -> impl Iterator<Item = Bite> + use<> {
        let in_row =
            |(row, length): (usize, u8)| (0..length.into()).map(move |column| Bite { row, column });
        self.0.into_iter().enumerate().flat_map(in_row).skip(1)
    }

    fn bitten(self, Bite { row, column }: Bite) -> Self {
        let longest = |index| if index < row { u8::MAX } else { column as u8 };
        Self(std::array::from_fn(|index| self.0[index].min(longest(index))))
    }
}

impl Solvable for Chomp {
    type Move = Bite;
    type Error = IllegalMove;

    fn play(&self, &bite: &Bite) -> Result<Self, IllegalMove> {
        match bite {
            Bite { row: 0, column: 0 } => Err(IllegalMove::Poisoned),
            _ if self.has(bite) => Ok(self.bitten(bite)),
            _ => Err(IllegalMove::NoSuchPlace),
        }
    }

    fn moves(&self, _: usize) -> Moves<'_, Bite> {
        Moves::new(self.bites())
    }

    fn value(&self, _: usize) -> Nimber {
        values().value(&Outline::of(&self.0))
    }

    fn size(&self, _: usize) -> u32 {
        self.0.iter().map(|&length| u32::from(length)).sum::<u32>() - 1
    }

    fn wild(&self, _: usize) -> Option<Self> {
        (self.size(0) > 0).then_some(*self)
    }
}

impl Shortcuts for Chomp {
    fn prepare(&self) -> Option<u8> {
        values().prepare(&Outline::of(&self.0))
    }
}

impl Ruleset for Chomp {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 8), (1, 10))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        if let Some((rows, columns)) = text.split_once(['x', '×', '*']) {
            let side = |text| number(text, Span::new(1, SIDE as u32));
            return Self::new(&vec![side(columns)?; side(rows)? as usize]);
        }
        Self::new(&sequence(text, SIDE, Self::LENGTHS)?)
    }

    /// A whole bar, unless a range of lengths is asked for.
    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let mut rows = dealer.piles([
            Sizes::new((3, 4), (5, 7)),
            Sizes::new((2, 3), (3, 4)),
            Sizes::new((2, 2), (2, 3)),
        ]);
        if dealer.deal.stones.is_none() {
            rows = vec![rows[0]; rows.len()];
        }
        rows.sort_unstable_by(|a, b| b.cmp(a));
        Self::unchecked(&rows)
    }

    fn kind(&self) -> Kind {
        Kind::Chomp
    }
}

impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.lengths(), ",").fmt(f)
    }
}

impl Numbered for Bite {
    fn numbers(&self) -> Vec<u32> {
        vec![ordinal(self.row), ordinal(self.column)]
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[row, column] = numbers else { return None };
        Some(Self { row: index(row)?, column: index(column)? })
    }
}

impl Position {
    /// Chomp on rows of these lengths, from the poisoned one. The poison counts.
    pub fn chomp(rows: &[u32]) -> Result<Self, ParseError> {
        Chomp::new(rows).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan};

    /// A shape for which there is a plan that needs no search.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Pattern {
        /// An L, lost exactly when its arms are equal. These are their lengths, without the poison.
        Arms(u32, u32),
        /// A bite beside the poison's diagonal leaves equal arms.
        EqualSides,
        /// Two rows or two columns, lost exactly when the first is longer by one.
        TwoLines(u32, u32),
        /// Won, though the proof names no move.
        Rectangle,
    }

    impl Chomp {
        fn transposed(&self) -> Self {
            let height = |column| self.0.partition_point(|&length| usize::from(length) > column);
            Self(std::array::from_fn(|column| height(column) as u8))
        }

        pub fn pattern(&self) -> Option<Pattern> {
            let (rows, columns) = (self.lengths(), self.transposed().lengths());
            Some(match (&rows[..], &columns[..]) {
                _ if self.0[1] <= 1 => Pattern::Arms(rows[0] - 1, columns[0] - 1),
                (&[first, second], _) | (_, &[first, second]) => Pattern::TwoLines(first, second),
                _ if rows[0] == columns[0] => Pattern::EqualSides,
                _ if rows.first() == rows.last() => Pattern::Rectangle,
                _ => return None,
            })
        }
    }

    impl Interactive for Chomp {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Easy,
                sample: "4,4,2",
                dimensions: Dimension::GRID,
                practice: |level| {
                    Sizes::exactly(2 + level.div_ceil(2), Span::new(1, 6 + level / 2))
                },
                table: TableSpan::default(),
            }
        }

        /// Of a shape and its mirror image in the diagonal, the wider.
        fn canonical(&self) -> Component {
            Self(self.0.max(self.transposed().0)).into()
        }

        fn enlarged(&self, _: &mut crate::theory::Rng) -> Option<Component> {
            let rows = self.lengths();
            Some(Self::new(&[&rows[..1], &rows].concat()).ok()?.into())
        }
    }
}
#[cfg(feature = "web")]
pub(crate) use interactive::Pattern;
