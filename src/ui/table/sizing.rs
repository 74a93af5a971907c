//! Choosing the largest stones with which the boards fit the table.

use crate::ui::boards::footprint::{Footprint, HEADER_WIDTH, RowFootprint};

// The size of a stone's button, in pixels.
const MAX_UNIT: f32 = 84.0;
const MAX_UNIT_ON_PROJECTOR: f32 = 260.0;
const MAX_UNIT_WITH_BAR: f32 = 40.0;
/// A finger needs this much. Stones are smaller only where that saves scrolling.
const TOUCH_UNIT: f32 = 26.0;

/// Stones to a line, longest first.
const LINE_LENGTHS: [u32; 6] = [100, 50, 35, 20, 15, 10];
/// For a screen too narrow for any of those, and for a lone pile, which is compared with no other.
const SHORTEST_LINE: u32 = 5;
/// Wrapping makes piles harder to compare, so it has to make the stones this much larger.
const WRAP_GAIN: f32 = 1.2;

/// The frame of a card in a sum, and the gap between two, in pixels as in `styles/table.css`.
const CARD_FRAME: (f32, f32) = (14.0, 10.0);
const CARD_GAP: f32 = 6.0;
pub(super) const MAX_COLUMNS: usize = 4;

/// What is to be fitted.
#[derive(Default, PartialEq)]
pub(super) struct Contents {
    pub footprints: Vec<Footprint>,
    pub is_projector: bool,
    /// Then nothing is left to press or to read, and the boards may be of any size.
    pub is_over: bool,
}

/// What it is fitted to, in pixels.
pub(super) struct Viewport {
    pub width: f32,
    pub height: f32,
    /// The smallest type that may be set.
    pub min_font_size: f32,
    /// For cards in one column, in two, and so on: the height of the caption of each.
    pub captions: Vec<Vec<f32>>,
}

