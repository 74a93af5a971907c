//! Entering and leaving the projector view. Its layout is in `styles/projector.css`.

use yew::prelude::*;

use super::{
    browser::screen::{self, WakeLock},
    store::Ui,
};
use crate::session::NavAction;

/// The callback must run in a key press or a click, or the browser refuses to go full screen.
pub(crate) fn toggle_projector(ui: &Ui) -> Callback<()> {
    let ui = ui.clone();
    Callback::from(move |()| {
        if let Some(route) = ui.route.with_projector_toggled() {
            screen::set_fullscreen(route.is_projected());
            ui.send(NavAction::go(route));
        }
    })
}

/// Handles the key P. A link to the projector cannot go full screen, so there the key does that
/// first.
pub(crate) fn press_projector_key(ui: &Ui) {
    if ui.route.is_projected() && screen::can_go_fullscreen() {
        screen::set_fullscreen(true);
    } else {
        toggle_projector(ui).emit(());
    }
}

pub(crate) fn toggle_fullscreen() {
    screen::set_fullscreen(!screen::is_fullscreen());
}

/// Keeps the screen awake on the projector, and leaves full screen when the view changes.
#[hook]
pub(crate) fn use_projector(ui: &Ui) {
    use_effect_with(ui.route.is_projected(), |&is_on| {
        let lock = is_on.then(WakeLock::hold);
        move || {
            if lock.is_some() {
                screen::set_fullscreen(false);
            }
        }
    });
}
