//! The bar that shows a room's state beside the view.

use yew::prelude::*;

use super::{connection::use_connection, friend, pupil, refusal, teacher};
use crate::{
    session::{LeaveRoom, LiveAction, RoomRole, Subject},
    ui::{
        store::{Ui, UiProps},
        widgets::{Button, alert, group},
    },
};

#[component]
pub(super) fn RoomBar(UiProps { ui }: &UiProps) -> Html {
    use_connection(ui);
    let (lang, leave) = (ui.lang, ui.on(LeaveRoom));
    use_effect_with(ui.is_room_outdated(), move |&is_outdated| {
        if is_outdated {
            leave.emit(());
        }
    });
    let refused = ui.live.refusal.map(|refusal| {
        let close = Button::close(lang, ui.on(LiveAction::DismissRefusal));
        alert(refusal::after_leaving(ui, refusal).into(), vec![close])
    });
    let contents = match ui.room().zip(ui.room_subject()) {
        Some((room, Subject::Friend(_))) => Some(friend::in_room(ui, room)),
        Some((room, _)) if room.role == RoomRole::Host => Some(teacher::controls(ui, room.code)),
        Some((room, Subject::Lesson(_))) => {
            Some(html! { <pupil::InLesson ui={ui.clone()} code={room.code} /> })
        }
        Some((room, Subject::Assignment(_))) => Some(pupil::in_assignment(ui, room.code)),
        None => friend::invite(ui),
    };
    html! {
        <section class="live" aria-label={lang.room()}>
            {refused.unwrap_or_default()}
            {contents.map(|contents| group("room-bar", [contents])).unwrap_or_default()}
        </section>
    }
}

/// A line with a dot that shows the connection. If the server is away, it says so in place of `words`.
pub(super) fn status(ui: &Ui, words: &str) -> Html {
    let (_, presence) = super::attributes(ui);
    let words =
        ui.live.status.failure.map_or(words, |failure| refusal::while_retrying(ui.lang, failure));
    html! { <p class={classes!("presence", presence)} role="status">{words}</p> }
}
