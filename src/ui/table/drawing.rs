//! Asking the boards for their rows, as far as those are needed.

use gloo_timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Message, Notice, Table, TableProps, cursor::Spot, sizing::Contents};
use crate::{
    games::Move,
    ui::{
        boards::{Board, scene::Look},
        browser,
    },
};

impl Table {
    pub(super) fn reshape(&mut self, props: &TableProps, has_new_captions: bool) {
        let boards = props.position.components().iter().zip(props.start.components());
        let shapes: Vec<_> = boards.map(|(game, start)| game.shape(start, props.binary)).collect();
        self.blocks.divide(&shapes);
        let contents =
            Contents { shapes, is_on_a_wall: props.huge, is_over: props.position.is_over() };
        self.fitting.set(contents, has_new_captions);
    }

    pub(super) fn draw(&mut self, props: &TableProps) {
        let pointed = self.pointed.and_then(|spot| self.pressable(spot));
        let preview =
            pointed.and_then(|spot| self.selection.press(&props.position, spot, false).0.mv());
        self.shown = preview.or_else(|| self.pending(props));
        let wanted = Some((self.selection.clone(), self.shown.clone()));
        if std::mem::replace(&mut self.drawn_for, wanted.clone()) == wanted {
            return;
        }
        let boards = props.position.components().iter().zip(props.start.components()).enumerate();
        let boards = boards.map(|(board, (game, start))| {
            let blocks = self.blocks.of_board(board);
            let drawn = blocks.filter(|&(index, _)| self.blocks.is_drawn(index));
            let wanted: Vec<_> =
                drawn.map(|(_, block)| block.rows.clone().unwrap_or(0..usize::MAX)).collect();
            if wanted.is_empty() {
                return Vec::new();
            }
            let here = |Move(placed): &'_ Move| placed.component == board;
            let last = props.last.as_ref().filter(|(_, mv)| here(mv));
            let look = Look {
                start,
                anchor: self.selection.draft(board).and_then(|draft| draft.anchor),
                shown: self.shown.as_ref().filter(|mv| here(mv)).map(|mv| &mv.0.mv),
                last: last.map(|(before, mv)| (&before.components()[board], &mv.0.mv)),
                winning: props.winning.iter().filter(|mv| here(mv)).map(|mv| &mv.0.mv).collect(),
                binary: props.binary,
                lang: props.lang,
                drawn: self.boards.get(board).map_or(&[], Vec::as_slice),
                is_wanted: &|row| wanted.iter().any(|rows| rows.contains(&row)),
            };
            game.rows(&look)
        });
        self.boards = boards.collect();
    }

    /// Has a block drawn from now on, in view or not.
    pub(super) fn pin(&mut self, block: usize) {
        if self.blocks.pin(block) {
            self.drawn_for = None;
        }
    }

    pub(super) fn pin_pick(&mut self, props: &TableProps) {
        if let Some(Move(placed)) = &props.pick {
            let row = props.position.components()[placed.component].row_of(&placed.mv);
            self.pin(self.blocks.index_of(Spot { board: placed.component, row, index: 0 }));
        }
    }

    /// In a task of its own, so that the page is painted and heard between two blocks.
    pub(super) fn check_view_soon(&mut self, ctx: &Context<Self>) {
        if self.next_check.is_none() && !self.blocks.is_settled() {
            let look = ctx.link().callback(|()| Message(Notice::CheckView));
            self.next_check = Some(Timeout::new(0, move || look.emit(())));
        }
    }

    /// Returns whether there is anything new to draw.
    pub(super) fn follow_view(&mut self, props: &TableProps) -> bool {
        self.next_check = None;
        let Some(room) = self.fitting.node.cast::<HtmlElement>() else { return false };
        if std::mem::replace(&mut self.line, self.fitting.line()) != self.line {
            return true;
        }
        let view = room.get_bounding_client_rect();
        let distance = |block: &HtmlElement| {
            let block = block.get_bounding_client_rect();
            let gap = (block.top() - view.bottom()).max(view.top() - block.bottom());
            (gap.max(0.0) / view.height().max(1.0)) as f32
        };
        let distances: Vec<_> = browser::all_within(&room, ".block").iter().map(distance).collect();
        let has_changed = self.blocks.follow_view(&distances);
        if has_changed {
            self.drawn_for = None;
            self.draw(props);
        }
        has_changed
    }
}
