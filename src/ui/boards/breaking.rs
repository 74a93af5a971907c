//! The board of Kayles and the other games that break rows into heaps. The player presses the first
//! skittle to knock down, then the last.

use std::ops::Range;

use super::{
    footprint::{HEADER_WIDTH, ROW_PADDING},
    prelude::*,
};
use crate::games::{
    Breaking, Kind, Ruleset,
    breaking::{Cut, Leaving},
};

/// The part of the game that one board row shows. It is a whole row of the starting position or, if
/// that is too long to show, a single heap from it.
struct Segment {
    row: usize,
    /// Where the segment begins in its row.
    offset: u32,
    length: u32,
    /// The indexes of the heaps in the segment.
    heaps: Range<usize>,
}

fn segments(game: &Breaking) -> Vec<Segment> {
    let places = game.places();
    let mut segments: Vec<Segment> = Vec::new();
    for (heap, (&(row, offset), &size)) in places.heaps.iter().zip(game.heaps()).enumerate() {
        let length = places.row_lengths[row];
        match segments.last_mut() {
            _ if length > MAX_DRAWN && size == 0 => {}
            _ if length > MAX_DRAWN => {
                segments.push(Segment { row, offset, length: size, heaps: heap..heap + 1 })
            }
            Some(segment) if segment.row == row => segment.heaps.end = heap + 1,
            _ => segments.push(Segment { row, offset: 0, length, heaps: heap..heap + 1 }),
        }
    }
    segments
}

impl Segment {
    /// The heap that has a piece at `place`, and the piece's index within that heap.
    fn locate(&self, game: &Breaking, slot: usize) -> Option<(usize, u32)> {
        self.heaps.clone().find_map(|heap| {
            let index_in_heap =
                (self.offset + slot as u32).checked_sub(game.places().heaps[heap].1)?;
            (index_in_heap < game.heaps()[heap]).then_some((heap, index_in_heap))
        })
    }
}

fn has_skittles(game: &Breaking) -> bool {
    game.kind() != Kind::Grundy
}

fn piece_kind(game: &Breaking) -> PieceKind {
    if has_skittles(game) { PieceKind::Skittle } else { PieceKind::Stone }
}

/// Whether a move may split a heap without taking anything. That leaves no gap, so the heaps are
/// outlined instead.
fn can_split_without_taking(game: &Breaking) -> bool {
    game.code().allows(0, Leaving::TwoHeaps)
}

/// The cut made by pressing the pieces `first` and `second` of one heap.
fn cut_between(game: &Breaking, heap: usize, first: u32, second: u32) -> Cut {
    match first.checked_sub(second) {
        Some(1) if can_split_without_taking(game) => Cut { heap, take: 0, left: first },
        _ => Cut { heap, take: first.abs_diff(second) + 1, left: first.min(second) },
    }
}

/// The legal cuts that begin with a press at `first`. If the game allows only one size of take,
/// that press is the whole move: the cut that starts there, or else the one that ends there.
fn cuts_from(game: &Breaking, heap: usize, first: u32) -> Vec<Cut> {
    let max_take = game.code().most_taken();
    let legal =
        |second| Some(cut_between(game, heap, first, second)).filter(|cut| game.check(cut).is_ok());
    if game.code().takes().nth(1).is_some() {
        return (first.saturating_sub(max_take)..first + max_take).filter_map(legal).collect();
    }
    let ends = [
        (first + max_take).checked_sub(1),
        (first + 1).checked_sub(max_take).filter(|_| max_take > 1),
    ];
    ends.into_iter().flatten().find_map(legal).into_iter().collect()
}

