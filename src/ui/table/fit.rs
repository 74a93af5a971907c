//! Choosing the largest stones with which the boards fit the table.
//!
//! Lengths are in stones unless they say pixels, and mirror `styles/table.css`.

use std::ops::RangeInclusive;

use crate::ui::boards::scene::Shape;

/// The sizes of a stone's button, in pixels. The stone is drawn a little smaller, and must be
/// 24 px on a phone.
const ON_A_DESK: (u32, u32) = (26, 84);
const ON_A_WALL: (u32, u32) = (24, 260);
/// On a wall, stones shrink as far as this before the table scrolls.
const SQUEEZED: u32 = 18;
const LARGEST_WITH_BAR: u32 = 40;
/// Stones to a line, longest first.
const LINES: [u32; 5] = [50, 35, 20, 15, 10];
/// For a screen too narrow for any of those.
const SHORTEST_LINE: u32 = 5;
/// Wrapping makes piles harder to compare, so it has to make the stones this much larger.
const WRAP_GAIN: f32 = 1.3;
/// From the back of a room, size counts for more.
const WRAP_GAIN_ON_A_WALL: f32 = 1.2;
const HEAD: f32 = 2.15;
const ROW_PADDING: f32 = 0.5;
const BAR: (f32, f32) = (10.0, 2.6);
/// The frame and the title of a board in a sum, in pixels.
const CARD: (f32, f32) = (28.0, 96.0);
const NARROWEST_CARD: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    /// The size of a stone in pixels.
    pub unit: u32,
    /// Stones to a line.
    pub line: u32,
    /// Whether piles stand beside a grid of the same board, and not above it.
    pub beside: bool,
    pub scrolls: bool,
}

/// `room` is in pixels. If nothing fits, the table scrolls.
pub(super) fn fit(shapes: &[Shape], room: (f32, f32), huge: bool) -> Fit {
    let (smallest, largest) = if huge { ON_A_WALL } else { ON_A_DESK };
    let has_bar = shapes.iter().any(|shape| shape.piles.contains(&None));
    let largest = if has_bar { LARGEST_WITH_BAR } else { largest };
    let best =
        |units| best(shapes, room, units, if huge { WRAP_GAIN_ON_A_WALL } else { WRAP_GAIN });
    let squeezed = || huge.then(|| best(SQUEEZED..=smallest)).flatten();
    best(smallest..=largest).or_else(squeezed).unwrap_or_else(|| {
        let narrow_enough = |&line: &u32| (HEAD + line_width(line)) * smallest as f32 <= room.0;
        Fit {
            unit: smallest,
            line: LINES.into_iter().find(narrow_enough).unwrap_or(SHORTEST_LINE),
            beside: false,
            scrolls: true,
        }
    })
}

fn best(
    shapes: &[Shape],
    room: (f32, f32),
    units: RangeInclusive<u32>,
    wrap_gain: f32,
) -> Option<Fit> {
    let fits = |fit: &Fit| {
        let (width, height) = extent(shapes, *fit, room.0);
        width <= room.0 && height <= room.1
    };
    let largest = |(line, beside)| {
        units.clone().rev().map(|unit| Fit { unit, line, beside, scrolls: false }).find(fits)
    };
    let better = |best: Fit, next: Fit| {
        if next.unit as f32 > best.unit as f32 * wrap_gain { next } else { best }
    };
    let arranged =
        |beside| LINES.into_iter().filter_map(|line| largest((line, beside))).reduce(better);
    let beside = shapes.iter().any(has_piles_and_grid).then(|| arranged(true)).flatten();
    beside.into_iter().chain(arranged(false)).max_by_key(|fit| fit.unit)
}

/// How a picture is wrapped and shrunk to fit a small box.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shrunk {
    pub line: u32,
    pub scale: f32,
}

/// The boards stand side by side, and without their numbers. `room` is in stones.
pub(super) fn thumbnail(shapes: &[Shape], room: (f32, f32)) -> Shrunk {
    let shrunk = |line| {
        let (mut width, mut height) = (0.0, 0f32);
        for shape in shapes {
            let size = size(shape, Fit { unit: 1, line, beside: false, scrolls: false });
            width += size.0 - if shape.piles.is_empty() { 0.0 } else { HEAD - 1.0 };
            height = height.max(size.1);
        }
        Shrunk { line, scale: (room.0 / width).min(room.1 / height).min(1.0) }
    };
    let better =
        |best: Shrunk, next: Shrunk| if next.scale > best.scale * WRAP_GAIN { next } else { best };
    LINES.into_iter().map(shrunk).fold(shrunk(LINES[0]), better)
}

fn has_piles_and_grid(shape: &Shape) -> bool {
    shape.fixed.0 > 0.0 && !shape.piles.is_empty()
}

/// Stones come in fives, with a gap after each five.
fn line_width(stones: u32) -> f32 {
    gapless_width(stones) + stones.div_ceil(5) as f32 * 0.25
}

fn gapless_width(stones: u32) -> f32 {
    stones as f32 + 0.3
}

/// The most pixels that the boards take, laid out like words in lines of `room` pixels.
fn extent(shapes: &[Shape], fit: Fit, room: f32) -> (f32, f32) {
    let (mut lines, mut across, mut widest, mut tallest) = (1.0, 0f32, 0f32, 0f32);
    for shape in shapes {
        let (width, height) = size(shape, fit);
        let (mut width, mut height) = (width * fit.unit as f32, height * fit.unit as f32);
        if shapes.len() > 1 {
            (width, height) = (width.max(NARROWEST_CARD) + CARD.0, height + CARD.1);
        }
        if across > 0.0 && across + width > room {
            (lines, across) = (lines + 1.0, 0.0);
        }
        across += width;
        (widest, tallest) = (widest.max(across), tallest.max(height));
    }
    (widest, lines * tallest)
}

/// Groups come largest first, so lines of a power of two never part one unevenly.
pub(super) fn binary_line(line: u32) -> u32 {
    1 << line.ilog2()
}

fn size(shape: &Shape, fit: Fit) -> (f32, f32) {
    if fit.beside && has_piles_and_grid(shape) {
        // Each pile is on one line, level with two rows of the grid.
        let longest = shape.piles.iter().flatten().copied().max().unwrap_or(0);
        let height = shape.fixed.1.max(2.0 * shape.piles.len() as f32);
        return (HEAD + line_width(longest) + shape.fixed.0, height);
    }
    let line = if shape.binary { binary_line(fit.line) } else { fit.line };
    // Powers of two are told apart by their bands, and need no gaps.
    let width_of = if shape.binary { gapless_width } else { line_width };
    shape.piles.iter().fold(shape.fixed, |(width, height), places| {
        let row = places.map_or(BAR, |places| {
            (width_of(places.min(line)), places.max(1).div_ceil(line) as f32 + ROW_PADDING)
        });
        (width.max(HEAD + row.0), height + row.1)
    })
}
