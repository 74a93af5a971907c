//! Flip: turn a face-up piece down, and turn over one piece to its left or above it.

use std::fmt::{self, Write};

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{GridLimits, Span, grid, has_runs, with_blanks_filled},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable, Tameness};

const SIDE: usize = 16;

/// A row and a column, counted from 0.
pub(crate) type Square = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flip {
    /// One bit a piece, set if it is face up.
    rows: [u16; SIDE],
    height: u8,
    width: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub piece: Square,
    pub partner: Square,
}

impl Flip {
    const LIMITS: GridLimits = GridLimits { rows: SIDE, columns: SIDE, values: Span::new(0, 1) };

    /// A 1 is face up.
    pub fn new(grid: &[Vec<u32>]) -> Result<Self, ParseError> {
        Self::LIMITS.check(grid).map(|()| Self::from_grid(grid))
    }

    fn from_grid(grid: &[Vec<u32>]) -> Self {
        let mut rows = [0; SIDE];
        for (bits, row) in rows.iter_mut().zip(grid) {
            *bits = row.iter().rev().fold(0, |bits, &up| bits << 1 | up as u16);
        }
        Self { rows, height: grid.len() as u8, width: grid.first().map_or(0, Vec::len) as u8 }
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn is_up(&self, (row, column): Square) -> bool {
        self.rows[row] >> column & 1 == 1
    }

    /// The face-up pieces, in reading order.
    pub fn face_up(&self) -> impl Iterator<Item = Square> {
        let squares =
            (0..self.height()).flat_map(|row| (0..self.width()).map(move |column| (row, column)));
        squares.filter(|&square| self.is_up(square))
    }

    /// Whether the 2×2 block that `square` is in has an odd number of face-up pieces.
    /// The top-left block never counts as odd.
    pub fn is_in_odd_block(&self, (row, column): Square) -> bool {
        let columns = self.rows[row & !1] ^ self.rows[row | 1];
        (row > 1 || column > 1) && (columns >> (column & !1) & 0b11).count_ones() == 1
    }

    /// The top-left piece starts no move, so its face makes no difference.
    fn without_corner(mut self) -> Self {
        self.rows[0] &= !1;
        self
    }

    /// The pieces that may be turned along with `piece`.
    fn partners((row, column): Square) -> impl Iterator<Item = Square> {
        (0..column).map(move |left| (row, left)).chain((0..row).map(move |above| (above, column)))
    }

    /// A face-up piece plays like two Nim piles: its row and its column.
    fn worth((row, column): Square) -> Nimber {
        Nimber((row ^ column) as u32)
    }
}

impl Solvable for Flip {
    type Move = Turn;
    type Error = IllegalMove;

    fn play(&self, &Turn { piece, partner }: &Turn) -> Result<Self, IllegalMove> {
        if piece.0 >= self.height() || piece.1 >= self.width() {
            return Err(IllegalMove::NoSuchPlace);
        }
        if !self.is_up(piece) {
            return Err(IllegalMove::FaceDown);
        }
        if partner >= piece || (partner.0 != piece.0 && partner.1 != piece.1) {
            return Err(IllegalMove::BadPartner);
        }
        let mut next = *self;
        for (row, column) in [piece, partner] {
            next.rows[row] ^= 1 << column;
        }
        Ok(next)
    }

    fn moves(&self, _: usize) -> Moves<'_, Turn> {
        let turns = |piece| Self::partners(piece).map(move |partner| Turn { piece, partner });
        Moves::new(self.face_up().flat_map(turns))
    }

    fn value(&self, _: usize) -> Nimber {
        self.face_up().map(Self::worth).sum()
    }

    fn size(&self, _: usize) -> u32 {
        self.face_up().map(|(row, column)| (row + column) as u32).sum()
    }

