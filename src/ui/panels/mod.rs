//! What opens beside or over the game.

mod editor;
pub(crate) mod history;
mod picker;
mod qr;
mod settings;
mod share;

use yew::prelude::*;

use super::{
    app::Ui,
    widgets::{Button, Dialog, Icon},
};
use crate::play::Lang;

/// A panel that takes over the page until it is closed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Panel {
    Settings,
    Share,
    Games,
    Editor,
}

pub(super) fn show(panel: Panel, ui: &Ui) -> Html {
    let lang = ui.lang;
    let (title, class, body) = match panel {
        Panel::Settings => {
            (lang.settings(), "side", html! { <settings::Settings ui={ui.clone()} /> })
        }
        Panel::Share => (lang.share(), "share", html! { <share::Share ui={ui.clone()} /> }),
        Panel::Games => (lang.games(), "wide", picker::games(ui)),
        Panel::Editor => {
            (lang.edit_position(), "wide", html! { <editor::Editor ui={ui.clone()} /> })
        }
    };
    html! { <Dialog key={panel as u8} {title} {class} {lang} on_close={ui.opens(None)}>{body}</Dialog> }
}

/// A panel that stays open beside the game.
pub(crate) fn aside(title: &'static str, lang: Lang, on_close: Callback<()>, body: Html) -> Html {
    html! {
        <section class="aside" aria-label={title}>
            <div class="sheet-head">
                <h2>{title}</h2>
                {Button::new(lang.close(), on_close).icon(Icon::CLOSE).class("bare")}
            </div>
            {body}
        </section>
    }
}
