//! Stones on steps, drawn from the highest down.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board, Trick,
    editors::{Editing, PileEditor},
    piles::Pile,
    scene::{Cell, Draft, Look, MOST_DRAWN, Piece, Row},
    shape::{RowShape, Shape},
    trick::{dots, lines},
};
use crate::{
    games::{Staircase, nim::Take},
    theory::{Rule, Solvable},
    ui::{
        text::{Lang, Who},
        widgets::{self},
    },
};

/// How far the lowest step may stand out, in hundredths of a stone.
const WIDEST: u32 = 400;
const TREAD: u32 = 70;

/// The index of the step in `row`, and the other way round.
fn flipped(game: &Staircase, row: usize) -> usize {
    game.steps().len() - 1 - row
}

fn indent(game: &Staircase, row: usize) -> u32 {
    (row as u32 + 1) * TREAD.min(WIDEST / game.steps().len() as u32)
}

/// Stones gather as they go down, so every step gets room for the fullest, in whole fives.
fn places(game: &Staircase, start: &Staircase) -> u32 {
    let drawn = game.steps().iter().chain(start.steps()).filter(|&&stones| stones <= MOST_DRAWN);
    drawn.max().map_or(0, |fullest| fullest.next_multiple_of(5))
}

fn step(game: &Staircase, look: &Look<'_, Staircase>, row: usize) -> Row {
    let (index, lang) = (flipped(game, row), look.lang);
    let stones = game.steps()[index];
    let count = |take: &Take| (take.pile == index).then_some(take.count);
    let pile = Pile {
        index,
        stones,
        start: places(game, look.start),
        largest: game.steps().iter().chain(look.start.steps()).copied().fold(0, u32::max),
        shown: look.shown.and_then(count).unwrap_or(0),
        last: look.last.and_then(|(_, take)| count(take)).unwrap_or(0),
        winning: look.winning.iter().filter_map(|take| count(take)).collect(),
        order: &|count| Some(game.order(&Take { pile: index, count }, lang)),
        binary: false,
        lang,
    };
    let label = lang.step_of(index + 1, stones);
    let mut drawn = Row { class: "pile step", label, indent: indent(game, row), ..pile.row() };
    let from_above = |take: &Take| (take.pile == index + 1).then_some(take.count as usize);
    let filled = drawn.pieces.len().min(stones as usize);
    let (before, after) = drawn.pieces.split_at_mut(filled);
    for piece in
        before.iter_mut().rev().take(look.last.and_then(|it| from_above(it.1)).unwrap_or(0))
    {
        piece.class.push_str(" fallen");
    }
    if let Some(arriving) = look.shown.and_then(from_above) {
        after.iter_mut().take(arriving).for_each(|place| *place = Piece::new("stone arriving"));
        drawn.left = Some(stones + arriving as u32);
    }
    if let Some(entry) = &mut drawn.entry {
        entry.fields[0].0 = lang.how_many_down(index + 1);
        entry.button = lang.move_word();
    }
    drawn
}

impl Board for Staircase {
    fn shape(&self, start: &Self, _: bool) -> Shape {
        let row = |&stones: &u32| {
            if stones > MOST_DRAWN { RowShape::Bar } else { RowShape::Pile(places(self, start)) }
        };
        let indent = indent(self, self.steps().len() - 1) as f32 / 100.0;
        Shape { indent, ..Shape::of(self.steps().iter().rev().map(row)) }
    }

    fn row_of(&self, take: &Take) -> usize {
        flipped(self, take.pile)
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        (0..self.steps().len())
            .map(|row| look.if_wanted(row, || step(self, look, row).into()))
            .collect()
    }

    fn press(&self, _: &Draft<Take>, (row, index): Cell) -> Draft<Take> {
        let pile = flipped(self, row);
        Draft::of(Take { pile, count: self.steps()[pile] - index as u32 })
    }

    fn editor(&self, editing: &Editing) -> Html {
        let (lang, build) = (editing.lang, editing.builds(|steps: Vec<u32>| Self::new(&steps)));
        let name = Callback::from(move |number| lang.step(number));
        let piles = PileEditor::new(editing, self.steps(), Self::STONES, build);
        PileEditor { name, fresh: Some((lang.add_step(), 2)), ..piles }.html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let line = |part: usize| {
            vec![widgets::Cell::head(lang.step(2 * part + 1)), dots(self.value(part).0)]
        };
        let working = lines(self.part_count(), &line, lang.disguise(), lang);
        Some(Trick { title: lang.disguise(), intro: lang.staircase_intro().into(), working })
    }

    fn is_a_take(&self) -> bool {
        true
    }

    fn order(&self, take: &Take, lang: Lang) -> String {
        lang.move_down(take.count, take.pile + 1)
    }

    fn report(&self, take: &Take, who: Who, lang: Lang) -> String {
        lang.moved_down(who, take.count, take.pile + 1)
    }

    fn part_name(&self, part: usize, lang: Lang) -> Option<String> {
        Some(lang.step(2 * part + 1))
    }

    fn taken(&self, take: &Take) -> Option<(&'static str, u32)> {
        (take.pile == 0).then_some(("stone", take.count))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.staircase_prompt(); 2]
    }

    fn ends_with_last_stone(&self) -> bool {
        true
    }
}
