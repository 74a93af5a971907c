//! Applies each [`Input`] to the table's cursor and selection.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{
    TABLE_ID, Table, TableProps,
    cursor::{self, Direction, PieceId},
};
use crate::{
    games::{
        Move, Nim,
        notation::{fold, number},
    },
    ui::{boards::piece::Modifier, browser},
};

#[derive(Clone, Copy)]
pub(crate) enum Input {
    Hover(Option<PieceId>),
    Press {
        id: PieceId,
        by_touch: bool,
    },
    Arrow(Direction),
    Enter,
    /// A row's number form was submitted. Holds the id of its first field.
    Submit(PieceId),
    Confirm,
    Cancel,
    Blur,
}

impl Table {
    /// Returns the move to play, if this input completes one.
    pub(super) fn handle(&mut self, input: Input, props: &TableProps) -> Option<Move> {
        match input {
            Input::Hover(id) => (self.highlighted, self.by_keyboard) = (id, false),
            Input::Press { id, by_touch } => {
                self.by_keyboard = false;
                browser::focus(TABLE_ID);
                return self.press(id, by_touch, props);
            }
            Input::Arrow(direction) => {
                let from = self.highlighted.unwrap_or(self.last_cursor);
                // While the cursor is hidden, an arrow key shows it without moving it.
                let is_to_an_end = matches!(direction, Direction::Home | Direction::End);
                let direction = if self.highlighted.is_some() || is_to_an_end {
                    direction
                } else {
                    Direction::Stay
                };
                let to = self.step(from, direction, props);
                self.set_cursor(to);
            }
            Input::Enter => match (self.highlighted, self.pending(props)) {
                (Some(id), _) => {
                    self.by_keyboard = true;
                    return self.press(id, false, props);
                }
                (None, None) => return self.handle(Input::Arrow(Direction::Stay), props),
                (None, pending) => return pending,
            },
            Input::Submit(id) => {
                let typed = self.typed_move(id, props)?;
                self.form_error =
                    typed.as_ref().err().map(|form_error| (id, form_error.clone().into()));
                self.last_cursor = id;
                let made;
                (self.selection, made) = self.selection.submit(props, typed.ok()?);
                return made;
            }
            Input::Confirm => return self.pending(props),
            Input::Cancel => {
                (self.selection, self.highlighted, self.form_error) = Default::default();
                browser::focus(TABLE_ID);
            }
            Input::Blur => self.highlighted = self.highlighted.filter(|_| !self.by_keyboard),
        }
        None
    }

    fn press(&mut self, id: PieceId, by_touch: bool, props: &TableProps) -> Option<Move> {
        let id = self.pressable(id)?;
        let anchored = self.selection.anchored_board();
        self.pin(self.blocks.index_of(id));
        let (selection, made) = self.selection.press(props, id, by_touch);
        (self.selection, self.highlighted) = (selection, None);
        if anchored.is_none() {
            self.last_cursor = id;
        }
        if made.is_none() {
            self.build_rows(props);
            self.advance_cursor_from(id);
        }
        made
    }

    /// After a press that does not complete a move, moves the cursor to the next choice, if any.
    fn advance_cursor_from(&mut self, id: PieceId) {
        let is_still_a_choice = self
            .row_at(id)
            .and_then(|row| row.pieces.get(id.index))
            .is_some_and(|it| it.has(Modifier::Offered));
        match self.selection.anchored_board() {
            Some(board) if !is_still_a_choice => {
                let next = cursor::next_choice(board, &self.board_rows[board]);
                if self.by_keyboard || next.is_some_and(|next| self.pressable(next).is_none()) {
                    (self.highlighted, self.should_scroll) = (next, true);
                }
            }
            _ if self.by_keyboard => self.highlighted = self.pressable(id),
            _ => {}
        }
    }

    /// Finds where an arrow key moves the cursor. The target may be in an unrendered block, so this
    /// builds the blocks in that direction until one has a pressable piece.
    fn step(&mut self, from: PieceId, direction: Direction, props: &TableProps) -> Option<PieceId> {
        let first = self.blocks.index_of(from);
        let onwards: Vec<_> = match direction {
            Direction::Up => (0..=first).rev().collect(),
            _ => (first..self.blocks.count()).collect(),
        };
        let mut step_with = |block| {
            self.pin(block);
            self.build_rows(props);
            let to = cursor::step(&self.board_rows, from, direction)?;
            Some((to, self.blocks.index_of(to) == block && direction.leads(from, to)))
        };
        let found = onwards.into_iter().filter_map(&mut step_with).find(|&(_, is_next)| is_next);
        found.or_else(|| step_with(first)).map(|(to, _)| to)
    }

    fn set_cursor(&mut self, id: Option<PieceId>) {
        (self.highlighted, self.by_keyboard, self.should_scroll) = (id, true, true);
        self.last_cursor = id.unwrap_or(self.last_cursor);
    }

    /// The move that is typed in the number form at `id`, or the message that says why it is
    /// illegal.
    fn typed_move(&self, id: PieceId, props: &TableProps) -> Option<Result<Move, String>> {
        let form = self.row_at(id)?.form.as_ref()?;
        let mut numbers = form.prefix.clone();
        let mut fields = Vec::new();
        for index in id.index..id.index + form.fields.len() {
            let field: HtmlInputElement =
                browser::element(&PieceId { index, ..id }.dom_id())?.unchecked_into();
            match number(&fold(&field.value()).replace(',', ""), Nim::STONES) {
                Ok(number) => numbers.push(number),
                Err(error) => return Some(Err(props.lang.parse_error(&error))),
            }
            fields.push(field);
        }
        let mv = Move::new(id.board, props.position.components()[id.board].read_move(&numbers)?);
        if let Err(illegal) = props.position.play(&mv) {
            return Some(Err(props.lang.illegal(illegal)));
        }
        fields.iter().for_each(|field| field.set_value(""));
        Some(Ok(mv))
    }
}
