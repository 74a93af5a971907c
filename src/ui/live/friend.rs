//! The bar in a game with a friend: the invitation, and whether the friend is there.

use yew::prelude::*;

use super::bar::status;
use crate::{
    session::{Dialog, NavAction, OpenRoom, Presence, Room, Subject},
    ui::{
        browser::address_bar::whole_link,
        store::Ui,
        widgets::{Button, Icon, SendButton, filter_callback, paragraph, text},
    },
};

pub(super) fn invite(ui: &Ui) -> Option<Html> {
    let series = ui.game.round().filter(|_| ui.route.shows_game() && ui.may_invite())?.series;
    let open = ui.on(OpenRoom { subject: Subject::Friend(series), code: None });
    // Once there are moves, the friends may be playing by link, and that has its own button.
    let class = if ui.game.moves().is_empty() && !ui.game.awaits_friend() { "primary" } else { "" };
    let button = Button::new(ui.lang.invite_friend(), open).icon(Icon::SHARE).class(class);
    Some(Html::from_iter([paragraph("help", ui.lang.invite_help()), button.into()]))
}

pub(super) fn in_room(ui: &Ui, room: Room) -> Html {
    let (lang, name) = (ui.lang, ui.sender_of(&ui.game));
    let is_waiting = ui.presence() == Some(Presence::Waiting);
    let words = match is_waiting {
        _ if ui.live.status.is_disputed => lang.games_differ().into(),
        false if ui.friend_is_ahead() => lang.wants_rematch(name),
        false => lang.friend_is_here(name),
        true if ui.has_friend_joined() => lang.friend_is_away(name),
        true => lang.waiting_for_friend().into(),
    };
    let mut parts = vec![status(ui, &words)];
    if is_waiting {
        let share = ui.on(NavAction::OpenDialog(Dialog::Share));
        let on_done = filter_callback(&share, |is_sent: bool| (!is_sent).then_some(()));
        // A friend who is away may be cut off from the server, so their link has the moves too.
        let fragment = match ui.has_friend_joined() {
            true => format!("{}&{}", room.code.link(), ui.link_for_friend(&ui.game)),
            false => room.code.link(),
        };
        let (link, labels) =
            (whole_link(&fragment), (lang.send_invitation(), lang.copy_invitation()));
        let class = if ui.has_friend_joined() { "small" } else { "small primary" };
        parts.push(html! { <SendButton {link} {labels} {on_done} {class} {lang} /> });
        if !ui.has_friend_joined() {
            let code = Html::from_iter([
                lang.room_code().into(),
                " ".into(),
                text("b", "room-code", &room.code.to_string()),
            ]);
            parts.push(html! { <button class="button small" onclick={share.reform(drop)}><span>{code}</span></button> });
        }
    }
    parts.into_iter().collect()
}
