//! The two traits that each game implements to appear on the page.
//!
//! [`Board`] has the methods that involve no move, so it can be used as `dyn Board`.
//! [`PlayableBoard`] has those that depend on the game's own types.
//!
//! Every method of `dyn Board` is in the first wasm file. `Self: Sized` leaves a method out of it.

use std::rc::Rc;

use yew::Html;

use super::{
    Trick,
    editors::EditorContext,
    footprint::Footprint,
    piece::PieceKind,
    scene::{Coords, Draft, RenderContext, Row},
};
use crate::{
    theory::{Rule, Solvable},
    ui::text::{Lang, Who},
};

/// Facts about a game that shared views adapt to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    /// Whether a move's description omits the position that it leaves, as "Take 3" does.
    pub is_a_take: bool,
    /// Whether the second step of a move is chosen in a tray under the boards.
    pub has_tray: bool,
    /// Whether the game can only end by the last stone being taken.
    pub ends_with_last_stone: bool,
}

impl Features {
    /// For a game in which players take stones until none is left.
    pub const TAKING_STONES: Self =
        Self { is_a_take: true, has_tray: false, ends_with_last_stone: true };
}

pub(crate) trait Board {
    fn features(&self) -> Features {
        Features::default()
    }

    /// The instruction to the player before the first press of a move, and the one after it.
    fn prompts(&self, lang: Lang) -> [&'static str; 2];

    /// The form that edits the position.
    fn editor(&self, editing: &EditorContext) -> Html
    where
        Self: Sized;

    /// The game's shortcut for finding its value, applied to this position. Under the misère rule
    /// it is called only for positions that a formula decides.
    fn trick(&self, _: Rule, _: Lang) -> Option<Trick>
    where
        Self: Sized,
    {
        None
    }

    /// The name of an independent part of the position. The default is "Pile" and its number.
    fn part_name(&self, _part: usize, _: Lang) -> Option<String> {
        None
    }

    /// The rule in words, if it depends on the position's parameters.
    fn rule(&self, _: Lang) -> Option<String> {
        None
    }

    /// Why no move is left, if the board does not make that obvious.
    fn why_stuck(&self, _: Rule, _: Lang) -> Option<String> {
        None
    }
}

pub(super) trait PlayableBoard: Board + Solvable {
    /// The space that the rows need. `start` and `binary` are as in [`RenderContext`].
    fn footprint(&self, start: &Self, binary: bool) -> Footprint;

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>>;

    /// The row that `mv` changes. A board that can have many rows must implement it, so that the
    /// table can render that row and scroll to it.
    fn row_of(&self, _: &Self::Move) -> usize {
        0
    }

    /// The next draft after a press at `coords`, which is always a pressable piece of
    /// [`Self::rows`]. The table plays a draft that has a move and cannot be extended.
    fn press(&self, draft: &Draft<Self::Move>, coords: Coords) -> Draft<Self::Move>;

    /// The next draft after the legal move `mv` is submitted in a row's number form.
    fn submit(&self, _draft: &Draft<Self::Move>, mv: Self::Move) -> Draft<Self::Move> {
        Draft::of(mv)
    }

    /// The move as an instruction: "Take 3 from pile 2".
    fn describe_move(&self, mv: &Self::Move, lang: Lang) -> String;

    /// The move in the past tense: "You took 3 from pile 2."
    fn describe_played(&self, mv: &Self::Move, who: Who, lang: Lang) -> String;

    /// The label of the button that plays `mv`. The default is "Confirm".
    fn confirm_label(&self, _: &Self::Move, _: Lang) -> Option<String> {
        None
    }

    /// The kind and number of the pieces that `mv` removes, which fly to the player's side.
    fn taken(&self, _: &Self::Move) -> Option<(PieceKind, u32)> {
        None
    }
}
