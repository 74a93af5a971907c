//! The table: any position, played by mouse, touch or keyboard.
//!
//! The boards say what to draw and what a press means. Everything that they share is here.

mod cursor;
mod events;
mod fit;
mod hand;
mod picture;
mod room;
mod row;
mod view;

use std::{rc::Rc, sync::Arc};

use cursor::{Direction, Spot};
use hand::Hand;
pub(crate) use picture::picture;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{
    boards::{
        Board,
        scene::{Look, Row},
    },
    browser,
    late::is_whole,
};
use crate::{
    games::{
        Move, Position,
        notation::{Span, fold, number},
    },
    play::{Lang, Seat},
};

/// The element that holds the keyboard's focus for the whole table.
pub(crate) const TABLE_ID: &str = "table";

#[derive(Properties, PartialEq)]
pub(crate) struct TableProps {
    pub position: Arc<Position>,
    /// The position when the match began.
    pub start: Arc<Position>,
    /// The last move, and the position before it.
    #[prop_or_default]
    pub last: Option<(Arc<Position>, Move)>,
    /// A move to show as if pointed at: the computer's pick, or a hint.
    #[prop_or_default]
    pub pick: Option<Move>,
    #[prop_or_default]
    pub winning: Vec<Move>,
    #[prop_or_default]
    pub binary: bool,
    /// Whether the stones may grow to fill a wall.
    #[prop_or_default]
    pub huge: bool,
    /// Whose turn it is.
    #[prop_or_default]
    pub seat: Seat,
    pub lang: Lang,
    /// `None` while no person is to move.
    #[prop_or_default]
    pub on_move: Option<Callback<Move>>,
    #[prop_or_default]
    pub on_preview: Callback<Option<Move>>,
}

pub(crate) struct Message(Input);

enum Input {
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

#[derive(Default)]
pub(crate) struct Table {
    hand: Hand,
    /// The piece under the mouse, or else under the keyboard's cursor.
    pointed: Option<Spot>,
    by_keyboard: bool,
    /// Where the cursor comes back when a key is pressed.
    resting: Spot,
    refusal: Option<(Spot, AttrValue)>,
    /// What is drawn, board by board.
    boards: Vec<Vec<Rc<Row>>>,
    shown: Option<Move>,
    /// The hand and the preview that `boards` shows. Most events change neither.
    drawn_for: Option<(Hand, Option<Move>)>,
    /// The last preview that the parent was told of.
    reported: Option<Move>,
    /// Whether the next render should scroll to the cursor or the pick.
    should_reveal: bool,
    room: room::Room,
    handlers: events::Handlers,
}

impl Component for Table {
    type Message = Message;
    type Properties = TableProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut table = Self {
            handlers: events::Handlers::new(ctx.link().callback(Message)),
            ..Self::default()
        };
        table.draw(ctx.props());
        table
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &TableProps) -> bool {
        let props = ctx.props();
        if props.position != old.position || props.on_move.is_none() || props.pick != old.pick {
            (self.hand, self.pointed, self.refusal) = Default::default();
        }
        self.should_reveal |= props.pick != old.pick;
        let drawn = |props: &TableProps| {
            (props.binary, props.lang, props.position.clone(), props.start.clone())
        };
        if drawn(props) != drawn(old) || props.last != old.last || props.winning != old.winning {
            self.drawn_for = None;
        }
        self.draw(props);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, Message(input): Message) -> bool {
        let props = ctx.props();
        let Some(on_move) = &props.on_move else { return false };
        if matches!(input, Input::Point(spot) if spot == self.pointed || (spot.is_none() && self.by_keyboard))
        {
            return false;
        }
        if let Some(mv) = self.handle(input, props) {
            (self.hand, self.pointed) = Default::default();
            browser::focus(TABLE_ID);
            on_move.emit(mv);
            // The new position is on its way, and is drawn then.
            self.drawn_for = None;
            return false;
        }
        self.draw(props);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.html(ctx.props())
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let TableProps { position, start, huge, .. } = ctx.props();
        let boards = position.components().iter().zip(start.components());
        self.room.hold(boards.map(|(game, start)| game.shape(start)).collect(), *huge);
        if std::mem::take(&mut self.should_reveal) {
            self.reveal();
        }
        let preview = self.shown.clone().filter(|_| ctx.props().on_move.is_some());
        if preview != self.reported {
            self.reported = preview.clone();
            ctx.props().on_preview.emit(preview);
        }
    }
}

