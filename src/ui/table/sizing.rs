//! Choosing the largest stones with which the boards fit the table.

use crate::ui::boards::shape::{HEAD, RowShape, Shape};

// The size of a stone's button, in pixels.
const LARGEST: f32 = 84.0;
const LARGEST_ON_A_WALL: f32 = 260.0;
const LARGEST_WITH_BAR: f32 = 40.0;
/// A finger needs this much. Stones are smaller only where that saves scrolling.
const COMFORTABLE: f32 = 26.0;

/// Stones to a line, longest first.
const LINES: [u32; 6] = [100, 50, 35, 20, 15, 10];
/// For a screen too narrow for any of those, and for a lone pile, which is compared with no other.
const SHORTEST_LINE: u32 = 5;
/// Wrapping makes piles harder to compare, so it has to make the stones this much larger.
const WRAP_GAIN: f32 = 1.2;

/// The frame of a card in a sum, and the gap between two, in pixels as in `styles/table.css`.
const CARD_FRAME: (f32, f32) = (14.0, 10.0);
const CARD_GAP: f32 = 6.0;
pub(super) const MOST_COLUMNS: usize = 4;

/// What is to be fitted.
#[derive(Default, PartialEq)]
pub(super) struct Contents {
    pub shapes: Vec<Shape>,
    pub is_on_a_wall: bool,
    /// Then nothing is left to press or to read, and the boards may be of any size.
    pub is_over: bool,
}

/// What it is fitted to, in pixels.
pub(super) struct Space {
    pub width: f32,
    pub height: f32,
    /// The smallest type that may be set.
    pub least_text: f32,
    /// For cards in one column, in two, and so on: the height of the caption of each.
    pub captions: Vec<Vec<f32>>,
}

