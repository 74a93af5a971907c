//! The move that is being chosen. Undo would not restore it, so it is no part of the match.

use super::cursor::PieceId;
use crate::{
    games::{ComponentMove, Move, Position},
    ui::boards::scene::Draft,
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Selection {
    /// A board, and the move being made on it.
    chosen: Option<(usize, Draft<ComponentMove>)>,
    /// The piece that was chosen last. Another press there confirms the move.
    last_pressed: Option<PieceId>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.chosen.is_none()
    }

    pub fn draft(&self, board: usize) -> Option<&Draft<ComponentMove>> {
        self.chosen.as_ref().filter(|chosen| chosen.0 == board).map(|chosen| &chosen.1)
    }

    /// The board that waits for a second choice.
    pub fn anchored_board(&self) -> Option<usize> {
        self.chosen.as_ref().filter(|chosen| chosen.1.anchor.is_some()).map(|chosen| chosen.0)
    }

    pub fn mv(&self) -> Option<Move> {
        let (board, draft) = self.chosen.as_ref()?;
        Some(Move::new(*board, draft.mv.clone()?))
    }

    /// The selection after a press on `spot`, and the move if that makes it.
    /// A finger cannot point before it presses, so its first tap only selects.
    pub fn press(&self, position: &Position, id: PieceId, by_touch: bool) -> (Self, Option<Move>) {
        let game = &position.components()[id.board];
        let before = self.draft(id.board).unwrap_or(&Draft::EMPTY);
        let is_repeated = self.last_pressed == Some(id);
        // Where a move is built in a tray, a second press closes that.
        if is_repeated
            && before.mv.is_some()
            && !(before.can_extend && game.board().features().has_tray)
        {
            return (self.clone(), self.mv());
        }
        let draft = game.press(before, (id.row, id.index));
        let length =
            |draft: &Draft<ComponentMove>| draft.mv.as_ref().map_or(0, |mv| mv.numbers().len());
        let is_taken_back =
            draft.can_extend && length(&draft) < length(before) && draft.anchor == before.anchor;
        let is_final = !draft.can_extend && (!by_touch || is_repeated);
        Self::with(id.board, draft, (!is_taken_back).then_some(id), is_final)
    }

    /// The same after `mv` is typed into a row's number fields.
    pub fn submit(&self, position: &Position, Move(placed): Move) -> (Self, Option<Move>) {
        let board = placed.component;
        let draft = position.components()[board]
            .submit(self.draft(board).unwrap_or(&Draft::EMPTY), placed.mv);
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