impl Table {
    /// Returns the move, if this input makes one.
    fn handle(&mut self, input: Input, props: &TableProps) -> Option<Move> {
        match input {
            Input::Point(spot) => (self.pointed, self.by_keyboard) = (spot, false),
            Input::Press { spot, by_touch } => {
                self.by_keyboard = false;
                browser::focus(TABLE_ID);
                return self.press(spot, by_touch, props);
            }
            Input::Arrow(direction) => {
                let from = self.pointed.unwrap_or(self.resting);
                let direction = if self.pointed.is_some() { direction } else { Direction::Stay };
                self.set_cursor(cursor::step(&self.boards, from, direction));
            }
            Input::Enter => match (self.pointed, self.pending(props)) {
                (Some(spot), _) => {
                    self.by_keyboard = true;
                    return self.press(spot, false, props);
                }
                (None, None) => return self.handle(Input::Arrow(Direction::Stay), props),
                (None, pending) => return pending,
            },
            Input::Submit(_) if !is_whole() => {}
            Input::Submit(spot) => {
                let typed = self.typed_move(spot, props)?;
                self.refusal = typed.as_ref().err().map(|refusal| (spot, refusal.clone().into()));
                self.resting = spot;
                return typed.ok();
            }
            Input::Confirm => return self.pending(props),
            Input::Cancel => {
                (self.hand, self.pointed, self.refusal) = Default::default();
                browser::focus(TABLE_ID);
            }
            Input::Leave => self.pointed = self.pointed.filter(|_| !self.by_keyboard),
        }
        None
    }

    fn press(&mut self, spot: Spot, by_touch: bool, props: &TableProps) -> Option<Move> {
        let spot = self.pressable(spot)?;
        let anchored = self.hand.anchored_board();
        let (hand, made) = self.hand.press(&props.position, spot, by_touch);
        (self.hand, self.pointed) = (hand, None);
        if anchored.is_none() {
            self.resting = spot;
        }
        if let Some(board) = self.hand.anchored_board().filter(|_| made.is_none()) {
            self.draw(props);
            let next = cursor::next_choice(board, &self.boards[board]);
            if self.by_keyboard || next.is_some_and(|next| self.pressable(next).is_none()) {
                (self.pointed, self.should_reveal) = (next, true);
            }
        }
        made
    }

    /// The move that waits to be confirmed: the one in hand, or else the pick.
    fn pending(&self, props: &TableProps) -> Option<Move> {
        if self.hand.is_empty() { props.pick.clone() } else { self.hand.mv() }
    }

    fn set_cursor(&mut self, spot: Option<Spot>) {
        (self.pointed, self.by_keyboard, self.should_reveal) = (spot, true, true);
        self.resting = spot.unwrap_or(self.resting);
    }

    fn row_at(&self, spot: Spot) -> Option<&Row> {
        Some(self.boards.get(spot.board)?.get(spot.row)?)
    }

    fn pressable(&self, spot: Spot) -> Option<Spot> {
        self.row_at(spot)?.pieces.get(spot.index)?.can_press.then_some(spot)
    }

    /// The move typed in the number fields at `spot`, or why it is none.
    fn typed_move(&self, spot: Spot, props: &TableProps) -> Option<Result<Move, String>> {
        let entry = self.row_at(spot)?.entry.as_ref()?;
        let mut numbers = entry.prefix.clone();
        let mut fields = Vec::new();
        for index in spot.index..spot.index + entry.fields.len() {
            let field: HtmlInputElement =
                browser::element(&Spot { index, ..spot }.id())?.unchecked_into();
            match number(&fold(&field.value()).replace(',', ""), Span::new(0, 1_000_000)) {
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

    fn draw(&mut self, props: &TableProps) {
        let pointed = self.pointed.and_then(|spot| self.pressable(spot));
        let preview = pointed.and_then(|spot| self.hand.press(&props.position, spot, false).0.mv());
        self.shown = preview.or_else(|| self.pending(props));
        let wanted = Some((self.hand.clone(), self.shown.clone()));
        if std::mem::replace(&mut self.drawn_for, wanted.clone()) == wanted {
            return;
        }
        let boards = props.position.components().iter().zip(props.start.components()).enumerate();
        let boards = boards.map(|(board, (game, start))| {
            let here = |Move(placed): &'_ Move| placed.component == board;
            let last = props.last.as_ref().filter(|(_, mv)| here(mv));
            let look = Look {
                start,
                anchor: self.hand.draft(board).and_then(|draft| draft.anchor),
                shown: self.shown.as_ref().filter(|mv| here(mv)).map(|mv| &mv.0.mv),
                last: last.map(|(before, mv)| (&before.components()[board], &mv.0.mv)),
                winning: props.winning.iter().filter(|mv| here(mv)).map(|mv| &mv.0.mv).collect(),
                binary: props.binary,
                lang: props.lang,
            };
            game.rows(&look).into_iter().map(Rc::new).collect()
        });
        self.boards = boards.collect();
    }

    /// Scrolls to the cursor or the pick, and gives a number field the focus if the cursor is on it.
    fn reveal(&self) {
        let Some(room) = self.room.node.cast::<HtmlElement>() else { return };
        let cursor = self.pointed.and_then(|spot| Some((spot, browser::element(&spot.id())?)));
        if let Some((spot, element)) = cursor {
            browser::focus(&self.pressable(spot).map_or_else(|| spot.id(), |_| TABLE_ID.into()));
            browser::reveal(&element);
        } else if let Ok(Some(lifted)) = room.query_selector(".lifted") {
            lifted.closest(".row").into_iter().flatten().for_each(|row| browser::reveal(&row));
            browser::reveal(&lifted);
        }
    }
}