fn piece(
    game: &Breaking,
    ctx: &RenderContext<'_, Breaking>,
    segment: &Segment,
    (index, slot): Coords,
) -> Piece {
    let (lang, kind) = (ctx.lang, piece_kind(game));
    let Some((heap, index_in_heap)) = segment.locate(game, slot) else {
        let was_taken = ctx.last_move.is_some_and(|(before, cut)| {
            let (row, offset) = before.places().heaps[cut.heap];
            row == segment.row
                && (offset + cut.left..offset + cut.left + cut.take)
                    .contains(&(segment.offset + slot as u32))
        });
        return if was_taken {
            Piece::new(PieceKind::Skittle).with(Modifier::Gone)
        } else {
            Piece::new(PieceKind::EmptySlot).with(Modifier::Spot)
        };
    };
    // A cut that takes nothing is previewed by lifting the pieces that it would split off.
    let is_lifted = |cut: &Cut| {
        cut.heap == heap
            && index_in_heap >= cut.left
            && (cut.take == 0 || index_in_heap < cut.left + cut.take)
    };
    let mut piece = Piece::new(kind).with_if(
        Modifier::Lifted,
        ctx.preview.is_some_and(is_lifted) || ctx.anchor == Some((index, slot)),
    );
    if can_split_without_taking(game) {
        let size = game.heaps()[heap];
        piece = piece.with(Modifier::Banded).with_if(Modifier::BandEnd, index_in_heap + 1 == size);
        piece =
            if index_in_heap == 0 { piece.with(Modifier::BandStart).badge(size) } else { piece };
    } else {
        piece = piece.badge(segment.offset + slot as u32 + 1);
    }

    let anchor = ctx
        .anchor
        .filter(|anchor| anchor.0 == index)
        .and_then(|anchor| segment.locate(game, anchor.1));
    let second = anchor
        .filter(|anchor| anchor.0 == heap)
        .map(|(_, first)| cut_between(game, heap, first, index_in_heap));
    let second = second.filter(|cut| game.check(cut).is_ok());
    let cuts = second.map_or_else(|| cuts_from(game, heap, index_in_heap), |cut| vec![cut]);
    let label = match &cuts[..] {
        [] => return piece.with_if(Modifier::Fixed, !can_split_without_taking(game)),
        [only] => game.describe_move(only, lang),
        _ => lang.skittle(segment.offset + slot as u32 + 1, segment.row + 1),
    };
    let wins =
        |cut: &Cut| ctx.winning.contains(&cut) && (cuts.len() == 1 || cut.left == index_in_heap);
    piece
        .button(label)
        .with_if(Modifier::Offered, second.is_some())
        .winning((second.is_some() || ctx.anchor.is_none()) && cuts.iter().any(wins), lang)
}

fn number_form(game: &Breaking, heap: usize, lang: Lang) -> NumberForm {
    let (mut prefix, mut fields) = (vec![heap as u32 + 1], Vec::new());
    match game.code().takes().collect::<Vec<_>>()[..] {
        [only] => prefix.push(only),
        _ => fields.push((lang.how_many_to_take().into(), lang.take_word().into())),
    }
    fields.push((lang.how_many_to_the_left().into(), lang.left_word().into()));
    NumberForm { prefix, fields, button: lang.confirm() }
}

/// The number of the row that `cut` is in, and the size of its heap.
fn row_and_size(game: &Breaking, cut: &Cut) -> (usize, u32) {
    (game.places().heaps[cut.heap].0 + 1, game.heaps()[cut.heap])
}

/// The numbers of the skittles that `cut` takes, such as "3" or "3–4".
fn numbers_taken(game: &Breaking, cut: &Cut) -> String {
    let first = game.places().heaps[cut.heap].1 + cut.left + 1;
    match cut.take {
        1 => first.to_string(),
        take => format!("{first}–{}", first + take - 1),
    }
}