impl Space {
    /// The width inside a card, with `columns` of them across.
    pub fn card_width(&self, columns: usize) -> f32 {
        ((self.width + CARD_GAP) / columns as f32 - CARD_GAP - CARD_FRAME.0).floor()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fitness {
    Fits,
    /// It fits, but is too small for its numbers.
    Shrunk,
    Scrolls,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    /// The size of a stone in pixels.
    pub unit: f32,
    /// Stones to a line.
    pub line: u32,
    /// Whether piles stand beside a grid of the same board, and not above it.
    pub abreast: bool,
    /// The width inside each card of a sum, in pixels.
    pub card: f32,
    pub outcome: Fitness,
}

pub(super) fn fit(contents: &Contents, room: &Space) -> Fit {
    let text = contents.shapes.iter().map(|shape| shape.text).fold(1.0, f32::min);
    let smallest = (room.least_text / text).ceil();
    let columns = 1..=room.captions.len().max(1);
    let ways = columns.flat_map(|columns| [true, false].map(|abreast| (columns, abreast)));
    let fits = ways.filter_map(|(columns, abreast)| best_line(contents, room, columns, abreast));
    match fits.max_by_key(|fit| fit.unit as i32) {
        Some(fit) if fit.unit >= smallest => fit,
        Some(fit) if contents.is_over && fit.unit > 2.0 => Fit { outcome: Fitness::Shrunk, ..fit },
        _ => scrolling(&contents.shapes, room, smallest),
    }
}

fn best_line(contents: &Contents, room: &Space, columns: usize, abreast: bool) -> Option<Fit> {
    let Contents { shapes, is_on_a_wall, .. } = contents;
    let rows = || shapes.iter().flat_map(|shape| &shape.rows);
    let largest = match is_on_a_wall {
        _ if rows().any(|&row| row == RowShape::Bar) => LARGEST_WITH_BAR,
        true => LARGEST_ON_A_WALL,
        false => LARGEST,
    };
    let (card, height) = match room.captions.get(columns - 1) {
        None => (room.width, room.height),
        Some(captions) => {
            let framed: Vec<_> = captions.iter().map(|it| it + CARD_FRAME.1 + CARD_GAP).collect();
            (room.card_width(columns), room.height + CARD_GAP - stacked(&framed, columns))
        }
    };
    let with_line = |line| {
        let size = |shape: &Shape| {
            let size = if abreast { shape.size_abreast() } else { None };
            size.unwrap_or_else(|| shape.size(line))
        };
        let (widths, heights): (Vec<_>, Vec<_>) = shapes.iter().map(size).unzip();
        let unit = (card / greatest(&widths)).min(height / stacked(&heights, columns));
        Fit { unit: unit.min(largest).floor(), line, abreast, card, outcome: Fitness::Fits }
    };
    let is_lone = matches!(&shapes[..], [shape] if matches!(shape.rows[..], [RowShape::Pile(_)]));
    let lines = LINES.into_iter().chain(is_lone.then_some(SHORTEST_LINE));
    let lines = lines.filter(|&line| !rows().any(|row| row.is_parted_by(line)));
    lines.map(with_line).reduce(|best, next| {
        let gain = if best.unit < COMFORTABLE { 1.0 } else { WRAP_GAIN };
        if next.unit > best.unit * gain { next } else { best }
    })
}

/// The longest lines, and then the most columns, that need no scrolling sideways.
fn scrolling(shapes: &[Shape], room: &Space, smallest: f32) -> Fit {
    let across = if shapes.len() > 1 { room.card_width(1) } else { room.width };
    let ten_across = (across / RowShape::Pile(10).size(10).0).floor();
    let unit = COMFORTABLE.min(ten_across).max(smallest);
    let width = |line| shapes.iter().map(|shape| shape.size(line).0 * unit).fold(0.0, f32::max);
    let is_narrow_enough = |&line: &u32| RowShape::Pile(line).size(line).0 * unit <= across;
    let line = LINES.into_iter().find(is_narrow_enough).unwrap_or(SHORTEST_LINE);
    let widest = width(line).ceil();
    // A caption needs the width of a dozen or so letters.
    let needed = widest.max(12.0 * room.least_text);
    let cards = (1..=room.captions.len()).map(|columns| room.card_width(columns));
    let card = cards.take_while(|&card| card >= needed).last().unwrap_or(widest.max(across));
    Fit { unit, line, abreast: false, card, outcome: Fitness::Scrolls }
}

fn greatest(lengths: &[f32]) -> f32 {
    lengths.iter().copied().fold(0.0, f32::max)
}

/// The height of things set in `columns`, where each line is as tall as its tallest.
fn stacked(heights: &[f32], columns: usize) -> f32 {
    heights.chunks(columns).map(greatest).sum()
}

/// How a picture is wrapped and shrunk to fit a small box.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Miniature {
    pub line: u32,
    pub scale: f32,
}

/// The boards stand side by side, and without their numbers. `room` is in stones.
pub(super) fn thumbnail(shapes: &[Shape], room: (f32, f32)) -> Miniature {
    let miniature = |line| {
        let (mut width, mut height) = (0.0, 0f32);
        for shape in shapes {
            let size = shape.size(line);
            let has_heads = matches!(shape.rows.first(), Some(RowShape::Pile(_) | RowShape::Bar));
            width += size.0 - if has_heads { HEAD - 1.0 } else { 0.0 };
            height = height.max(size.1);
        }
        Miniature { line, scale: (room.0 / width).min(room.1 / height) }
    };
    let better = |best: Miniature, next: Miniature| {
        if next.scale > best.scale * WRAP_GAIN { next } else { best }
    };
    LINES.into_iter().map(miniature).fold(miniature(LINES[0]), better)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::property;

    #[test]
    fn piles_stay_legible_and_scroll_only_downwards_and_only_if_they_must() {
        let cases = (vec(0..=100u32, 1..12), 300..1900u16, 100..1000u16);
        property::check([cases], 512, |(piles, width, height)| {
            let shape = Shape::of(piles.into_iter().map(RowShape::Pile));
            let (width, height) = (f32::from(width), f32::from(height));
            let room = Space { width, height, least_text: 12.0, captions: Vec::new() };
            let fits = |line, unit| {
                let size = shape.size(line);
                size.0 * unit <= width + 0.01 && size.1 * unit <= height + 0.01
            };
            let chosen =
                fit(&Contents { shapes: vec![shape.clone()], ..Contents::default() }, &room);

            assert!(chosen.unit * shape.text >= room.least_text);
            assert!(shape.size(chosen.line).0 * chosen.unit <= width + 0.01);
            if chosen.outcome == Fitness::Fits {
                assert!(fits(chosen.line, chosen.unit));
            } else {
                assert!(!LINES.into_iter().any(|line| fits(line, 16.1)));
            }
        });
    }
}
