//! What opens beside or over the game.

pub(crate) mod analysis;
mod aside;
mod editor;
mod history;
pub(crate) mod picker;
mod qr;
mod review;
mod settings;
mod share;
mod sheet;
mod teacher;

pub(crate) use aside::beside;
use yew::prelude::*;

use super::{app::Ui, widgets::Dialog};
use crate::play::keywords;

keywords! {
    /// A panel that takes over the page until it is closed.
    Panel {
        Settings = "settings",
        Share = "share",
        Games = "games",
        Editor = "editor",
        Keys = "keys",
        Teams = "teams",
    }
}

pub(super) fn show(panel: Panel, ui: &Ui) -> Html {
    let lang = ui.lang;
    let (title, class, body) = match panel {
        Panel::Settings => {
            (lang.settings(), "side", html! { <settings::Settings ui={ui.clone()} /> })
        }
        Panel::Share => (lang.share(), "share", html! { <share::Share ui={ui.clone()} /> }),
        Panel::Keys => (lang.keys(), "wide", teacher::keys(ui)),
        Panel::Teams => (lang.teams(), "", teacher::teams(ui)),
        Panel::Games => (lang.games(), "wide", picker::games(ui)),
        Panel::Editor => {
            (lang.edit_position(), "wide", html! { <editor::Editor ui={ui.clone()} /> })
        }
    };
    html! { <Dialog key={panel as u8} {title} {class} {lang} on_close={ui.opens(None)}>{body}</Dialog> }
}
