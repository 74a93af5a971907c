//! What a game and a lesson share on the projector. `styles/projector.css` does the rest.

use yew::prelude::*;

use crate::{
    play::{Action, View},
    ui::{
        app::Ui,
        browser::screen::{self, WakeLock},
        late::is_whole,
    },
};

/// Must be called from a key press or a click, or the browser refuses the full screen.
pub(crate) fn toggle_projector(ui: &Ui) {
    if let Some(page) = ui.page.with_projector_toggled() {
        screen::set_fullscreen(page.view == View::Projector);
        ui.send.emit(Action::Visit(page));
    }
}

/// Keeps the screen awake on the projector, and leaves the full screen by whichever way that ends.
#[hook]
pub(crate) fn use_projector(ui: &Ui) {
    // The opening build ends by handing over, and the full screen must outlast that.
    use_effect_with(ui.page.view == View::Projector, |&is_on| {
        let lock = (is_whole() && is_on).then(WakeLock::hold);
        move || {
            if lock.is_some() {
                screen::set_fullscreen(false);
            }
        }
    });
}
