//! The controls of a live room, and its connection to the server. A site without a server shows none.

mod bar;
mod connection;
mod friend;
mod join;
mod pupil;
mod refusal;
mod tally;
mod teacher;

use std::convert::identity;

use yew::prelude::*;

use super::{
    browser::rooms::has_server,
    on_demand::{Part, part},
    store::Ui,
    widgets::{element, group},
};
use crate::{
    games::Move,
    protocol::Code,
    session::{Display, RoomRole, Route},
};

pub(super) static PART: Part<Contents> = part!(live, render, Contents);

pub(super) enum Contents {
    Bar,
    JoinPage(Option<Code>),
    /// The tally, which reports the moves to draw on the board.
    Tally(Callback<Vec<(Move, u32)>>),
}

fn render(ui: &Ui, contents: Contents) -> Html {
    let ui = ui.clone();
    match contents {
        Contents::Bar => html! { <bar::RoomBar {ui} /> },
        Contents::JoinPage(code) => html! { <join::JoinPage {ui} {code} /> },
        Contents::Tally(on_moves) => html! { <tally::TallyView {ui} {on_moves} /> },
    }
}

/// The bar beside a view, if the tab is in a room, could invite a friend, or has been turned away.
pub(super) fn bar(ui: &Ui) -> Option<Html> {
    let may_invite = ui.route.shows_game() && ui.may_invite();
    let is_needed = ui.room().is_some() || ui.live.refusal.is_some() || may_invite;
    let has_place = !matches!(ui.route, Route::Join(_)) && ui.route.display() != Display::Embed;
    (is_needed && has_place && has_server())
        .then(|| PART.render(ui, Contents::Bar, |it| group("room-bar", [it])))
}

pub(super) fn join_page(ui: &Ui, code: Option<Code>) -> Html {
    PART.render(ui, Contents::JoinPage(code), |message| element("main", "page", [message]))
}

/// On the teacher's board in a room, the tally once it is revealed.
pub(super) fn tally(ui: &Ui, on_moves: Callback<Vec<(Move, u32)>>) -> Option<Html> {
    ui.room().filter(|room| room.role == RoomRole::Host && ui.route.lesson_step().is_some())?;
    Some(PART.render(ui, Contents::Tally(on_moves), identity))
}

/// The values of `data-room` and `data-live`.
pub(super) fn attributes(ui: &Ui) -> (Option<String>, Option<&'static str>) {
    (ui.room().map(|room| room.code.to_string()), ui.presence().map(Into::into))
}

/// The `<main>` of a page that can be in a room.
pub(super) fn page(ui: &Ui, class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    let (room, live) = attributes(ui);
    html! { <main {class} data-room={room} data-live={live}>{for children}</main> }
}
