//! The board of each game.
//!
//! A board turns a position into rows of pieces, and turns presses on those pieces into moves. It
//! holds no state and knows no rules: `games` decides what is legal, and `table` renders the rows
//! and handles input. `lasker.rs` is a good board to copy.

mod board;
mod dispatch;
pub(crate) mod editors;
pub(crate) mod figure;
pub(crate) mod footprint;
pub(crate) mod piece;
pub(crate) mod scene;
mod sets;
#[cfg(test)]
mod tests;
mod trick;
mod words;

/// The names that nearly every game's board needs.
mod prelude {
    pub(super) use std::rc::Rc;

    pub(super) use yew::prelude::*;

    pub(super) use super::{
        board::{Board, Features, PlayableBoard},
        editors::{EditorContext, GridEditor, PileEditor},
        footprint::{Footprint, RowFootprint},
        piece::{Modifier, Piece, PieceKind},
        scene::{Coords, Draft, MAX_DRAWN, NumberForm, RenderContext, Row, RowKind},
        trick::Trick,
    };
    pub(super) use crate::{
        theory::{Rule, Solvable},
        ui::text::{Lang, Who},
    };
}

// The list of games.
mod breaking;
mod chomp;
mod coins;
mod division;
mod ferguson;
mod fibonacci;
mod flip;
mod hackenbush;
mod lasker;
mod moore;
mod piles;
mod staircase;
mod token_graph;
mod wythoff;

pub(crate) use sets::{AllBoards, BoardSet, NimBoard};
pub(crate) use trick::{Trick, equation, term};
pub(crate) use words::{
    describe_move, describe_played, ends_with_last_stone, letter, rule_of, taken,
};
