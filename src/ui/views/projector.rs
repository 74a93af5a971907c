//! What a game and a lesson share on the projector. `styles/projector.css` does the rest.

use yew::prelude::*;

use crate::{
    play::{Action, View},
    ui::{
        app::Ui,
        browser::screen::{self, WakeLock},
    },
};

/// Must be called from a key press or a click, or the browser refuses the full screen.
pub(crate) fn toggle_projector(ui: &Ui) {
    if let Some(page) = ui.page.with_projector_toggled() {
        screen::set_fullscreen(page.view == View::Projector);
        ui.send.emit(Action::Visit(page));
    }
}

#[component]
pub(super) fn StayAwake() -> Html {
    use_memo((), |()| WakeLock::hold());
    Html::default()
}
