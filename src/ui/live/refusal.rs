//! Why the server has turned a tab away, in words.

use crate::{
    protocol::Refusal,
    session::Failure,
    ui::{store::Ui, text::Lang},
};

pub(super) fn cause(lang: Lang, refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NoRoom => lang.no_room(),
        Refusal::Taken => lang.room_taken(),
        Refusal::Full => lang.room_full(),
        Refusal::Locked => lang.room_locked(),
        Refusal::Removed => lang.room_removed(),
        Refusal::Closed => lang.room_closed(),
        Refusal::TooLarge => lang.room_too_large(),
        Refusal::Busy => lang.server_busy(),
        Refusal::TooFast => lang.server_too_fast(),
        Refusal::Malformed => lang.room_not_understood(),
    }
}

pub(super) fn while_retrying(lang: Lang, failure: Failure) -> &'static str {
    match failure {
        Failure::Unreachable => lang.server_away(),
        Failure::Refused(refusal) => cause(lang, refusal),
    }
}

/// The cause, and what can still be done without the room.
pub(super) fn after_leaving(ui: &Ui, refusal: Refusal) -> String {
    let lang = ui.lang;
    let remedy = match ui.open_work() {
        Some(_) => lang.work_is_kept(),
        None if ui.route.shows_game() && ui.game.is_with_friend() => lang.go_on_by_link(),
        None => "",
    };
    lang.sentences(&[cause(lang, refusal), remedy])
}