impl Viewport {
    /// The width inside a card, with `columns` of them across.
    pub fn card_width(&self, columns: usize) -> f32 {
        ((self.width + CARD_GAP) / columns as f32 - CARD_GAP - CARD_FRAME.0).floor()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FitOutcome {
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
    pub side_by_side: bool,
    /// The width inside each card of a sum, in pixels.
    pub card: f32,
    pub outcome: FitOutcome,
}

pub(super) fn fit(contents: &Contents, viewport: &Viewport) -> Fit {
    let text = contents.footprints.iter().map(|footprint| footprint.text_scale).fold(1.0, f32::min);
    let smallest = (viewport.min_font_size / text).ceil();
    let columns = 1..=viewport.captions.len().max(1);
    let arrangements =
        columns.flat_map(|columns| [true, false].map(|side_by_side| (columns, side_by_side)));
    let fits = arrangements
        .filter_map(|(columns, side_by_side)| best_line(contents, viewport, columns, side_by_side));
    match fits.max_by_key(|fit| fit.unit as i32) {
        Some(fit) if fit.unit >= smallest => fit,
        Some(fit) if contents.is_over && fit.unit > 2.0 => {
            Fit { outcome: FitOutcome::Shrunk, ..fit }
        }
        _ => scrolling(&contents.footprints, viewport, smallest),
    }
}

fn best_line(
    contents: &Contents,
    viewport: &Viewport,
    columns: usize,
    side_by_side: bool,
) -> Option<Fit> {
    let Contents { footprints, is_projector, .. } = contents;
    let rows = || footprints.iter().flat_map(|footprint| &footprint.rows);
    let largest = match is_projector {
        _ if rows().any(|&row| row == RowFootprint::Bar) => MAX_UNIT_WITH_BAR,
        true => MAX_UNIT_ON_PROJECTOR,
        false => MAX_UNIT,
    };
    let (card, height) = match viewport.captions.get(columns - 1) {
        None => (viewport.width, viewport.height),
        Some(captions) => {
            let framed: Vec<_> = captions.iter().map(|it| it + CARD_FRAME.1 + CARD_GAP).collect();
            (
                viewport.card_width(columns),
                viewport.height + CARD_GAP - total_height(&framed, columns),
            )
        }
    };
    let with_line = |line| {
        let size = |footprint: &Footprint| {
            let size = if side_by_side { footprint.size_side_by_side() } else { None };
            size.unwrap_or_else(|| footprint.size(line))
        };
        let (widths, heights): (Vec<_>, Vec<_>) = footprints.iter().map(size).unzip();
        let unit = (card / max_of(&widths)).min(height / total_height(&heights, columns));
        Fit { unit: unit.min(largest).floor(), line, side_by_side, card, outcome: FitOutcome::Fits }
    };
    let is_lone = matches!(&footprints[..], [footprint] if matches!(footprint.rows[..], [RowFootprint::Pile(_)]));
    let lines = LINE_LENGTHS.into_iter().chain(is_lone.then_some(SHORTEST_LINE));
    let lines = lines.filter(|&line| !rows().any(|row| row.is_split_by(line)));
    lines.map(with_line).reduce(|best, next| {
        let gain = if best.unit < TOUCH_UNIT { 1.0 } else { WRAP_GAIN };
        if next.unit > best.unit * gain { next } else { best }
    })
}

/// The longest lines, and then the most columns, that need no scrolling sideways.
fn scrolling(footprints: &[Footprint], viewport: &Viewport, smallest: f32) -> Fit {
    let across = if footprints.len() > 1 { viewport.card_width(1) } else { viewport.width };
    let ten_across = (across / RowFootprint::Pile(10).size(10).0).floor();
    let unit = TOUCH_UNIT.min(ten_across).max(smallest);
    let width =
        |line| footprints.iter().map(|footprint| footprint.size(line).0 * unit).fold(0.0, f32::max);
    let is_narrow_enough = |&line: &u32| RowFootprint::Pile(line).size(line).0 * unit <= across;
    let line = LINE_LENGTHS.into_iter().find(is_narrow_enough).unwrap_or(SHORTEST_LINE);
    let widest = width(line).ceil();
    // A caption needs the width of a dozen or so letters.
    let needed = widest.max(12.0 * viewport.min_font_size);
    let cards = (1..=viewport.captions.len()).map(|columns| viewport.card_width(columns));
    let card = cards.take_while(|&card| card >= needed).last().unwrap_or(widest.max(across));
    Fit { unit, line, side_by_side: false, card, outcome: FitOutcome::Scrolls }
}

fn max_of(lengths: &[f32]) -> f32 {
    lengths.iter().copied().fold(0.0, f32::max)
}

/// The height of things set in `columns`, where each line is as tall as its tallest.
fn total_height(heights: &[f32], columns: usize) -> f32 {
    heights.chunks(columns).map(max_of).sum()
}

/// How a picture is wrapped and shrunk to fit a small box.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ThumbnailFit {
    pub line: u32,
    pub scale: f32,
}

/// The boards stand side by side, and without their numbers. `room` is in stones.
pub(super) fn thumbnail(footprints: &[Footprint], viewport: (f32, f32)) -> ThumbnailFit {
    let fit_with_line = |line| {
        let (mut width, mut height) = (0.0, 0f32);
        for footprint in footprints {
            let size = footprint.size(line);
            let has_heads =
                matches!(footprint.rows.first(), Some(RowFootprint::Pile(_) | RowFootprint::Bar));
            width += size.0 - if has_heads { HEADER_WIDTH - 1.0 } else { 0.0 };
            height = height.max(size.1);
        }
        ThumbnailFit { line, scale: (viewport.0 / width).min(viewport.1 / height) }
    };
    let better = |best: ThumbnailFit, next: ThumbnailFit| {
        if next.scale > best.scale * WRAP_GAIN { next } else { best }
    };
    LINE_LENGTHS.into_iter().map(fit_with_line).fold(fit_with_line(LINE_LENGTHS[0]), better)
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
            let footprint = Footprint::of(piles.into_iter().map(RowFootprint::Pile));
            let (width, height) = (f32::from(width), f32::from(height));
            let viewport = Viewport { width, height, min_font_size: 12.0, captions: Vec::new() };
            let fits = |line, unit| {
                let size = footprint.size(line);
                size.0 * unit <= width + 0.01 && size.1 * unit <= height + 0.01
            };
            let chosen = fit(
                &Contents { footprints: vec![footprint.clone()], ..Contents::default() },
                &viewport,
            );

            assert!(chosen.unit * footprint.text_scale >= viewport.min_font_size);
            assert!(footprint.size(chosen.line).0 * chosen.unit <= width + 0.01);
            if chosen.outcome == FitOutcome::Fits {
                assert!(fits(chosen.line, chosen.unit));
            } else {
                assert!(!LINE_LENGTHS.into_iter().any(|line| fits(line, 16.1)));
            }
        });
    }
}
