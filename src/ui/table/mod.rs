//! The table: any position, played by mouse, touch or keyboard.
//!
//! The boards say what to draw and what a press means. Everything that they share is here.

mod blocks;
mod building;
mod cursor;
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

use cursor::PieceId;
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

/// The id of the element under the boards that holds a tray's choices.
const TRAY_ID: &str = "tray";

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
    ViewportChanged,
    /// It is time to see which blocks are in view.
    CheckVisibility,
}

#[derive(Default)]
pub(crate) struct Table {
    selection: Selection,
    /// The piece under the mouse, or else under the keyboard's cursor.
    highlighted: Option<PieceId>,
    by_keyboard: bool,
    /// Where the cursor comes back when a key is pressed.
    last_cursor: PieceId,
    form_error: Option<(PieceId, AttrValue)>,
    /// What is drawn, board by board.
    boards: Vec<Vec<Rc<Row>>>,
    preview: Option<Move>,
    /// The selection and the preview that `boards` shows. Most events change neither.
    rows_built_for: Option<(Selection, Option<Move>)>,
    /// The last preview that the parent was told of.
    reported_preview: Option<Move>,
    /// Whether the next render should scroll to the cursor or the pick.
    should_scroll: bool,
    fitter: measuring::Fitter,
    blocks: blocks::Blocks,
    /// The stones to a line by which the blocks that are not drawn were given their room.
    placeholder_line_length: Option<u32>,
    /// Until the next check of which blocks are in view.
    visibility_check: Option<Timeout>,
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
        table.update_footprints(ctx.props(), true);
        table.pin_pick(ctx.props());
        table.build_rows(ctx.props());
        table
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &TableProps) -> bool {
        let props = ctx.props();
        if props.position != old.position || props.on_move.is_none() || props.pick != old.pick {
            (self.selection, self.highlighted, self.form_error) = Default::default();
        }
        if props.start != old.start || props.lang != old.lang {
            self.boards.clear();
        }
        if props.start != old.start
            && let Some(viewport) = self.fitter.node.cast::<HtmlElement>()
        {
            viewport.scroll_to_with_x_and_y(0.0, 0.0);
            self.blocks = Default::default();
            self.last_cursor = PieceId::default();
        }
        let inputs = |props: &TableProps| {
            (props.binary, props.lang, props.position.clone(), props.start.clone())
        };
        let is_changed = inputs(props) != inputs(old);
        if is_changed || props.huge != old.huge {
            self.update_footprints(props, props.lang != old.lang || props.start != old.start);
        }
        if props.pick != old.pick {
            self.pin_pick(props);
            self.should_scroll = true;
        }
        if is_changed || props.last != old.last || props.winning != old.winning {
            self.rows_built_for = None;
        }
        self.build_rows(props);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, Message(notice): Message) -> bool {
        let props = ctx.props();
        let input = match notice {
            Notice::Input(input) => input,
            Notice::CheckVisibility => return self.update_visible_blocks(props),
            Notice::ViewportChanged => {
                self.schedule_visibility_check(ctx);
                return false;
            }
        };
        let Some(on_move) = &props.on_move else { return false };
        if matches!(input, Input::Hover(id) if id == self.highlighted || (id.is_none() && self.by_keyboard))
        {
            return false;
        }
        if let Some(mv) = self.handle(input, props) {
            (self.selection, self.highlighted) = Default::default();
            browser::focus(TABLE_ID);
            on_move.emit(mv);
            // The new position is on its way, and is drawn then.
            self.rows_built_for = None;
            return false;
        }
        self.build_rows(props);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.html(ctx.props(), ctx.link().callback(|_| Message(Notice::ViewportChanged)))
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        self.fitter.fit_if_needed(ctx.link().callback(|()| Message(Notice::ViewportChanged)));
        self.schedule_visibility_check(ctx);
        if std::mem::take(&mut self.should_scroll) {
            self.scroll_to_cursor();
        }
        let preview = self.preview.clone().filter(|_| ctx.props().on_move.is_some());
        if preview != self.reported_preview {
            self.reported_preview = preview.clone();
            ctx.props().on_preview.emit(preview);
        }
    }
}

impl Table {
    /// The move that waits to be confirmed: the selected one, or else the pick.
    fn pending(&self, props: &TableProps) -> Option<Move> {
        if self.selection.is_empty() { props.pick.clone() } else { self.selection.mv() }
    }

    fn row_at(&self, id: PieceId) -> Option<&Row> {
        Some(self.boards.get(id.board)?.get(id.row)?)
    }

    fn pressable(&self, id: PieceId) -> Option<PieceId> {
        self.row_at(id)?.pieces.get(id.index)?.can_press.then_some(id)
    }

    /// Scrolls to the cursor or the pick, and gives a number field the focus if the cursor is on it.
    fn scroll_to_cursor(&self) {
        let Some(viewport) = self.fitter.node.cast::<HtmlElement>() else { return };
        let cursor = self.highlighted.and_then(|id| Some((id, browser::element(&id.dom_id())?)));
        if let Some((id, element)) = cursor {
            browser::focus(&self.pressable(id).map_or_else(|| id.dom_id(), |_| TABLE_ID.into()));
            browser::reveal(&element);
        } else if let Ok(Some(lifted)) = viewport.query_selector(".lifted") {
            lifted.closest(".row").into_iter().flatten().for_each(|row| browser::reveal(&row));
            browser::reveal(&lifted);
        }
    }
}
