//! Rows of skittles with gaps: choose the first to knock down, then the last.

use std::{ops::Range, rc::Rc};

use yew::prelude::*;

use super::{
    Board,
    editors::{Editing, PileEditor},
    scene::{Cell, Draft, Entry, Look, MOST_DRAWN, Piece, Row},
    shape::{HEAD, ROW_PADDING, RowShape, Shape},
};
use crate::{
    games::{
        Breaking, Kind, Ruleset,
        breaking::{Cut, Leaving},
    },
    ui::text::{Lang, Who},
};

/// What is drawn as one row: a whole row of the start, or one heap of a row too long for that.
struct Line {
    row: usize,
    from: u32,
    length: u32,
    /// The heaps that stand in it.
    heaps: Range<usize>,
}

fn lines(game: &Breaking) -> Vec<Line> {
    let places = game.places();
    let mut lines: Vec<Line> = Vec::new();
    for (heap, (&(row, offset), &size)) in places.heaps.iter().zip(game.heaps()).enumerate() {
        let length = places.row_lengths[row];
        match lines.last_mut() {
            _ if length > MOST_DRAWN && size == 0 => {}
            _ if length > MOST_DRAWN => {
                lines.push(Line { row, from: offset, length: size, heaps: heap..heap + 1 })
            }
            Some(line) if line.row == row => line.heaps.end = heap + 1,
            _ => lines.push(Line { row, from: 0, length, heaps: heap..heap + 1 }),
        }
    }
    lines
}

impl Line {
    /// The heap that stands at `place`, and how many of it stand before.
    fn piece(&self, game: &Breaking, place: usize) -> Option<(usize, u32)> {
        self.heaps.clone().find_map(|heap| {
            let within = (self.from + place as u32).checked_sub(game.places().heaps[heap].1)?;
            (within < game.heaps()[heap]).then_some((heap, within))
        })
    }
}

fn has_skittles(game: &Breaking) -> bool {
    game.kind() != Kind::Grundy
}

/// Whether heaps can break with nothing taken, which leaves no gap to tell them apart by.
fn splits_whole(game: &Breaking) -> bool {
    game.code().allows(0, Leaving::TwoHeaps)
}

/// The cut that a first and a second press in one heap stand for.
fn cut_between(game: &Breaking, heap: usize, first: u32, second: u32) -> Cut {
    match first.checked_sub(second) {
        Some(1) if splits_whole(game) => Cut { heap, take: 0, left: first },
        _ => Cut { heap, take: first.abs_diff(second) + 1, left: first.min(second) },
    }
}

/// The cuts that can begin with a press at `first`. With only one size of take, that press is the
/// whole move: the cut that starts there, or else the one that ends there.
fn cuts_from(game: &Breaking, heap: usize, first: u32) -> Vec<Cut> {
    let reach = game.code().most_taken();
    let legal =
        |second| Some(cut_between(game, heap, first, second)).filter(|cut| game.check(cut).is_ok());
    if game.code().takes().nth(1).is_some() {
        return (first.saturating_sub(reach)..first + reach).filter_map(legal).collect();
    }
    let ends =
        [(first + reach).checked_sub(1), (first + 1).checked_sub(reach).filter(|_| reach > 1)];
    ends.into_iter().flatten().find_map(legal).into_iter().collect()
}

fn piece(game: &Breaking, look: &Look<'_, Breaking>, line: &Line, (index, place): Cell) -> Piece {
    let (lang, class) = (look.lang, if has_skittles(game) { "skittle" } else { "stone" });
    let Some((heap, within)) = line.piece(game, place) else {
        let was_taken = look.last.is_some_and(|(before, cut)| {
            let (row, offset) = before.places().heaps[cut.heap];
            row == line.row
                && (offset + cut.left..offset + cut.left + cut.take)
                    .contains(&(line.from + place as u32))
        });
        return Piece::new(if was_taken { "skittle gone" } else { "place spot" });
    };
    // A cut that takes nothing is shown by lifting what it would break off.
    let is_lifted = |cut: &Cut| {
        cut.heap == heap && within >= cut.left && (cut.take == 0 || within < cut.left + cut.take)
    };
    let mut piece = Piece::new(class)
        .mark("lifted", look.shown.is_some_and(is_lifted) || look.anchor == Some((index, place)));
    if splits_whole(game) {
        let size = game.heaps()[heap];
        piece = piece.mark("banded", true).mark("band-end", within + 1 == size);
        piece = if within == 0 { piece.mark("band-start", true).badge(size) } else { piece };
    } else {
        piece = piece.badge(line.from + place as u32 + 1);
    }

    let anchor = look
        .anchor
        .filter(|anchor| anchor.0 == index)
        .and_then(|anchor| line.piece(game, anchor.1));
    let second = anchor
        .filter(|anchor| anchor.0 == heap)
        .map(|(_, first)| cut_between(game, heap, first, within));
    let second = second.filter(|cut| game.check(cut).is_ok());
    let cuts = second.map_or_else(|| cuts_from(game, heap, within), |cut| vec![cut]);
    let label = match &cuts[..] {
        [] => return piece.mark("fixed", !splits_whole(game)),
        [only] => game.order(only, lang),
        _ => lang.skittle(line.from + place as u32 + 1, line.row + 1),
    };
    let wins = |cut: &Cut| look.winning.contains(&cut) && (cuts.len() == 1 || cut.left == within);
    piece
        .button(label)
        .next(second.is_some())
        .winning((second.is_some() || look.anchor.is_none()) && cuts.iter().any(wins), lang)
}

