//! One board a game. A board draws a position and says what a press means; it decides nothing.

mod breaking;
mod dispatch;
mod division;
mod ferguson;
mod flip;
mod piles;
pub(crate) mod scene;
#[cfg(test)]
mod tests;
mod wythoff;

use std::rc::Rc;

use scene::{Cell, Draft, Look, Row, Shape, Words};

use crate::{
    games::{Move, Position},
    play::Lang,
    theory::Game,
};

pub(crate) trait Board: Game {
    fn shape(&self, start: &Self) -> Shape;

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>>;

    /// What `draft` becomes when `cell`, which [`Board::rows`] drew as a button, is pressed.
    fn press(&self, draft: &Draft<Self::Move>, cell: Cell) -> Draft<Self::Move>;

    fn words(&self, mv: &Self::Move, lang: Lang) -> Words;

    /// What a part is called, if it is not simply the pile of that number.
    fn part_name(&self, _part: usize, _: Lang) -> Option<String> {
        None
    }

    /// What to do next, before and after a first choice.
    fn prompts(&self, lang: Lang) -> [&'static str; 2];

    /// The rule, if this position has more to say about it than its game does.
    fn rule(&self, _: Lang) -> Option<String> {
        None
    }

    /// Why no move is left, if the board alone does not show it.
    fn why_stuck(&self, _: Lang) -> Option<String> {
        None
    }

    /// Whether a move is built in a tray from several choices, and so must be confirmed.
    fn has_tray(&self) -> bool {
        false
    }

    /// Whether the game can only end by the last stone being taken.
    fn ends_with_last_stone(&self) -> bool {
        false
    }
}

/// The letter of a component of a sum.
pub(crate) fn letter(component: usize) -> char {
    char::from(b'A' + component as u8)
}

/// A move of `position` in words.
pub(crate) fn words(position: &Position, Move(placed): &Move, lang: Lang) -> Words {
    let words = position.components()[placed.component].words(&placed.mv, lang);
    if position.components().len() == 1 {
        return words;
    }
    let place = |words| lang.in_component(words, letter(placed.component));
    Words { order: place(words.order), past: place(words.past), ..words }
}

/// What a move is, in a sentence.
pub(crate) fn rule_of(position: &Position, lang: Lang) -> String {
    match position.components() {
        [only] => only.rule(lang).unwrap_or_else(|| lang.game(only.kind()).1.into()),
        _ => lang.sum_rule().into(),
    }
}

pub(crate) fn ends_with_last_stone(position: &Position) -> bool {
    position.components().iter().all(Board::ends_with_last_stone)
}
