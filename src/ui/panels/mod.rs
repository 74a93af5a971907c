//! What opens beside or over the game.

pub(crate) mod analysis;
mod aside;
mod collect;
mod daily;
mod editor;
mod history;
mod keys;
mod more;
mod my_games;
mod opponents;
mod picker;
mod reset_score;
mod review;
mod settings;
mod share;
mod teams;

pub(crate) use aside::{Aside, beside};
pub(crate) use daily::{daily_card, daily_result};
pub(crate) use keys::keys;
use yew::prelude::*;

use super::{store::Ui, widgets::Dialog};
use crate::session::{Action, Panel};

/// The open panel, if there is one. It covers the page, so it shows any `alert` itself.
pub(super) fn show(ui: &Ui, alert: Option<Html>) -> Html {
    let Some(panel) = ui.panel else { return Html::default() };
    let lang = ui.lang;
    let (title, class, body) = match panel {
        Panel::Settings => {
            (lang.settings(), "side footed", html! { <settings::Settings ui={ui.clone()} /> })
        }
        Panel::Share => (lang.share(), "share", share::share(ui)),
        Panel::HandIn => (lang.hand_in(), "share", html! { <share::HandInLink ui={ui.clone()} /> }),
        Panel::Replay => return Html::default(),
        Panel::Keys => (lang.keys(), "wide", keys(ui)),
        Panel::Teams => (lang.teams(), "", html! { <teams::Teams ui={ui.clone()} /> }),
        Panel::Opponents => (lang.opponent(), "", opponents::opponents(ui)),
        Panel::More => (lang.more(), "narrow", more::more(ui)),
        Panel::Picker => (lang.games(), "wide", picker::games(ui)),
        Panel::MyGames => {
            (lang.my_games(), "wide my-games", html! { <my_games::MyGames ui={ui.clone()} /> })
        }
        Panel::Editor => {
            (lang.edit_position(), "wide footed", html! { <editor::Editor ui={ui.clone()} /> })
        }
    };
    let on_close = ui.on(Action::Open(None));
    html! {
        <Dialog key={panel as u8} {title} {class} {lang} {on_close}>{alert.unwrap_or_default()}{body}</Dialog>
    }
}
