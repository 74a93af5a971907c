//! Two piles, a row for taking from both, and the same position as a queen on a board.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board,
    editors::{Editing, PileEditor},
    flip::ruler,
    piles::{Pile, places},
    scene::{Cell, Draft, Look, Piece, Row},
    shape::{RowShape, Shape},
};
use crate::{
    games::{Wythoff, nim::Take},
    theory::Solvable,
    ui::text::{Lang, Who},
};

/// With a larger pile than this, the queen's board would crowd the piles out.
const LARGEST_BOARD: u32 = 20;
const PILE_ROWS: usize = 3;

/// The last column and row of the queen's board, if it is drawn.
fn board(start: &Wythoff, game: &Wythoff) -> Option<(u32, u32)> {
    let fitting =
        |game: &Wythoff| Some(game.available()).filter(|&[a, b, _]| a.max(b) <= LARGEST_BOARD);
    fitting(start).or(fitting(game)).map(|[a, b, _]| (a, b))
}

/// The move that takes the queen to a square.
fn move_to(game: &Wythoff, column: u32, row: u32) -> Option<Take> {
    let [a, b, _] = game.available();
    match (a.checked_sub(column)?, b.checked_sub(row)?) {
        (0, 0) => None,
        (count, 0) => Some(Take { pile: 0, count }),
        (0, count) => Some(Take { pile: 1, count }),
        (count, other) => (count == other).then_some(Take { pile: Wythoff::BOTH, count }),
    }
}

fn square(game: &Wythoff, look: &Look<'_, Wythoff>, column: u32, row: u32) -> Piece {
    let is_at = |game: &Wythoff| game.available()[..2] == [column, row];
    let piece = Piece::new("square")
        .mark("dark", (column + row).is_multiple_of(2))
        .mark("queen", is_at(game));
    let piece = piece.mark("left", look.last.is_some_and(|(before, _)| is_at(before)));
    let Some(take) = move_to(game, column, row) else { return piece };
    let label = look.lang.queen_to(column, row, game.order(&take, look.lang));
    piece
        .mark("open", true)
        .mark("lifted", look.shown == Some(&take))
        .button(label)
        .winning(look.winning.contains(&&take), look.lang)
}

impl Board for Wythoff {
    fn shape(&self, start: &Self, _: bool) -> Shape {
        let piles = start.available().into_iter().zip(self.available());
        let piles =
            piles.map(|(start, now)| places(start, now).map_or(RowShape::Bar, RowShape::Pile));
        let grid = board(start, self).map(|(a, b)| (a as f32 + 3.2, b as f32 + 2.2));
        Shape { grid, ..Shape::of(piles) }
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let lang = look.lang;
        let pile = |index: usize| {
            // A take from both shows in each pile too.
            let count =
                |take: &Take| (take.pile == index || take.pile == Self::BOTH).then_some(take.count);
            let pile = Pile {
                index,
                stones: self.available()[index],
                start: look.start.available()[index],
                largest: look.start.available().into_iter().fold(0, u32::max),
                shown: look.shown.and_then(count).unwrap_or(0),
                last: look.last.and_then(|(_, take)| count(take)).unwrap_or(0),
                winning: look
                    .winning
                    .iter()
                    .filter(|take| take.pile == index)
                    .map(|take| take.count)
                    .collect(),
                order: &|count| Some(self.order(&Take { pile: index, count }, lang)),
                binary: false,
                lang,
            };
            match index {
                Self::BOTH => {
                    Row { class: "pile both", label: lang.both_piles().into(), ..pile.row() }
                }
                _ => pile.row(),
            }
        };
        let mut rows: Vec<Row> = (0..PILE_ROWS).map(pile).collect();
        if let Some((columns, top)) = board(look.start, self) {
            // From the queen's row downwards, so that a row's index does not depend on the start.
            let order =
                (0..=self.available()[1]).rev().chain((self.available()[1] + 1..=top).rev());
            rows.extend(order.map(|row| Row {
                class: if row > self.available()[1] {
                    "grid squares above"
                } else {
                    "grid squares"
                },
                number: Some(row as usize),
                label: lang.queen_row(row),
                pieces: (0..=columns).map(|column| square(self, look, column, row)).collect(),
                ..Row::default()
            }));
            rows.push(Row { class: "grid squares axis", ..ruler(0..=columns as usize) });
        }
        rows.into_iter().map(Rc::new).collect()
    }

    fn press(&self, _: &Draft<Take>, (row, index): Cell) -> Draft<Take> {
        let take = match row.checked_sub(PILE_ROWS) {
            None => Some(Take { pile: row, count: self.available()[row] - index as u32 }),
            Some(down) => {
                move_to(self, index as u32, self.available()[1].saturating_sub(down as u32))
            }
        };
        take.filter(|take| self.play(take).is_ok()).map_or(Draft::EMPTY, Draft::of)
    }

    fn editor(&self, editing: &Editing) -> Html {
        let build = editing.builds(|piles: Vec<u32>| Self::new(&piles));
        let piles = PileEditor::new(editing, &self.available()[..2], Self::STONES, build);
        PileEditor { fresh: None, ..piles }.html()
    }

    fn is_a_take(&self) -> bool {
        true
    }

    fn order(&self, &Take { pile, count }: &Take, lang: Lang) -> String {
        match pile {
            Self::BOTH => lang.take_from_both(count),
            _ => lang.take_from(count, pile + 1),
        }
    }

    fn report(&self, &Take { pile, count }: &Take, who: Who, lang: Lang) -> String {
        match pile {
            Self::BOTH => lang.took_from_both(who, count),
            _ => lang.took_from(who, count, pile + 1),
        }
    }

    fn button(&self, take: &Take, lang: Lang) -> Option<String> {
        Some(lang.take(take.count))
    }

    fn taken(&self, take: &Take) -> Option<(&'static str, u32)> {
        Some(("stone", if take.pile == Self::BOTH { 2 * take.count } else { take.count }))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        let has_queen = board(self, self).is_some();
        [if has_queen { lang.wythoff_queen_prompt() } else { lang.wythoff_prompt() }; 2]
    }

    fn ends_with_last_stone(&self) -> bool {
        true
    }
}
