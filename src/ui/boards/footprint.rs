//! The room that a board needs. Lengths are in stones, and mirror `styles/table.css`.

/// A pile's number and count.
pub(crate) const HEADER_WIDTH: f32 = 2.15;
/// The height of a pile beyond that of its lines.
pub(crate) const ROW_PADDING: f32 = 0.4;
const BAR_SIZE: (f32, f32) = (10.0, 2.6);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowFootprint {
    /// This many places, which wrap.
    Pile(u32),
    /// The same in powers of two.
    Binary(u32),
    /// Pieces whose neighbours matter, and which so stay on one line.
    Unbroken { pieces: u32, size: (f32, f32) },
    /// A pile too large to draw.
    Bar,
}

impl RowFootprint {
    /// The width and the height, with `line` stones to a line.
    pub fn size(self, line_length: u32) -> (f32, f32) {
        let height =
            |slots: u32, line_length| slots.max(1).div_ceil(line_length) as f32 + ROW_PADDING;
        match self {
            Self::Pile(slots) => {
                (HEADER_WIDTH + width_in_fives(slots.min(line_length)), height(slots, line_length))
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

    /// Whether lines of `line` stones would part one of its powers of two.
    pub fn is_split_by(self, line_length: u32) -> bool {
        matches!(self, Self::Binary(slots) if slots >= 2 * binary_line_length(line_length))
    }

    pub fn pieces(self) -> u32 {
        match self {
            Self::Pile(pieces) | Self::Binary(pieces) | Self::Unbroken { pieces, .. } => pieces,
            Self::Bar => 0,
        }
    }
}

/// Groups come largest first, so lines of a power of two never part one unevenly.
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
    /// The board's first rows, from the top.
    pub rows: Vec<RowFootprint>,
    /// The width and height of a grid after those, whose rows stand in an order of their own.
    pub grid: Option<(f32, f32)>,
    /// How far its rows are indented at most.
    pub indent: f32,
    /// How large the numbers on it can be set, which limits how far it can shrink.
    pub text_scale: f32,
}

impl Footprint {
    pub fn of(rows: impl IntoIterator<Item = RowFootprint>) -> Self {
        Self { rows: rows.into_iter().collect(), grid: None, indent: 0.0, text_scale: 0.75 }
    }

    /// The width and the height, with `line` stones to a line.
    pub fn size(&self, line_length: u32) -> (f32, f32) {
        let rows = size_of_rows(&self.rows, line_length);
        let grid = self.grid.unwrap_or_default();
        ((self.indent + rows.0).max(grid.0), rows.1 + grid.1)
    }

    /// The size with the piles beside the grid, if it has both. Each is level with two of its rows.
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
