//! Chooses the stone size, line length and column count that best fit the boards to the viewport.

use crate::ui::boards::footprint::{Footprint, HEADER_WIDTH, RowFootprint};

// A unit is the size of one stone's button, in pixels.
const MAX_UNIT: f32 = 84.0;
const MAX_UNIT_ON_PROJECTOR: f32 = 260.0;
const MAX_UNIT_WITH_BAR: f32 = 40.0;
/// The smallest comfortable touch target. Stones are smaller only if that avoids scrolling.
const TOUCH_UNIT: f32 = 26.0;

/// The numbers of stones per line to try, longest first.
const LINE_LENGTHS: [u32; 6] = [100, 50, 35, 20, 15, 10];
/// The line length for very narrow screens. It is also tried for a single pile, since no other pile
/// has to be compared with it.
const SHORTEST_LINE: u32 = 5;
/// Wrapping makes piles harder to compare, so it must enlarge the stones by this factor.
const WRAP_GAIN: f32 = 1.2;

/// Each game of a sum is on a card. This is the card's border and padding, in pixels as in
/// `styles/table.css`.
const CARD_FRAME: (f32, f32) = (14.0, 10.0);
const CARD_GAP: f32 = 6.0;
pub(super) const MAX_COLUMNS: usize = 4;

/// The boards to fit.
#[derive(Default, PartialEq)]
pub(super) struct Contents {
    pub footprints: Vec<Footprint>,
    pub is_projector: bool,
    /// When the game is over nothing has to be pressed or read, so the boards may shrink further.
    pub is_over: bool,
}

/// The available space, in pixels.
pub(super) struct Viewport {
    pub width: f32,
    pub height: f32,
    pub min_font_size: f32,
    /// `captions[n][i]` is the height of card `i`'s caption when the cards are in `n + 1` columns.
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
    /// The boards fit, but their numbers would be too small to read.
    Shrunk,
    Scrolls,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    /// The size of a stone in pixels.
    pub unit: f32,
    /// The number of stones per line.
    pub line_length: u32,
    /// Whether a board's piles are beside its grid rather than above it.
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

/// The best fit for one arrangement of the boards, over all line lengths.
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
    let with_line = |line_length| {
        let size = |footprint: &Footprint| {
            let size = if side_by_side { footprint.size_side_by_side() } else { None };
            size.unwrap_or_else(|| footprint.size(line_length))
        };
        let (widths, heights): (Vec<_>, Vec<_>) = footprints.iter().map(size).unzip();
        let unit = (card / max_of(&widths)).min(height / total_height(&heights, columns));
        Fit {
            unit: unit.min(largest).floor(),
            line_length,
            side_by_side,
            card,
            outcome: FitOutcome::Fits,
        }
    };
    let is_lone = matches!(&footprints[..], [footprint] if matches!(footprint.rows[..], [RowFootprint::Pile(_) | RowFootprint::Step(_)]));
    let lines = LINE_LENGTHS.into_iter().chain(is_lone.then_some(SHORTEST_LINE));
    let lines = lines.filter(|&line_length| !rows().any(|row| row.is_split_by(line_length)));
    lines.map(with_line).reduce(|best, next| {
        let gain = if best.unit < TOUCH_UNIT { 1.0 } else { WRAP_GAIN };
        if next.unit > best.unit * gain { next } else { best }
    })
}

/// The fit for boards that must scroll: the longest lines, and then the most columns, that avoid
/// scrolling sideways.
fn scrolling(footprints: &[Footprint], viewport: &Viewport, smallest: f32) -> Fit {
    let across = if footprints.len() > 1 { viewport.card_width(1) } else { viewport.width };
    let indent = footprints.iter().map(|footprint| footprint.indent).fold(0.0, f32::max);
    let line_width = |line_length| indent + RowFootprint::Pile(line_length).size(line_length).0;
    let ten_across = (across / line_width(10)).floor();
    let unit = TOUCH_UNIT.min(ten_across).max(smallest);
    let width = |line_length| {
        footprints.iter().map(|footprint| footprint.size(line_length).0 * unit).fold(0.0, f32::max)
    };
    let is_narrow_enough = |&line_length: &u32| line_width(line_length) * unit <= across;
    let line_length = LINE_LENGTHS.into_iter().find(is_narrow_enough).unwrap_or(SHORTEST_LINE);
    let widest = width(line_length).ceil();
    // A caption needs the width of a dozen or so letters.
    let needed = widest.max(12.0 * viewport.min_font_size);
    let cards = (1..=viewport.captions.len()).map(|columns| viewport.card_width(columns));
    let card = cards.take_while(|&card| card >= needed).last().unwrap_or(widest.max(across));
    Fit { unit, line_length, side_by_side: false, card, outcome: FitOutcome::Scrolls }
}

fn max_of(lengths: &[f32]) -> f32 {
    lengths.iter().copied().fold(0.0, f32::max)
}

/// The total height of items in `columns` columns, where each row is as tall as its tallest item.
fn total_height(heights: &[f32], columns: usize) -> f32 {
    heights.chunks(columns).map(max_of).sum()
}

/// How a picture is wrapped and shrunk to fit a small box.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ThumbnailFit {
    pub line_length: u32,
    pub scale: f32,
}

/// Fits the boards side by side, without their row headers. `viewport` is in stones.
pub(super) fn thumbnail(footprints: &[Footprint], viewport: (f32, f32)) -> ThumbnailFit {
    let fit_with_line = |line_length| {
        let (mut width, mut height) = (0.0, 0f32);
        for footprint in footprints {
            let size = footprint.size(line_length);
            let has_heads = matches!(
                footprint.rows.first(),
                Some(RowFootprint::Pile(_) | RowFootprint::Step(_) | RowFootprint::Bar)
            );
            width += size.0 - if has_heads { HEADER_WIDTH - 1.0 } else { 0.0 };
            height = height.max(size.1);
        }
        ThumbnailFit { line_length, scale: (viewport.0 / width).min(viewport.1 / height) }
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
            let fits = |line_length, unit| {
                let size = footprint.size(line_length);
                size.0 * unit <= width + 0.01 && size.1 * unit <= height + 0.01
            };
            let chosen = fit(
                &Contents { footprints: vec![footprint.clone()], ..Contents::default() },
                &viewport,
            );

            assert!(chosen.unit * footprint.text_scale >= viewport.min_font_size);
            assert!(footprint.size(chosen.line_length).0 * chosen.unit <= width + 0.01);
            if chosen.outcome == FitOutcome::Fits {
                assert!(fits(chosen.line_length, chosen.unit));
            } else {
                assert!(!LINE_LENGTHS.into_iter().any(|line_length| fits(line_length, 16.1)));
            }
        });
    }
}
