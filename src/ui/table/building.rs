//! Asks the boards for their footprints and for the rows that will be rendered.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Message, Table, TableProps, cursor::PieceId, selection::Selection, sizing::Contents};
use crate::{
    games::Move,
    ui::{
        boards::{piece::Modifier, scene::RenderContext},
        browser,
    },
};

impl Table {
    pub(super) fn update_footprints(&mut self, props: &TableProps, has_new_captions: bool) {
        let boards = props.position.components().iter().zip(props.start.components());
        let footprints: Vec<_> =
            boards.map(|(game, start)| props.boards.footprint(game, start, props.binary)).collect();
        self.blocks.split_boards(&footprints);
        let contents = Contents {
            footprints,
            is_projector: props.is_projector,
            is_over: props.position.is_over(),
        };
        self.fitter.set(contents, has_new_captions);
    }

    /// Updates the previewed move, and rebuilds the rows if they are out of date.
    pub(super) fn build_rows(&mut self, props: &TableProps) {
        let highlighted = self.highlighted.and_then(|id| self.pressable(id));
        let preview = highlighted.and_then(|id| self.selection.press(props, id, false).0.mv());
        self.preview = preview.or_else(|| self.pending(props));
        let inputs = Some((self.selection.clone(), self.preview.clone()));
        if std::mem::replace(&mut self.rows_built_for, inputs.clone()) == inputs {
            return;
        }
        let boards = props.position.components().iter().zip(props.start.components()).enumerate();
        let boards = boards.map(|(board, (game, start))| {
            let blocks = self.blocks.of_board(board);
            let rendered = blocks.filter(|&(index, _)| self.blocks.is_rendered(index));
            let needed: Vec<_> =
                rendered.map(|(_, block)| block.rows.clone().unwrap_or(0..usize::MAX)).collect();
            if needed.is_empty() {
                return Vec::new();
            }
            let here = |Move(placed): &'_ Move| placed.component == board;
            let last = props.last.as_ref().filter(|(_, mv)| here(mv));
            let ctx = RenderContext {
                start,
                anchor: self.selection.draft(board).and_then(|draft| draft.anchor),
                preview: self.preview.as_ref().filter(|mv| here(mv)).map(|mv| &mv.0.mv),
                last_move: last.map(|(before, mv)| (&before.components()[board], &mv.0.mv)),
                winning: props.winning.iter().filter(|mv| here(mv)).map(|mv| &mv.0.mv).collect(),
                binary: props.binary,
                lang: props.lang,
                cache: self.board_rows.get(board).map_or(&[], Vec::as_slice),
                is_needed: &|row| needed.iter().any(|rows| rows.contains(&row)),
            };
            props.boards.rows(game, &ctx)
        });
        self.board_rows = boards.collect();
        if !props.votes.is_empty() {
            self.mark_votes(props);
        }
    }

    fn mark_votes(&mut self, props: &TableProps) {
        for (board, rows) in self.board_rows.iter_mut().enumerate() {
            for (row, contents) in rows.iter_mut().enumerate() {
                let contents = Rc::make_mut(contents);
                // The board must not reuse a marked row.
                contents.cache_key.clear();
                for (index, piece) in
                    contents.pieces.iter_mut().enumerate().filter(|(_, it)| it.can_press)
                {
                    let mv =
                        Selection::default().press(props, PieceId { board, row, index }, false).1;
                    if let Some(&(_, count)) =
                        props.votes.iter().find(|(voted, _)| Some(voted) == mv.as_ref())
                    {
                        piece.modifiers.push(Modifier::Voted);
                        piece.badge = Some(count);
                    }
                }
            }
        }
    }

    /// Keeps a block rendered even when it is out of view.
    pub(super) fn pin(&mut self, block: usize) {
        if self.blocks.pin(block) {
            self.rows_built_for = None;
        }
    }

    pub(super) fn pin_pick(&mut self, props: &TableProps) {
        if let Some(Move(placed)) = &props.pick {
            let row =
                props.boards.row_of(&props.position.components()[placed.component], &placed.mv);
            self.pin(self.blocks.index_of(PieceId { board: placed.component, row, index: 0 }));
        }
    }

    /// Uses a timer, so that the browser can paint and handle input between two blocks.
    pub(super) fn schedule_visibility_check(&mut self, ctx: &Context<Self>) {
        if self.visibility_check.is_none() && !self.blocks.is_settled() {
            let check = ctx.link().callback(|()| Message::CheckVisibility);
            self.visibility_check = Some(Timeout::new(0, move || check.emit(())));
        }
    }

    /// Loads and unloads blocks by their distance from the viewport. Returns whether to render
    /// again.
    pub(super) fn update_visible_blocks(&mut self, props: &TableProps) -> bool {
        self.visibility_check = None;
        let Some(viewport) = self.fitter.node.cast::<HtmlElement>() else { return false };
        if std::mem::replace(&mut self.placeholder_line_length, self.fitter.line_length())
            != self.placeholder_line_length
        {
            return true;
        }
        let view = viewport.get_bounding_client_rect();
        let distance = |block: &HtmlElement| {
            let block = block.get_bounding_client_rect();
            let gap = (block.top() - view.bottom()).max(view.top() - block.bottom());
            (gap.max(0.0) / view.height().max(1.0)) as f32
        };
        let distances: Vec<_> =
            browser::all_within(&viewport, ".block").iter().map(distance).collect();
        let has_changed = self.blocks.update_visible_blocks(&distances);
        if has_changed {
            self.rows_built_for = None;
            self.build_rows(props);
        }
        has_changed
    }
}
