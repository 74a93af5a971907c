//! The move that the player is choosing. It is local to the table, and is not saved in the match.

use super::{TableProps, cursor::PieceId};
use crate::{
    games::{ComponentMove, Move},
    ui::boards::scene::Draft,
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Selection {
    /// The index of a board, and the draft of the move on it.
    chosen: Option<(usize, Draft<ComponentMove>)>,
    /// Pressing this piece again confirms the move.
    last_pressed: Option<PieceId>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.chosen.is_none()
    }

    pub fn draft(&self, board: usize) -> Option<&Draft<ComponentMove>> {
        self.chosen.as_ref().filter(|chosen| chosen.0 == board).map(|chosen| &chosen.1)
    }

    /// The board that is waiting for the second press of a move.
    pub fn anchored_board(&self) -> Option<usize> {
        self.chosen.as_ref().filter(|chosen| chosen.1.anchor.is_some()).map(|chosen| chosen.0)
    }

    pub fn mv(&self) -> Option<Move> {
        let (board, draft) = self.chosen.as_ref()?;
        Some(Move::new(*board, draft.mv.clone()?))
    }

    /// The selection after a press on `id`, and the move to play if the press completes one. Touch
    /// has no hover to preview a move, so the first tap only selects it.
    pub fn press(&self, props: &TableProps, id: PieceId, by_touch: bool) -> (Self, Option<Move>) {
        let game = &props.position.components()[id.board];
        let before = self.draft(id.board).unwrap_or(&Draft::EMPTY);
        let is_repeated = self.last_pressed == Some(id);
        // If the move is still being built in a tray, a repeated press toggles the tray instead.
        if is_repeated
            && before.mv.is_some()
            && !(before.can_extend && game.board().features().has_tray)
        {
            return (self.clone(), self.mv());
        }
        let draft = props.boards.press(game, before, (id.row, id.index));
        let length =
            |draft: &Draft<ComponentMove>| draft.mv.as_ref().map_or(0, |mv| mv.numbers().len());
        let is_taken_back =
            draft.can_extend && length(&draft) < length(before) && draft.anchor == before.anchor;
        let is_final = !draft.can_extend && (!by_touch || is_repeated);
        Self::with(id.board, draft, (!is_taken_back).then_some(id), is_final)
    }

    /// Like [`Self::press`], for a move that was typed into a row's number form.
    pub fn submit(&self, props: &TableProps, Move(placed): Move) -> (Self, Option<Move>) {
        let board = placed.component;
        let game = &props.position.components()[board];
        let draft =
            props.boards.submit(game, self.draft(board).unwrap_or(&Draft::EMPTY), placed.mv);
        let is_final = !draft.can_extend;
        Self::with(board, draft, None, is_final)
    }

    fn with(
        board: usize,
        draft: Draft<ComponentMove>,
        last_pressed: Option<PieceId>,
        is_final: bool,
    ) -> (Self, Option<Move>) {
        let next = Self { chosen: (draft != Draft::EMPTY).then_some((board, draft)), last_pressed };
        let made = next.mv().filter(|_| is_final);
        (next, made)
    }
}
