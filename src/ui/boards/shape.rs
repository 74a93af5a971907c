//! The room that a board needs. Lengths are in stones, and mirror `styles/table.css`.

/// A pile's number and count.
pub(crate) const HEAD: f32 = 2.15;
/// The height of a pile beyond that of its lines.
pub(crate) const ROW_PADDING: f32 = 0.4;
const BAR: (f32, f32) = (10.0, 2.6);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowShape {
    /// This many places, which wrap.
    Pile(u32),
    /// The same in powers of two.
    Binary(u32),
    /// Pieces whose neighbours matter, and which so stay on one line.
    Unbroken { pieces: u32, size: (f32, f32) },
    /// A pile too large to draw.
    Bar,
}

impl RowShape {
    /// The width and the height, with `line` stones to a line.
    pub fn size(self, line: u32) -> (f32, f32) {
        let height = |places: u32, line| places.max(1).div_ceil(line) as f32 + ROW_PADDING;
        match self {
            Self::Pile(places) => (HEAD + in_fives(places.min(line)), height(places, line)),
            Self::Binary(places) => {
                let line = binary_line(line);
                (HEAD + gapless(places.min(line)), height(places, line))
            }
            Self::Unbroken { size, .. } => size,
            Self::Bar => (HEAD + BAR.0, BAR.1),
        }
    }

    /// Whether lines of `line` stones would part one of its powers of two.
    pub fn is_parted_by(self, line: u32) -> bool {
        matches!(self, Self::Binary(places) if places >= 2 * binary_line(line))
    }

    pub fn pieces(self) -> u32 {
        match self {
            Self::Pile(pieces) | Self::Binary(pieces) | Self::Unbroken { pieces, .. } => pieces,
            Self::Bar => 0,
        }
    }
}

/// Groups come largest first, so lines of a power of two never part one unevenly.
pub(crate) fn binary_line(line: u32) -> u32 {
    1 << line.ilog2()
}

fn gapless(stones: u32) -> f32 {
    stones as f32 + 0.3
}

fn in_fives(stones: u32) -> f32 {
    gapless(stones) + stones.div_ceil(5) as f32 * 0.25
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    /// The board's first rows, from the top.
    pub rows: Vec<RowShape>,
    /// The width and height of a grid after those, whose rows stand in an order of their own.
    pub grid: Option<(f32, f32)>,
    /// How far its rows are indented at most.
    pub indent: f32,
    /// How large the numbers on it can be set, which limits how far it can shrink.
    pub text: f32,
}

impl Shape {
    pub fn of(rows: impl Iterator<Item = RowShape>) -> Self {
        Self { rows: rows.collect(), grid: None, indent: 0.0, text: 0.75 }
    }

    /// The width and the height, with `line` stones to a line.
    pub fn size(&self, line: u32) -> (f32, f32) {
        let rows = size_of_rows(&self.rows, line);
        let grid = self.grid.unwrap_or_default();
        ((self.indent + rows.0).max(grid.0), rows.1 + grid.1)
    }

    /// The size with the piles beside the grid, if it has both. Each is level with two of its rows.
    pub fn size_abreast(&self) -> Option<(f32, f32)> {
        let grid = self.grid.filter(|_| !self.rows.is_empty())?;
        let (piles, _) = size_of_rows(&self.rows, u32::MAX);
        Some((piles + grid.0, grid.1.max(2.0 * self.rows.len() as f32)))
    }
}

pub(crate) fn size_of_rows(rows: &[RowShape], line: u32) -> (f32, f32) {
    let sizes = rows.iter().map(|row| row.size(line));
    sizes.fold((0.0, 0.0), |all, row| (row.0.max(all.0), all.1 + row.1))
}
