//! Renders the table: its boards, the tray, and the action bar that describes the current move.

use std::ops::Range;

use yew::prelude::*;

use super::{
    Input, TABLE_ID, TRAY_ID, Table, TableProps, blocks::Block, cursor::PieceId, row::RowView,
};
use crate::{
    games::{Component, Move},
    play::Keyword,
    ui::{
        boards::{describe_move, letter, scene::RowKind},
        text::rich,
        widgets::{Button, ems},
    },
};

impl Table {
    pub(super) fn html(&self, props: &TableProps, on_scroll: Callback<Event>) -> Html {
        let (lang, components, on) = (props.lang, props.position.components(), &self.handlers);
        let cursor =
            self.highlighted.filter(|_| self.by_keyboard).and_then(|id| self.pressable(id));
        let boards = components
            .iter()
            .enumerate()
            .map(|(board, game)| self.board(board, game, cursor, props));
        let has_tray = components.iter().any(|game| game.board().features().has_tray);
        let piles: Vec<&str> = self
            .board_rows
            .iter()
            .flatten()
            .filter(|row| row.count.is_some())
            .map(|row| row.label.as_str())
            .collect();
        let is_winning = self.selection.mv().is_some_and(|mv| props.winning.contains(&mv));
        let class = classes!(
            "table",
            is_winning.then_some("chose-winning"),
            props.on_move.is_some().then_some("active"),
            (components.len() > 1).then_some("sum"),
            props.position.is_over().then_some("over"),
        );
        html! {
            <div
                {class}
                data-mover={props.seat.word()}
                onpointerdown={&on.pointer}
                onpointermove={&on.pointer}
                onpointerleave={&on.pointer}
                onclick={&on.click}
                onkeydown={&on.key}
                onsubmit={&on.submit}
                onfocusout={&on.blur}
            >
                <div
                    id={TABLE_ID}
                    class="room"
                    ref={&self.fitter.node}
                    role="toolbar"
                    tabindex="0"
                    aria-roledescription={lang.board()}
                    aria-label={lang.name_of(&props.position.kinds())}
                    aria-describedby="table-help"
                    aria-disabled={props.on_move.is_none().then_some("true")}
                    aria-activedescendant={cursor.map(PieceId::dom_id)}
                    aria-owns={has_tray.then_some(TRAY_ID)}
                    onscroll={on_scroll}
                >
                    // The result takes space from the boards. A new key fades them in at their new
                    // size.
                    {for [html! { <div key={u8::from(props.position.is_over())} class="boards">{for boards}</div> }]}
                </div>
                if has_tray {
                    // The tray can scroll, so it must be focusable while it has choices.
                    <div id={TRAY_ID} class="tray-place" tabindex={self.selection.anchored_board().map(|_| "0")}>
                        if let Some(board) = self.selection.anchored_board() {
                            {self.rows(board, None, true, cursor)}
                        } else if self.selection.mv().is_some_and(|mv| components[mv.0.component].board().features().has_tray) {
                            <p class="help">{lang.more_in_row()}</p>
                        }
                    </div>
                }
                {self.action_bar(props)}
                <p id="table-help" hidden=true>{lang.list(&piles)}{" "}{lang.board_keys()}</p>
            </div>
        }
    }

    fn board(
        &self,
        board: usize,
        game: &Component,
        cursor: Option<PieceId>,
        props: &TableProps,
    ) -> Html {
        let blocks =
            self.blocks.of_board(board).map(|(index, block)| self.block(index, block, cursor));
        let rows = html! { <div class="rows" data-game={game.kind().name()}>{for blocks}</div> };
        if self.board_rows.len() == 1 {
            return rows;
        }
        let (name, rule) = props.lang.game(game.kind());
        html! {
            <div class="card" role="group" aria-label={format!("{}, {name}", letter(board))}>
                <p class="caption">
                    <span class="card-title"><b>{letter(board)}</b>{name}</span>
                    {" "}{rich(game.board().rule(props.lang).as_deref().unwrap_or(rule))}
                </p>
                {rows}
            </div>
        }
    }

    fn block(&self, index: usize, block: &Block, cursor: Option<PieceId>) -> Html {
        let inside = if self.blocks.is_rendered(index) {
            self.rows(block.board, block.rows.clone(), false, cursor)
        } else {
            // An empty SVG reserves the space, because the content security policy forbids `style`.
            let (width, height) = block.size(
                &self.fitter.contents().footprints,
                self.placeholder_line_length.unwrap_or(10),
            );
            html! { <svg width={ems(width)} height={ems(height)} aria-hidden="true" /> }
        };
        html! { <div key={index} class="block">{inside}</div> }
    }

    /// Renders a board's rows, or those in `range`. `in_tray` selects the tray or all the others.
    fn rows(
        &self,
        board: usize,
        range: Option<Range<usize>>,
        in_tray: bool,
        cursor: Option<PieceId>,
    ) -> Html {
        let all = &self.board_rows[board];
        let rows = range.unwrap_or(0..all.len()).map(|index| (index, &all[index]));
        let rows = rows.filter(|(_, row)| (row.kind == RowKind::Tray) == in_tray);
        rows.map(|(index, row)| {
            let in_row = |id: &PieceId| (id.board, id.row) == (board, index);
            let error = self.form_error.clone().filter(|(id, _)| in_row(id));
            let form_error = error.map(|(_, message)| message);
            let cursor = cursor.filter(in_row).map(|id| id.index);
            let first_piece = PieceId { board, row: index, index: 0 };
            html! { <RowView row={row.clone()} {first_piece} {cursor} {form_error} /> }
        })
        .collect()
    }

    fn action_bar(&self, props: &TableProps) -> Html {
        let lang = props.lang;
        let shown = self.preview.as_ref().map(|mv| describe_move(&props.position, mv, lang));
        let pending = self.pending(props).filter(|mv| {
            props.on_move.is_some() && Some(mv) == self.preview.as_ref()
                || !self.selection.is_empty()
        });
        let confirm = pending.as_ref().map(|Move(placed)| {
            let game = &props.position.components()[placed.component];
            game.confirm_label(&placed.mv, lang).unwrap_or_else(|| lang.confirm().into())
        });
        let board = self.selection.anchored_board().or(self.highlighted.map(|id| id.board));
        let board = board
            .or((self.board_rows.len() == 1).then_some(0))
            .and_then(|board| props.position.components().get(board));
        let step = usize::from(self.selection.anchored_board().is_some());
        let prompt = board.map_or("", |game| game.board().prompts(lang)[step]);
        let prompt = props.prompt.unwrap_or(prompt);
        let announcement = match &pending {
            Some(mv) if !self.selection.is_empty() => {
                lang.press_confirm(describe_move(&props.position, mv, lang))
            }
            _ if step == 1 => prompt.into(),
            _ => String::new(),
        };
        let message = shown.as_deref().unwrap_or(prompt);
        let send = |input: Input| self.handlers.send.reform(move |()| input);
        html! {
            <div class={classes!("bar", (!self.selection.is_empty()).then_some("asks"))}>
                if props.on_move.is_some() {
                    // The key replaces the element when the text changes, which avoids a layout
                    // shift.
                    <p key={message} class={classes!(shown.is_some().then_some("order"))}>{message}</p>
                }
                if !self.selection.is_empty() {
                    {Button::new(lang.cancel(), send(Input::Cancel))}
                }
                if let Some(label) = confirm {
                    {Button::new(&label, send(Input::Confirm)).class("primary")}
                }
                <span class="unseen" aria-live="polite">{announcement}</span>
            </div>
        }
    }
}
