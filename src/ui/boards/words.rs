//! Positions and moves in words.

use super::piece::PieceKind;
use crate::{
    games::{Move, Position},
    play::Ply,
    ui::text::{Lang, Who},
};

/// The letter of a component of a sum.
pub(crate) fn letter(component: usize) -> char {
    char::from(b'A' + component as u8)
}

/// The move as an instruction: "Take 3 from pile 2".
pub(crate) fn describe_move(position: &Position, Move(placed): &Move, lang: Lang) -> String {
    let order = position.components()[placed.component].describe_move(&placed.mv, lang);
    match position.components() {
        [_] => order,
        _ => lang.in_component(order, letter(placed.component)),
    }
}

/// The move in the past tense: "The computer took 4 from pile 2."
pub(crate) fn describe_played(who: Who, ply: &Ply<'_>, lang: Lang) -> String {
    let Move(placed) = ply.mv;
    let games = ply.before.components();
    let report = games[placed.component].describe_played(&placed.mv, who, lang);
    match games {
        [_] => report,
        _ => lang.reported_in_component(report, letter(placed.component)),
    }
}

/// A sentence that says what a player may do in a move.
pub(crate) fn rule_of(position: &Position, lang: Lang) -> String {
    match position.components() {
        [only] => only.board().rule(lang).unwrap_or_else(|| lang.game(only.kind()).1.into()),
        _ => lang.sum_rule().into(),
    }
}

pub(crate) fn ends_with_last_stone(position: &Position) -> bool {
    position.components().iter().all(|game| game.board().features().ends_with_last_stone)
}

/// The kind of the pieces that a move took, and how many.
pub(crate) fn taken(ply: &Ply<'_>) -> Option<(PieceKind, u32)> {
    let Move(placed) = ply.mv;
    ply.before.components()[placed.component].taken(&placed.mv)
}
