//! The table: any position, played by mouse, touch or keyboard.
//!
//! The boards say what to draw and what a press means. Everything that they share is here.

mod blocks;
mod cursor;
mod drawing;
mod events;
mod input;
mod keys;
mod measuring;
mod picture;
mod row;
mod selection;
mod sizing;
mod standalone;
mod view;

use std::{rc::Rc, sync::Arc};

use cursor::Spot;
use gloo_timers::callback::Timeout;
use input::Input;
use selection::Selection;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    boards::scene::Row,
    browser::{self, TABLE_ID},
};
use crate::{
    games::{Move, Position},
    play::Seat,
    ui::text::Lang,
};

pub(crate) use keys::key_help;
pub(crate) use picture::{Thumbnail, picture};
pub(crate) use standalone::standalone_svg;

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

pub(crate) struct Message(Notice);

enum Notice {
    Input(Input),
    /// The boards have scrolled, or their room has changed size.
    ViewMoved,
    /// It is time to see which blocks are in view.
    CheckView,
}

#[derive(Default)]
pub(crate) struct Table {
    selection: Selection,
    /// The piece under the mouse, or else under the keyboard's cursor.
    pointed: Option<Spot>,
    by_keyboard: bool,
    /// Where the cursor comes back when a key is pressed.
    resting: Spot,
    refusal: Option<(Spot, AttrValue)>,
    /// What is drawn, board by board.
    boards: Vec<Vec<Rc<Row>>>,
    shown: Option<Move>,
    /// The selection and the preview that `boards` shows. Most events change neither.
    drawn_for: Option<(Selection, Option<Move>)>,
    /// The last preview that the parent was told of.
    reported: Option<Move>,
    /// Whether the next render should scroll to the cursor or the pick.
    should_reveal: bool,
    fitting: measuring::Fitting,
    blocks: blocks::Blocks,
    /// The stones to a line by which the blocks that are not drawn were given their room.
    line: Option<u32>,
    /// Until the next check of which blocks are in view.
    next_check: Option<Timeout>,
    handlers: events::Handlers,
}

impl Component for Table {
    type Message = Message;
    type Properties = TableProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut table = Self {
            handlers: events::Handlers::new(
                ctx.link().callback(|input| Message(Notice::Input(input))),
            ),
            ..Self::default()
        };
        table.reshape(ctx.props(), true);
        table.pin_pick(ctx.props());
        table.draw(ctx.props());
        table
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &TableProps) -> bool {
        let props = ctx.props();
        if props.position != old.position || props.on_move.is_none() || props.pick != old.pick {
            (self.selection, self.pointed, self.refusal) = Default::default();
        }
        if props.start != old.start || props.lang != old.lang {
            self.boards.clear();
        }
        if props.start != old.start
            && let Some(room) = self.fitting.node.cast::<HtmlElement>()
        {
            room.scroll_to_with_x_and_y(0.0, 0.0);
            self.blocks = Default::default();
            self.resting = Spot::default();
        }
        let drawn = |props: &TableProps| {
            (props.binary, props.lang, props.position.clone(), props.start.clone())
        };
        let is_changed = drawn(props) != drawn(old);
        if is_changed || props.huge != old.huge {
            self.reshape(props, props.lang != old.lang || props.start != old.start);
        }
        if props.pick != old.pick {
            self.pin_pick(props);
            self.should_reveal = true;
        }
        if is_changed || props.last != old.last || props.winning != old.winning {
            self.drawn_for = None;
        }
        self.draw(props);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, Message(notice): Message) -> bool {
        let props = ctx.props();
        let input = match notice {
            Notice::Input(input) => input,
            Notice::CheckView => return self.follow_view(props),
            Notice::ViewMoved => {
                self.check_view_soon(ctx);
                return false;
            }
        };
        let Some(on_move) = &props.on_move else { return false };
        if matches!(input, Input::Point(spot) if spot == self.pointed || (spot.is_none() && self.by_keyboard))
        {
            return false;
        }
        if let Some(mv) = self.handle(input, props) {
            (self.selection, self.pointed) = Default::default();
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
        self.html(ctx.props(), ctx.link().callback(|_| Message(Notice::ViewMoved)))
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        self.fitting.keep_fitted(ctx.link().callback(|()| Message(Notice::ViewMoved)));
        self.check_view_soon(ctx);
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
    /// The move that waits to be confirmed: the selected one, or else the pick.
    fn pending(&self, props: &TableProps) -> Option<Move> {
        if self.selection.is_empty() { props.pick.clone() } else { self.selection.mv() }
    }

    fn row_at(&self, spot: Spot) -> Option<&Row> {
        Some(self.boards.get(spot.board)?.get(spot.row)?)
    }

    fn pressable(&self, spot: Spot) -> Option<Spot> {
        self.row_at(spot)?.pieces.get(spot.index)?.can_press.then_some(spot)
    }

    /// Scrolls to the cursor or the pick, and gives a number field the focus if the cursor is on it.
    fn reveal(&self) {
        let Some(room) = self.fitting.node.cast::<HtmlElement>() else { return };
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
