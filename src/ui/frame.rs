//! What stands above every view.

use yew::prelude::*;

use super::{
    app::Ui,
    panels::Panel,
    widgets::{Button, Icon},
};
use crate::play::Action;

pub(super) fn header(ui: &Ui) -> Html {
    let lang = ui.lang;
    html! {
        <header class="top">
            <span class="brand">{"Nimsum"}</span>
            {Button::new(lang.share(), ui.opens(Some(Panel::Share))).icon(Icon::SHARE).class("tool")}
            {Button::new(lang.settings(), ui.opens(Some(Panel::Settings))).icon(Icon::SETTINGS).class("tool")}
        </header>
    }
}

/// Why the link in the address bar was refused.
pub(super) fn refusal(ui: &Ui) -> Html {
    let (Some(error), lang) = (&ui.refused, ui.lang) else { return Html::default() };
    html! {
        <div class="refusal" role="alert">
            <p>
                <strong>{lang.link_refused()}</strong>{" "}
                {lang.sentences(&[&lang.link_error(error), lang.other_game_shown()])}
            </p>
            if let Some(game) = &error.playable {
                {Button::new(&lang.play_up_to(game.played()), ui.on(Action::Resume)).class("primary")}
            }
            {Button::new(lang.close(), ui.on(Action::Dismiss)).icon(Icon::CLOSE).class("bare")}
        </div>
    }
}
