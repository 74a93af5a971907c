//! Piles of stones: choose a stone, then whether to take from there on or to split there.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board, Trick,
    editors::{Editing, PileEditor},
    piles::Pile,
    scene::{Cell, Draft, Entry, Look, MOST_DRAWN, Piece, Row, TRAY},
    shape::{RowShape, Shape},
};
use crate::{
    games::{
        Lasker,
        lasker::{Change, How},
        notation::Joined,
    },
    theory::Rule,
    ui::{
        text::{Lang, Who},
        widgets::{self, data_table, paragraph},
    },
};

/// The table of values goes up to this pile.
const LAST_WORKED: u32 = 8;

/// What a row of the board is for. A pile too large to draw has a second, with the field that splits it.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Pile(usize),
    Splitting(usize),
}

fn lines(game: &Lasker) -> Vec<Line> {
    let of_pile = |(pile, &stones): (usize, &u32)| {
        [Line::Pile(pile)].into_iter().chain((stones > MOST_DRAWN).then_some(Line::Splitting(pile)))
    };
    game.piles().iter().enumerate().flat_map(of_pile).collect()
}

/// Piles change rows as they split, so all get the same places.
fn places(game: &Lasker, start: &Lasker) -> u32 {
    let piles = game.piles().iter().chain(start.piles()).copied();
    piles.filter(|&stones| stones <= MOST_DRAWN).fold(0, u32::max)
}

/// The take from the stone at `cell` on, and the split before it if there is one.
fn choices(game: &Lasker, (row, index): Cell) -> Vec<Change> {
    let Some(&Line::Pile(pile)) = lines(game).get(row) else { return Vec::new() };
    let kept = index as u32;
    let split = (kept > 0).then_some(How::Split(kept));
    [How::Take(game.piles()[pile] - kept)]
        .into_iter()
        .chain(split)
        .map(|how| Change { pile, how })
        .collect()
}

fn stones(game: &Lasker, look: &Look<'_, Lasker>, (row, pile): (usize, usize), places: u32) -> Row {
    let (stones, lang) = (game.piles()[pile], look.lang);
    let how = |change: &Change| (change.pile == pile).then_some(change.how);
    let taken = |how| if let Some(How::Take(count)) = how { count } else { 0 };
    let from = |how| match how {
        How::Take(count) => count,
        How::Split(kept) => stones - kept,
    };
    let mut drawn = Pile {
        index: pile,
        stones,
        start: places,
        largest: look.start.piles().iter().copied().fold(0, u32::max),
        shown: taken(look.shown.and_then(how)),
        last: taken(look.last.and_then(|(_, change)| how(change))),
        winning: Vec::new(),
        order: &|count| Some(lang.take(count)),
        binary: false,
        lang,
    }
    .row();
    for (index, piece) in (0..stones).zip(&mut drawn.pieces) {
        let wins =
            look.winning.iter().filter_map(|it| how(it)).any(|it| from(it) == stones - index);
        let label = match index {
            0 => game.order(&Change { pile, how: How::Take(stones) }, lang),
            _ => lang.stone_of_pile(index + 1, pile + 1),
        };
        let is_split_off =
            matches!(look.shown.and_then(how), Some(How::Split(kept)) if index >= kept);
        *piece = Piece { label, take: None, ..piece.clone() }
            .mark(
                "lifted",
                is_split_off
                    || look.anchor.is_some_and(|from| from.0 == row && from.1 <= index as usize),
            )
            .winning(wins, lang);
    }
    drawn
}

fn splitting(game: &Lasker, pile: usize, lang: Lang) -> Row {
    let fields = vec![(lang.how_many_stay(pile + 1), format!("≤ {}", game.piles()[pile] - 1))];
    let entry = Entry { prefix: vec![pile as u32 + 1, 0], fields, button: lang.split_word() };
    Row { class: "pile compact", label: lang.pile(pile + 1), entry: Some(entry), ..Row::default() }
}

