//! Number tiles: choose a tile and a divisor, as often as you like in one row, then confirm.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board, Trick,
    editors::{Editing, GridEditor},
    scene::{Cell, Draft, Look, Piece, Row, TRAY},
    shape::{RowShape, Shape},
    trick::{dots, lines},
};
use crate::{
    games::{
        Division,
        division::{Divide, prime_factors, proper_divisors},
        notation::Joined,
    },
    theory::{Rule, Solvable},
    ui::{
        text::{Lang, Who},
        widgets,
    },
};

/// More changes than this are summed up in words, and a row with more tiles is a long one.
const MOST_NAMED: usize = 4;

/// What `divide` makes of the number at `cell`, if it changes it.
fn new_number(divide: &Divide, (row, column): Cell) -> Option<u32> {
    divide
        .changes
        .iter()
        .find(|change| divide.row == row && change.0 == column)
        .map(|change| change.1)
}

/// A tile is called by its number, and in a long row, or beside its twin, by its column too.
fn needs_column(game: &Division, (row, column): Cell) -> bool {
    let numbers = game.row(row);
    numbers.len() > MOST_NAMED
        || numbers.iter().filter(|&&number| number == numbers[column]).count() > 1
}

fn name(game: &Division, cell: Cell, lang: Lang) -> String {
    let number = game.row(cell.0)[cell.1];
    if needs_column(game, cell) {
        lang.number_in_column(number, cell.1 + 1)
    } else {
        number.to_string()
    }
}

/// "12 to 4, 5 to 1"
fn changes(game: &Division, Divide { row, changes }: &Divide, lang: Lang) -> String {
    let change =
        |&(column, divisor): &(usize, u32)| lang.change(name(game, (*row, column), lang), divisor);
    let list = lang.list(&changes.iter().take(MOST_NAMED).map(change).collect::<Vec<_>>());
    match changes.len().saturating_sub(MOST_NAMED) {
        0 => list,
        more => lang.and_more(list, more),
    }
}

fn tile(game: &Division, look: &Look<'_, Division>, cell: Cell) -> Piece {
    let number = game.row(cell.0)[cell.1];
    let shown = look.shown.and_then(|divide| new_number(divide, cell));
    let mut piece = Piece::new("tile")
        .text(shown.unwrap_or(number))
        .mark("long", shown.unwrap_or(number) > 999)
        .mark("spent", number == 1)
        .mark("lifted", shown.is_some())
        .mark("chosen", look.anchor == Some(cell))
        .mark("changed", look.last.is_some_and(|(_, divide)| new_number(divide, cell).is_some()));
    if let Some(divisor) = shown {
        piece.label = look.lang.change(name(game, cell, look.lang), divisor);
    } else if number > 1 && needs_column(game, cell) {
        piece.label = name(game, cell, look.lang);
    }
    piece.can_press = number > 1;
    piece.winning(winning_number(look, cell).is_some(), look.lang)
}

/// Winning moves come in families, so marking one in each row is the most that stays clear.
fn winning_in<'a>(look: &Look<'a, Division>, row: usize) -> Option<&'a Divide> {
    look.winning.iter().copied().find(|divide| divide.row == row)
}

fn winning_number(look: &Look<'_, Division>, cell: Cell) -> Option<u32> {
    new_number(winning_in(look, cell.0)?, cell)
}

/// All that the tiles of `row` show.
fn facts(game: &Division, look: &Look<'_, Division>, row: usize) -> Vec<u32> {
    let mut facts = game.row(row).to_vec();
    for divide in [look.shown, look.last.map(|(_, divide)| divide), winning_in(look, row)] {
        let changes = divide.filter(|divide| divide.row == row).map_or(&[][..], |it| &it.changes);
        facts.push(changes.len() as u32);
        facts.extend(changes.iter().flat_map(|&(column, divisor)| [column as u32, divisor]));
    }
    facts.extend(look.anchor.filter(|cell| cell.0 == row).map(|cell| cell.1 as u32));
    facts
}

