//! The modal dialogs.

mod collect;
mod daily;
mod editor;
mod keys;
mod more;
mod my_games;
mod opponents;
mod picker;
mod reset_score;
mod settings;
mod share;
mod teams;

pub(crate) use daily::{daily_card, daily_streak};
pub(crate) use keys::keys;
pub(crate) use my_games::save_file_button;
pub(crate) use share::LinkBox;
use yew::prelude::*;

use super::{store::Ui, widgets::Modal};
use crate::session::{Dialog, NavAction};

/// Renders the open dialog, if there is one, with `alert` at its top.
pub(super) fn render(ui: &Ui, alert: Option<Html>) -> Html {
    let Some(dialog) = ui.dialog else { return Html::default() };
    let lang = ui.lang;
    let (title, class, body) = match dialog {
        Dialog::Settings => {
            (lang.settings(), "side footed", html! { <settings::Settings ui={ui.clone()} /> })
        }
        Dialog::Share => (lang.share(), "share", share::share(ui)),
        Dialog::HandIn => {
            (lang.hand_in(), "share", html! { <share::HandInLink ui={ui.clone()} /> })
        }
        Dialog::Replay => return Html::default(),
        Dialog::Keys => (lang.keys(), "wide", keys(ui)),
        Dialog::Teams => (lang.teams(), "", html! { <teams::Teams ui={ui.clone()} /> }),
        Dialog::Opponents => (lang.opponent(), "", opponents::opponents(ui)),
        Dialog::More => (lang.more(), "narrow", more::more(ui)),
        Dialog::Picker => (lang.games(), "wide", picker::games(ui)),
        Dialog::MyGames => {
            (lang.my_games(), "wide my-games", html! { <my_games::MyGames ui={ui.clone()} /> })
        }
        Dialog::Editor => {
            (lang.edit_position(), "wide footed", html! { <editor::Editor ui={ui.clone()} /> })
        }
    };
    let on_close = ui.on(NavAction::CloseDialog);
    html! {
        <Modal key={dialog as u8} {title} {class} {lang} {on_close}>{alert.unwrap_or_default()}{body}</Modal>
    }
}
