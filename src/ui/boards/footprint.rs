//! The space that a board needs, from which the table chooses the size of a stone.
//!
//! Lengths are in stones, and must agree with `styles/table.css`. A row that is too long wraps onto
//! several lines, and `line_length` is the number of stones on each.

/// The width of the number and the count at the start of a pile's row.
pub(crate) const HEADER_WIDTH: f32 = 2.15;
/// The vertical padding of a pile's row.
pub(crate) const ROW_PADDING: f32 = 0.4;
/// A step has less, so that a tall staircase fits a small phone.
const STEP_PADDING: f32 = 0.15;
const BAR_SIZE: (f32, f32) = (10.0, 2.6);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowFootprint {
    /// A row of this many slots, which can wrap.
    Pile(u32),
    /// Like `Pile`, but a step of a staircase.
    Step(u32),
    /// Like `Pile`, but grouped in powers of two.
    Binary(u32),
    /// Pieces that stay on one line, because their neighbours matter.
    Unbroken { pieces: u32, size: (f32, f32) },
    /// A pile that is rendered as a bar, because it is too large to show its stones.
    Bar,
}

impl RowFootprint {
    /// The row's width and height.
    pub fn size(self, line_length: u32) -> (f32, f32) {
        let height =
            |slots: u32, line_length| slots.max(1).div_ceil(line_length) as f32 + ROW_PADDING;
        match self {
            Self::Pile(slots) => {
                (HEADER_WIDTH + width_in_fives(slots.min(line_length)), height(slots, line_length))
            }
            Self::Step(slots) => {
                let (width, height) = Self::Pile(slots).size(line_length);
                (width, height - ROW_PADDING + STEP_PADDING)
            }
            Self::Binary(slots) => {
                let line_length = binary_line_length(line_length);
                (
                    HEADER_WIDTH + width_without_gaps(slots.min(line_length)),
                    height(slots, line_length),
                )
            }
            Self::Unbroken { size, .. } => size,
            Self::Bar => (HEADER_WIDTH + BAR_SIZE.0, BAR_SIZE.1),
        }
    }

    /// Whether wrapping would split one of the row's groups across lines.
    pub fn is_split_by(self, line_length: u32) -> bool {
        matches!(self, Self::Binary(slots) if slots >= 2 * binary_line_length(line_length))
    }

    pub fn pieces(self) -> u32 {
        match self {
            Self::Pile(pieces)
            | Self::Step(pieces)
            | Self::Binary(pieces)
            | Self::Unbroken { pieces, .. } => pieces,
            Self::Bar => 0,
        }
    }
}

/// The line length for a binary pile, rounded down to a power of two. Groups are ordered from the
/// largest, so each one then fills whole lines or fits within one.
pub(crate) fn binary_line_length(line_length: u32) -> u32 {
    1 << line_length.ilog2()
}

fn width_without_gaps(stones: u32) -> f32 {
    stones as f32 + 0.3
}

fn width_in_fives(stones: u32) -> f32 {
    width_without_gaps(stones) + stones.div_ceil(5) as f32 * 0.25
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Footprint {
    /// The rows that come before any grid, from the top.
    pub rows: Vec<RowFootprint>,
    /// The width and height of a grid or figure after `rows`. It is always rendered whole.
    pub grid: Option<(f32, f32)>,
    /// The largest indent of any row.
    pub indent: f32,
    /// The font size of the board's numbers, in stones. The board stops shrinking when they reach
    /// the minimum font size.
    pub text_scale: f32,
}

impl Footprint {
    pub fn of(rows: impl IntoIterator<Item = RowFootprint>) -> Self {
        Self { rows: rows.into_iter().collect(), grid: None, indent: 0.0, text_scale: 0.75 }
    }

    /// The board's width and height.
    pub fn size(&self, line_length: u32) -> (f32, f32) {
        let rows = size_of_rows(&self.rows, line_length);
        let grid = self.grid.unwrap_or_default();
        ((self.indent + rows.0).max(grid.0), rows.1 + grid.1)
    }

    /// The size with the piles beside the grid, if the board has both. Each pile then takes the
    /// height of two grid rows.
    pub fn size_side_by_side(&self) -> Option<(f32, f32)> {
        let grid = self.grid.filter(|_| !self.rows.is_empty())?;
        let (piles, _) = size_of_rows(&self.rows, u32::MAX);
        Some((piles + grid.0, grid.1.max(2.0 * self.rows.len() as f32)))
    }
}

pub(crate) fn size_of_rows(rows: &[RowFootprint], line_length: u32) -> (f32, f32) {
    let sizes = rows.iter().map(|row| row.size(line_length));
    sizes.fold((0.0, 0.0), |all, row| (row.0.max(all.0), all.1 + row.1))
}
