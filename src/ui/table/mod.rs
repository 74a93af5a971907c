//! The `Table` component, which renders any position and lets it be played by mouse, touch or
//! keyboard.
//!
//! Each game's board supplies the rows and interprets presses. Input travels from `events` through
//! `input` to `selection`. Rows are built in `building`, and rendered by `view` and `row`.
//! `measuring` and `sizing` fit them to the screen.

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
    boards::{BoardSet, scene::Row},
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
    /// It must have the board of each game in `position`.
    pub boards: &'static dyn BoardSet,
    pub position: Arc<Position>,
    /// The position when the match began.
    pub start: Arc<Position>,
    /// The last move, and the position before it.
    #[prop_or_default]
    pub last: Option<(Arc<Position>, Move)>,
    /// A move to preview without any input: the computer's next move, or a hint.
    #[prop_or_default]
    pub pick: Option<Move>,
    /// The winning moves to mark.
    #[prop_or_default]
    pub winning: Vec<Move>,
    /// How many of a class have chosen each move. The count is drawn on the piece that makes the move.
    #[prop_or_default]
    pub votes: Vec<(Move, u32)>,
    /// Whether to group stones in powers of two rather than in fives.
    #[prop_or_default]
    pub binary: bool,
    /// Whether the table is on a projector, where stones may be much larger.
    #[prop_or_default]
    pub is_projector: bool,
    /// Replaces the game's own line on how to move.
    #[prop_or_default]
    pub prompt: Option<&'static str>,
    /// Whose turn it is.
    #[prop_or_default]
    pub seat: Seat,
    pub lang: Lang,
    /// Receives each move. With `None`, the table ignores input.
    #[prop_or_default]
    pub on_move: Option<Callback<Move>>,
    /// Receives the previewed move whenever it changes.
    #[prop_or_default]
    pub on_preview: Callback<Option<Move>>,
}

pub(crate) enum Message {
    Input(Input),
    /// The viewport was scrolled or resized.
    ViewportChanged,
    /// The timer from `schedule_visibility_check` has fired.
    CheckVisibility,
}

#[derive(Default)]
pub(crate) struct Table {
    selection: Selection,
    /// The piece under the mouse or the keyboard cursor.
    highlighted: Option<PieceId>,
    /// Whether `highlighted` is the keyboard cursor.
    by_keyboard: bool,
    /// Where the keyboard cursor reappears after it has been hidden.
    last_cursor: PieceId,
    /// The number field that was submitted with an illegal move, and the error message.
    form_error: Option<(PieceId, AttrValue)>,
    /// The rows of each board. A sum has one board for each game.
    board_rows: Vec<Vec<Rc<Row>>>,
    preview: Option<Move>,
    /// The selection and the preview that `board_rows` was built for, or `None` if it must be rebuilt.
    /// Most events change neither.
    rows_built_for: Option<(Selection, Option<Move>)>,
    /// The last value that was sent to `on_preview`.
    reported_preview: Option<Move>,
    /// Whether the next render should scroll to the cursor or the pick.
    should_scroll: bool,
    fitter: measuring::Fitter,
    blocks: blocks::Blocks,
    /// The line length that was used to size the placeholders of unrendered blocks.
    placeholder_line_length: Option<u32>,
    /// The pending check of which blocks are in view.
    visibility_check: Option<Timeout>,
    handlers: events::Handlers,
}

impl Component for Table {
    type Message = Message;
    type Properties = TableProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut table = Self {
            handlers: events::Handlers::new(ctx.link().callback(Message::Input)),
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
            self.board_rows.clear();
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
        if is_changed || props.is_projector != old.is_projector {
            self.update_footprints(props, props.lang != old.lang || props.start != old.start);
        }
        if props.pick != old.pick {
            self.pin_pick(props);
            self.should_scroll = true;
        }
        if is_changed
            || props.last != old.last
            || props.winning != old.winning
            || props.votes != old.votes
        {
            self.rows_built_for = None;
        }
        self.build_rows(props);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        let input = match message {
            Message::Input(input) => input,
            Message::CheckVisibility => return self.update_visible_blocks(props),
            Message::ViewportChanged => {
                self.schedule_visibility_check(ctx);
                return false;
            }
        };
        let Some(on_move) = &props.on_move else { return false };
        // Moving the mouse over the same piece, or over no piece while the keyboard is in use,
        // changes nothing.
        if let Input::Hover(id) = input
            && (id == self.highlighted || (id.is_none() && self.by_keyboard))
        {
            return false;
        }
        if let Some(mv) = self.handle(input, props) {
            (self.selection, self.highlighted) = Default::default();
            browser::focus(TABLE_ID);
            on_move.emit(mv);
            // The parent will pass the new position as props, which causes the render.
            self.rows_built_for = None;
            return false;
        }
        self.build_rows(props);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.html(ctx.props(), ctx.link().callback(|_| Message::ViewportChanged))
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        self.fitter.fit_if_needed(ctx.link().callback(|()| Message::ViewportChanged));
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
    /// The move that Confirm would play: the selected one, or else the pick.
    fn pending(&self, props: &TableProps) -> Option<Move> {
        if self.selection.is_empty() { props.pick.clone() } else { self.selection.mv() }
    }

    fn row_at(&self, id: PieceId) -> Option<&Row> {
        Some(self.board_rows.get(id.board)?.get(id.row)?)
    }

    fn pressable(&self, id: PieceId) -> Option<PieceId> {
        self.row_at(id)?.pieces.get(id.index)?.can_press.then_some(id)
    }

    /// Scrolls to the cursor or the pick. If the cursor is on a number field, focuses that field.
    fn scroll_to_cursor(&self) {
        let Some(viewport) = self.fitter.node.cast::<HtmlElement>() else { return };
        let cursor = self.highlighted.and_then(|id| Some((id, browser::element(&id.dom_id())?)));
        if let Some((id, element)) = cursor {
            browser::focus(&self.pressable(id).map_or_else(|| id.dom_id(), |_| TABLE_ID.into()));
            browser::scroll_into_view(&element);
        } else if let Ok(Some(lifted)) = viewport.query_selector(".lifted") {
            lifted
                .closest(".row")
                .into_iter()
                .flatten()
                .for_each(|row| browser::scroll_into_view(&row));
            browser::scroll_into_view(&lifted);
        }
    }
}