impl PlayableBoard for Breaking {
    fn footprint(&self, _: &Self, _: bool) -> Footprint {
        let (width, text_scale) = if has_skittles(self) { (0.8, 0.5) } else { (1.0, 0.75) };
        let row = |segment: &Segment| match segment.length {
            pieces @ ..=MAX_DRAWN => RowFootprint::Unbroken {
                pieces,
                size: (HEADER_WIDTH + pieces as f32 * width, 1.0 + ROW_PADDING),
            },
            _ => RowFootprint::Bar,
        };
        Footprint { text_scale, ..Footprint::of(segments(self).iter().map(row)) }
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let build_row = |index: usize, segment: &Segment| {
            let sizes = &self.heaps()[segment.heaps.clone()];
            let label = ctx.lang.row_of(segment.row + 1, ctx.lang.list(sizes));
            let row = Row {
                kind: if has_skittles(self) { RowKind::Skittles } else { RowKind::UnbrokenStones },
                number: Some(segment.row + 1),
                count: Some(sizes.iter().sum()),
                label,
                ..Row::default()
            };
            if segment.length > MAX_DRAWN {
                let form = Some(number_form(self, segment.heaps.start, ctx.lang));
                return Row { bar_max: Some(self.places().row_lengths[segment.row]), form, ..row };
            }
            Row {
                pieces: (0..segment.length as usize)
                    .map(|slot| piece(self, ctx, segment, (index, slot)))
                    .collect(),
                ..row
            }
        };
        let row = |(index, segment)| ctx.row_if_needed(index, || build_row(index, segment).into());
        segments(self).iter().enumerate().map(row).collect()
    }

    fn row_of(&self, cut: &Cut) -> usize {
        segments(self).partition_point(|segment| segment.heaps.end <= cut.heap)
    }

    fn press(&self, draft: &Draft<Cut>, coords: Coords) -> Draft<Cut> {
        let segments = segments(self);
        let at = |(segment, slot): Coords| segments.get(segment)?.locate(self, slot);
        let Some((heap, index_in_heap)) = at(coords) else { return Draft::EMPTY };
        let first = draft.anchor.and_then(at).filter(|first| first.0 == heap);
        match first.map(|(_, first)| cut_between(self, heap, first, index_in_heap)) {
            Some(cut) if self.check(&cut).is_ok() => Draft { mv: Some(cut), ..*draft },
            _ if draft.anchor == Some(coords) => Draft::EMPTY,
            _ => match cuts_from(self, heap, index_in_heap)[..] {
                [only] => Draft::of(only),
                _ => Draft::anchored(coords),
            },
        }
    }

    fn describe_move(&self, cut: &Cut, lang: Lang) -> String {
        let (row, size) = row_and_size(self, cut);
        match cut.take {
            0 => lang.split_into(size, row, cut.left, size - cut.left),
            _ => lang.knock_down(numbers_taken(self, cut), row),
        }
    }

    fn describe_played(&self, cut: &Cut, who: Who, lang: Lang) -> String {
        let (row, size) = row_and_size(self, cut);
        match cut.take {
            0 => lang.did_split_into(who, size, row, cut.left, size - cut.left),
            _ => lang.knocked_down(who, numbers_taken(self, cut), row),
        }
    }

    fn taken(&self, cut: &Cut) -> Option<(PieceKind, u32)> {
        (cut.take > 0).then_some((PieceKind::Skittle, cut.take))
    }
}

impl Board for Breaking {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        match (self.code().most_taken(), can_split_without_taking(self)) {
            (0, _) => [lang.split_prompt(); 2],
            (_, false) => [lang.skittle_prompt(), lang.skittle_next()],
            (_, true) => [lang.skittle_prompt(), lang.skittle_next_or_split()],
        }
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let (kind, code) = (self.kind(), self.code().clone());
        let build =
            editing.on_edit(move |heaps: Vec<u32>| Self::new(kind, Some(code.clone()), &heaps));
        let piece = piece_kind(self);
        PileEditor { piece, ..PileEditor::new(editing, self.heaps(), self.code().heaps(), build) }
            .html()
    }

    fn part_name(&self, heap: usize, lang: Lang) -> Option<String> {
        Some(lang.heap_in_row(self.heaps()[heap], self.places().heaps[heap].0 + 1))
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        (self.kind() == Kind::Octal).then(|| lang.code_rule(self.code()))
    }
}