fn tray(game: &Division, look: &Look<'_, Division>, cell: Cell) -> Row {
    let (number, lang) = (game.row(cell.0)[cell.1], look.lang);
    let wins = winning_number(look, cell);
    let chip = |divisor| {
        let label =
            if divisor == number { lang.keep(number) } else { lang.change(number, divisor) };
        let piece = Piece::new("chip").text(divisor).mark("spent", divisor == number);
        piece.button(label).next(true).winning(wins == Some(divisor), lang)
    };
    let pieces = proper_divisors(number).into_iter().chain([number]).map(chip).collect();
    Row { class: TRAY, label: lang.divisors_of(number), pieces, ..Row::default() }
}

/// "12 = 2×2×3, 5"
fn factors(numbers: &[u32], lang: Lang) -> String {
    let spell = |&number: &u32| match &prime_factors(number).collect::<Vec<_>>()[..] {
        [_] => number.to_string(),
        primes => format!("{number}\u{a0}=\u{a0}{}", Joined(primes, "×")),
    };
    let mut spelled: Vec<String> =
        numbers.iter().filter(|&&number| number > 1).take(MOST_NAMED + 1).map(spell).collect();
    if let Some(beyond) = spelled.get_mut(MOST_NAMED) {
        *beyond = "…".into();
    }
    lang.list(&spelled)
}

impl Board for Division {
    fn shape(&self, _: &Self, _: bool) -> Shape {
        let pieces = self.row(0).len() as u32;
        let row = RowShape::Unbroken { pieces, size: (pieces as f32 * 1.7 + 1.0, 1.4) };
        Shape { text: 0.5, ..Shape::of(std::iter::repeat_n(row, self.part_count())) }
    }

    fn row_of(&self, divide: &Divide) -> usize {
        divide.row
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let draw = |row: usize| Row {
            class: "grid",
            number: Some(row + 1),
            label: look.lang.row(row + 1),
            pieces: (0..self.row(row).len())
                .map(|column| tile(self, look, (row, column)))
                .collect(),
            ..Row::default()
        };
        (0..self.part_count())
            .map(|row| look.keep_or_draw(row, facts(self, look, row), || draw(row)))
            .chain(look.anchor.map(|cell| tray(self, look, cell).into()))
            .collect()
    }

    fn press(&self, draft: &Draft<Divide>, (row, index): Cell) -> Draft<Divide> {
        let in_row = |row| draft.mv.clone().filter(|divide| divide.row == row);
        match draft.anchor {
            Some(cell) if row == self.part_count() => {
                let mut changes = in_row(cell.0).map(|divide| divide.changes).unwrap_or_default();
                changes.retain(|change| change.0 != cell.1);
                if let Some(&divisor) = proper_divisors(self.row(cell.0)[cell.1]).get(index) {
                    changes.insert(
                        changes.partition_point(|change| change.0 < cell.1),
                        (cell.1, divisor),
                    );
                }
                Draft {
                    anchor: None,
                    is_open: !changes.is_empty(),
                    mv: (!changes.is_empty()).then_some(Divide { row: cell.0, changes }),
                }
            }
            anchor => Draft {
                anchor: (anchor != Some((row, index))).then_some((row, index)),
                mv: in_row(row),
                is_open: in_row(row).is_some(),
            },
        }
    }

    fn editor(&self, editing: &Editing) -> Html {
        let grid = GridEditor::new(editing, self.grid(), Self::NUMBERS, editing.builds(Self::new));
        GridEditor { fresh: Self::FRESH, ..grid }.html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let line = |row: usize| {
            let factors = widgets::Cell::new(factors(self.row(row), lang));
            vec![widgets::Cell::head(lang.row(row + 1)), factors, dots(self.value(row).0)]
        };
        let working = lines(self.part_count(), &line, lang.disguise(), lang);
        Some(Trick { title: lang.disguise(), intro: lang.division_disguise().into(), working })
    }

    fn order(&self, divide: &Divide, lang: Lang) -> String {
        lang.divide_in(changes(self, divide, lang), divide.row + 1)
    }

    fn report(&self, divide: &Divide, who: Who, lang: Lang) -> String {
        lang.divided_in(who, changes(self, divide, lang), divide.row + 1)
    }

    fn part_name(&self, row: usize, lang: Lang) -> Option<String> {
        Some(lang.row(row + 1))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.division_prompt(), lang.division_next()]
    }

    fn has_tray(&self) -> bool {
        true
    }
}