fn tray(game: &Lasker, look: &Look<'_, Lasker>, anchor: Cell) -> Row {
    let lang = look.lang;
    let chip = |change: Change| {
        let words = match change.how {
            How::Take(count) => lang.take(count),
            How::Split(kept) => lang.split_as(kept, game.piles()[change.pile] - kept),
        };
        let piece = Piece::new("chip").text(words).button(game.order(&change, lang));
        piece.next(true).winning(look.winning.contains(&&change), lang)
    };
    let pieces = choices(game, anchor).into_iter().map(chip).collect();
    Row { class: TRAY, label: lang.take_or_split().into(), pieces, ..Row::default() }
}

/// One line of the table of values.
fn worked(stones: u32) -> Vec<widgets::Cell> {
    let reached = |is_split| {
        let moves = How::all(stones).filter(|how| matches!(how, How::Split(_)) == is_split);
        let mut values: Vec<u32> = moves.map(|how| how.reaches(stones).0).collect();
        values.sort_unstable();
        values.dedup();
        widgets::Cell::new(Joined(&values, ", "))
    };
    let value = widgets::Cell::new(Lasker::worth(stones)).marked("value", true);
    vec![widgets::Cell::head(stones), reached(false), reached(true), value]
}

impl Board for Lasker {
    fn shape(&self, start: &Self, _: bool) -> Shape {
        let places = places(self, start);
        Shape::of(lines(self).into_iter().map(|line| match line {
            Line::Pile(pile) if self.piles()[pile] <= MOST_DRAWN => RowShape::Pile(places),
            _ => RowShape::Bar,
        }))
    }

    fn row_of(&self, change: &Change) -> usize {
        lines(self).iter().position(|&line| line == Line::Pile(change.pile)).unwrap_or(0)
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let places = places(self, look.start);
        let draw = |row, line| match line {
            Line::Pile(pile) => stones(self, look, (row, pile), places),
            Line::Splitting(pile) => splitting(self, pile, look.lang),
        };
        let rows = lines(self).into_iter().enumerate();
        let rows = rows.map(|(row, line)| look.if_wanted(row, || draw(row, line).into()));
        rows.chain(look.anchor.map(|anchor| tray(self, look, anchor).into())).collect()
    }

    fn press(&self, draft: &Draft<Change>, cell: Cell) -> Draft<Change> {
        match (draft.anchor, &choices(self, cell)[..]) {
            (Some(anchor), []) => {
                Draft { mv: choices(self, anchor).get(cell.1).copied(), ..*draft }
            }
            (_, &[only]) => Draft::of(only),
            (anchor, _) if anchor == Some(cell) => Draft::EMPTY,
            _ => Draft::anchored(cell),
        }
    }

    fn editor(&self, editing: &Editing) -> Html {
        let build = editing.builds(|piles: Vec<u32>| Self::new(&piles));
        PileEditor::new(editing, self.piles(), Self::STONES, build).html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let (title, head) = (lang.lasker_trick(), widgets::Cell::head);
        let heads =
            [lang.column_pile(), lang.column_takes(), lang.column_splits(), lang.column_value()];
        let rows = [heads.map(head).into()].into_iter().chain((1..=LAST_WORKED).map(worked));
        let table = data_table("plain-table", title, rows.collect());
        let working = Html::from_iter([table, paragraph("", lang.lasker_values())]);
        Some(Trick { title, intro: lang.lasker_intro().into(), working })
    }

    fn order(&self, &Change { pile, how }: &Change, lang: Lang) -> String {
        match how {
            How::Take(count) => lang.take_from(count, pile + 1),
            How::Split(kept) => lang.split_pile(pile + 1, kept, self.piles()[pile] - kept),
        }
    }

    fn report(&self, &Change { pile, how }: &Change, who: Who, lang: Lang) -> String {
        match how {
            How::Take(count) => lang.took_from(who, count, pile + 1),
            How::Split(kept) => lang.did_split_pile(who, pile + 1, kept, self.piles()[pile] - kept),
        }
    }

    fn taken(&self, change: &Change) -> Option<(&'static str, u32)> {
        if let How::Take(count) = change.how { Some(("stone", count)) } else { None }
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.lasker_prompt(), lang.lasker_next()]
    }

    fn has_tray(&self) -> bool {
        true
    }

    fn ends_with_last_stone(&self) -> bool {
        true
    }
}