fn entry(game: &Breaking, heap: usize, lang: Lang) -> Entry {
    let (mut prefix, mut fields) = (vec![heap as u32 + 1], Vec::new());
    match game.code().takes().collect::<Vec<_>>()[..] {
        [only] => prefix.push(only),
        _ => fields.push((lang.how_many_to_take().into(), lang.take_word().into())),
    }
    fields.push((lang.how_many_to_the_left().into(), lang.left_word().into()));
    Entry { prefix, fields, button: lang.confirm() }
}

/// The number of the row that `cut` is in, and the size of its heap.
fn row_and_size(game: &Breaking, cut: &Cut) -> (usize, u32) {
    (game.places().heaps[cut.heap].0 + 1, game.heaps()[cut.heap])
}

/// "3", or "3–4"
fn numbers_taken(game: &Breaking, cut: &Cut) -> String {
    let first = game.places().heaps[cut.heap].1 + cut.left + 1;
    match cut.take {
        1 => first.to_string(),
        take => format!("{first}–{}", first + take - 1),
    }
}

impl Board for Breaking {
    fn shape(&self, _: &Self, _: bool) -> Shape {
        let (width, text) = if has_skittles(self) { (0.8, 0.5) } else { (1.0, 0.75) };
        let row = |line: &Line| match line.length {
            pieces @ ..=MOST_DRAWN => RowShape::Unbroken {
                pieces,
                size: (HEAD + pieces as f32 * width, 1.0 + ROW_PADDING),
            },
            _ => RowShape::Bar,
        };
        Shape { text, ..Shape::of(lines(self).iter().map(row)) }
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let draw = |index: usize, line: &Line| {
            let sizes = &self.heaps()[line.heaps.clone()];
            let label = look.lang.row_of(line.row + 1, look.lang.list(sizes));
            let row = Row {
                class: if has_skittles(self) { "pile unbroken skittles" } else { "pile unbroken" },
                number: Some(line.row + 1),
                count: Some(sizes.iter().sum()),
                label,
                ..Row::default()
            };
            if line.length > MOST_DRAWN {
                let entry = Some(entry(self, line.heaps.start, look.lang));
                return Row { bar: Some(self.places().row_lengths[line.row]), entry, ..row };
            }
            Row {
                pieces: (0..line.length as usize)
                    .map(|place| piece(self, look, line, (index, place)))
                    .collect(),
                ..row
            }
        };
        let row = |(index, line)| look.if_wanted(index, || draw(index, line).into());
        lines(self).iter().enumerate().map(row).collect()
    }

    fn row_of(&self, cut: &Cut) -> usize {
        lines(self).partition_point(|line| line.heaps.end <= cut.heap)
    }

    fn press(&self, draft: &Draft<Cut>, cell: Cell) -> Draft<Cut> {
        let lines = lines(self);
        let at = |(line, place): Cell| lines.get(line)?.piece(self, place);
        let Some((heap, within)) = at(cell) else { return Draft::EMPTY };
        let first = draft.anchor.and_then(at).filter(|first| first.0 == heap);
        match first.map(|(_, first)| cut_between(self, heap, first, within)) {
            Some(cut) if self.check(&cut).is_ok() => Draft { mv: Some(cut), ..*draft },
            _ if draft.anchor == Some(cell) => Draft::EMPTY,
            _ => match cuts_from(self, heap, within)[..] {
                [only] => Draft::of(only),
                _ => Draft::anchored(cell),
            },
        }
    }

    fn editor(&self, editing: &Editing) -> Html {
        let (kind, code) = (self.kind(), self.code().clone());
        let build =
            editing.builds(move |heaps: Vec<u32>| Self::new(kind, Some(code.clone()), &heaps));
        let class = if has_skittles(self) { "piece skittle" } else { "piece stone" };
        PileEditor { class, ..PileEditor::new(editing, self.heaps(), self.code().heaps(), build) }
            .html()
    }

    fn order(&self, cut: &Cut, lang: Lang) -> String {
        let (row, size) = row_and_size(self, cut);
        match cut.take {
            0 => lang.split_into(size, row, cut.left, size - cut.left),
            _ => lang.knock_down(numbers_taken(self, cut), row),
        }
    }

    fn report(&self, cut: &Cut, who: Who, lang: Lang) -> String {
        let (row, size) = row_and_size(self, cut);
        match cut.take {
            0 => lang.did_split_into(who, size, row, cut.left, size - cut.left),
            _ => lang.knocked_down(who, numbers_taken(self, cut), row),
        }
    }

    fn part_name(&self, heap: usize, lang: Lang) -> Option<String> {
        Some(lang.heap_in_row(self.heaps()[heap], self.places().heaps[heap].0 + 1))
    }

    fn taken(&self, cut: &Cut) -> Option<(&'static str, u32)> {
        (cut.take > 0).then_some(("skittle", cut.take))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        match (self.code().most_taken(), splits_whole(self)) {
            (0, _) => [lang.split_prompt(); 2],
            (_, false) => [lang.skittle_prompt(), lang.skittle_next()],
            (_, true) => [lang.skittle_prompt(), lang.skittle_next_or_split()],
        }
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        (self.kind() == Kind::Octal).then(|| lang.code_rule(self.code()))
    }
}
