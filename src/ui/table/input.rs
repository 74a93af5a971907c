//! What each input does to the move that is being chosen.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{
    TABLE_ID, Table, TableProps,
    cursor::{self, Direction, Spot},
};
use crate::{
    games::{
        Move, Nim,
        notation::{fold, number},
    },
    ui::browser,
};

#[derive(Clone, Copy)]
pub(super) enum Input {
    Point(Option<Spot>),
    Press {
        spot: Spot,
        by_touch: bool,
    },
    Arrow(Direction),
    Enter,
    /// A row's number fields were sent, starting with this one.
    Submit(Spot),
    Confirm,
    Cancel,
    Leave,
}

impl Table {
    /// Returns the move, if this input makes one.
    pub(super) fn handle(&mut self, input: Input, props: &TableProps) -> Option<Move> {
        match input {
            Input::Point(spot) => (self.pointed, self.by_keyboard) = (spot, false),
            Input::Press { spot, by_touch } => {
                self.by_keyboard = false;
                browser::focus(TABLE_ID);
                return self.press(spot, by_touch, props);
            }
            Input::Arrow(direction) => {
                let from = self.pointed.unwrap_or(self.resting);
                // The first arrow only shows the cursor.
                let is_to_an_end = matches!(direction, Direction::Home | Direction::End);
                let direction = if self.pointed.is_some() || is_to_an_end {
                    direction
                } else {
                    Direction::Stay
                };
                let to = self.step(from, direction, props);
                self.set_cursor(to);
            }
            Input::Enter => match (self.pointed, self.pending(props)) {
                (Some(spot), _) => {
                    self.by_keyboard = true;
                    return self.press(spot, false, props);
                }
                (None, None) => return self.handle(Input::Arrow(Direction::Stay), props),
                (None, pending) => return pending,
            },
            Input::Submit(spot) => {
                let typed = self.typed_move(spot, props)?;
                self.refusal = typed.as_ref().err().map(|refusal| (spot, refusal.clone().into()));
                self.resting = spot;
                let made;
                (self.selection, made) = self.selection.enter(&props.position, typed.ok()?);
                return made;
            }
            Input::Confirm => return self.pending(props),
            Input::Cancel => {
                (self.selection, self.pointed, self.refusal) = Default::default();
                browser::focus(TABLE_ID);
            }
            Input::Leave => self.pointed = self.pointed.filter(|_| !self.by_keyboard),
        }
        None
    }

    fn press(&mut self, spot: Spot, by_touch: bool, props: &TableProps) -> Option<Move> {
        let spot = self.pressable(spot)?;
        let anchored = self.selection.anchored_board();
        self.pin(self.blocks.index_of(spot));
        let (selection, made) = self.selection.press(&props.position, spot, by_touch);
        (self.selection, self.pointed) = (selection, None);
        if anchored.is_none() {
            self.resting = spot;
        }
        if made.is_none() {
            self.draw(props);
            self.move_on_from(spot);
        }
        made
    }

    /// After a press on `spot` that makes no move, the cursor goes to the next choice, or else stays.
    fn move_on_from(&mut self, spot: Spot) {
        let is_still_a_choice = self
            .row_at(spot)
            .and_then(|row| row.pieces.get(spot.index))
            .is_some_and(|it| it.is_next);
        match self.selection.anchored_board() {
            Some(board) if !is_still_a_choice => {
                let next = cursor::next_choice(board, &self.boards[board]);
                if self.by_keyboard || next.is_some_and(|next| self.pressable(next).is_none()) {
                    (self.pointed, self.should_reveal) = (next, true);
                }
            }
            _ if self.by_keyboard => self.pointed = self.pressable(spot),
            _ => {}
        }
    }

    /// Where an arrow leads. The blocks on the way are drawn in turn, until one has a piece to press.
    fn step(&mut self, from: Spot, direction: Direction, props: &TableProps) -> Option<Spot> {
        let first = self.blocks.index_of(from);
        let onwards: Vec<_> = match direction {
            Direction::Up => (0..=first).rev().collect(),
            _ => (first..self.blocks.count()).collect(),
        };
        let mut step_with = |block| {
            self.pin(block);
            self.draw(props);
            let to = cursor::step(&self.boards, from, direction)?;
            Some((to, self.blocks.index_of(to) == block && direction.leads(from, to)))
        };
        let found = onwards.into_iter().filter_map(&mut step_with).find(|&(_, is_next)| is_next);
        found.or_else(|| step_with(first)).map(|(to, _)| to)
    }

    fn set_cursor(&mut self, spot: Option<Spot>) {
        (self.pointed, self.by_keyboard, self.should_reveal) = (spot, true, true);
        self.resting = spot.unwrap_or(self.resting);
    }

    /// The move typed in the number fields at `spot`, or why it is none.
    fn typed_move(&self, spot: Spot, props: &TableProps) -> Option<Result<Move, String>> {
        let entry = self.row_at(spot)?.entry.as_ref()?;
        let mut numbers = entry.prefix.clone();
        let mut fields = Vec::new();
        for index in spot.index..spot.index + entry.fields.len() {
            let field: HtmlInputElement =
                browser::element(&Spot { index, ..spot }.id())?.unchecked_into();
            match number(&fold(&field.value()).replace(',', ""), Nim::STONES) {
                Ok(number) => numbers.push(number),
                Err(error) => return Some(Err(props.lang.parse_error(&error))),
            }
            fields.push(field);
        }
        let mv =
            Move::new(spot.board, props.position.components()[spot.board].read_move(&numbers)?);
        if let Err(illegal) = props.position.play(&mv) {
            return Some(Err(props.lang.illegal(illegal)));
        }
        fields.iter().for_each(|field| field.set_value(""));
        Some(Ok(mv))
    }
}