    fn moves_to(&self, _: usize, target: Nimber) -> Moves<'_, Turn> {
        let change = self.value(0) + target;
        Moves::new(
            self.moves(0)
                .filter(move |turn| Self::worth(turn.piece) + Self::worth(turn.partner) == change),
        )
    }

    fn slowest_move(&self, _: usize) -> Option<Turn> {
        let distance = |(row, column): Square| (row + column) as i32;
        self.moves(0).max_by_key(|&Turn { piece, partner }| {
            let sign = if self.is_up(partner) { -1 } else { 1 };
            sign * distance(partner) - distance(piece)
        })
    }

    fn wild(&self, _: usize) -> Option<Self> {
        Some(self.without_corner()).filter(|plain| plain.rows != [0; SIDE])
    }
}

impl Shortcuts for Flip {
    /// It is fickle when no block is odd. The odd blocks are a coarser Flip, worth half the value
    /// rounded down. So a fickle position is worth 0 or 1, a move inside a block swaps those, and
    /// one between blocks makes it worth more. A move back can end on either of two squares of a
    /// block, and so chooses between 0 and 1.
    fn tameness(&self, _: usize) -> Option<Tameness> {
        Some(Tameness::fickle_if(!self.face_up().any(|square| self.is_in_odd_block(square))))
    }
}

impl Ruleset for Flip {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, SIDE as u32), (1, SIDE as u32))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        let text = &with_blanks_filled(text);
        if text.contains('.') {
            return Self::new(&grid(text, &Self::LIMITS)?);
        }
        // Spaces separate the pieces in `0 1 1`, but the rows in `011 100`.
        const GAPS: [char; 4] = [',', ';', '\t', ' '];
        let has_runs = has_runs(text);
        let has_gaps = |row: &str| row.trim_matches(GAPS).contains(GAPS);
        if has_runs && text.trim().contains(['/', '\n']) && text.split(['/', '\n']).any(has_gaps) {
            return Err(Fault::Ambiguous.at(text));
        }
        let mut spaced = String::new();
        for c in text.chars() {
            match c {
                '0'..='9' => spaced.extend([c, ' ']),
                _ if !GAPS.contains(&c) => spaced.push(c),
                _ if has_runs => spaced.push('/'),
                _ => {}
            }
        }
        grid(&spaced, &Self::LIMITS).map(|grid| Self::from_grid(&grid))
    }

    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let sizes =
            [Sizes::new((3, 3), (4, 4)), Sizes::new((2, 2), (3, 3)), Sizes::new((2, 2), (2, 2))];
        Self::from_grid(&dealer.grid(sizes, |rng| rng.coin().into()))
    }

    fn kind(&self) -> Kind {
        Kind::Flip
    }
}

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.height() {
            if row > 0 {
                f.write_char('/')?;
            }
            for column in 0..self.width() {
                f.write_char(if self.is_up((row, column)) { '1' } else { '0' })?;
            }
        }
        Ok(())
    }
}

impl Numbered for Turn {
    fn numbers(&self) -> Vec<u32> {
        [self.piece.0, self.piece.1, self.partner.0, self.partner.1].map(ordinal).into()
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[row, column, partner_row, partner_column] = numbers else { return None };
        Some(Self {
            piece: (index(row)?, index(column)?),
            partner: (index(partner_row)?, index(partner_column)?),
        })
    }
}

impl Position {
    /// Flip on these rows of pieces, of which `true` is face up.
    pub fn flip(rows: &[impl AsRef<[bool]>]) -> Result<Self, ParseError> {
        let grid: Vec<Vec<u32>> =
            rows.iter().map(|row| row.as_ref().iter().map(|&up| up.into()).collect()).collect();
        Flip::new(&grid).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::{
        games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan},
        theory::Rng,
    };

    impl Flip {
        pub fn grid(&self) -> Vec<Vec<u32>> {
            let row =
                |row| (0..self.width()).map(|column| self.is_up((row, column)).into()).collect();
            (0..self.height()).map(row).collect()
        }
    }

    impl Interactive for Flip {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Harder,
                sample: "0101/0010/1001",
                dimensions: Dimension::GRID,
                practice: |level| {
                    let columns = 3 + level.min(2) / 2;
                    Sizes::exactly(2 + level.div_ceil(3), Span::new(columns, columns))
                },
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            self.without_corner().into()
        }

        fn enlarged(&self, _: &mut Rng) -> Option<Component> {
            (self.height() < SIDE).then(|| Self { height: self.height + 1, ..*self }.into())
        }
    }
}
