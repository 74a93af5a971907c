//! Positions and moves in words.

use super::Board;
use crate::{
    games::{Move, Position},
    play::Ply,
    ui::text::{Lang, Who},
};

/// The letter of a component of a sum.
pub(crate) fn letter(component: usize) -> char {
    char::from(b'A' + component as u8)
}

/// "Take 3 from pile 2"
pub(crate) fn order(position: &Position, Move(placed): &Move, lang: Lang) -> String {
    let order = position.components()[placed.component].order(&placed.mv, lang);
    match position.components() {
        [_] => order,
        _ => lang.in_component(order, letter(placed.component)),
    }
}

/// "The computer took 4 from pile 2."
pub(crate) fn report(who: Who, ply: &Ply<'_>, lang: Lang) -> String {
    let Move(placed) = ply.mv;
    let games = ply.before.components();
    let report = games[placed.component].report(&placed.mv, who, lang);
    match games {
        [_] => report,
        _ => lang.reported_in_component(report, letter(placed.component)),
    }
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

/// The class of the pieces that a move took, and how many.
pub(crate) fn taken(ply: &Ply<'_>) -> Option<(&'static str, u32)> {
    let Move(placed) = ply.mv;
    ply.before.components()[placed.component].taken(&placed.mv)
}
