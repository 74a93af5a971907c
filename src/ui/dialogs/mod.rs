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

use std::convert::identity;

pub(crate) use daily::{daily_card, daily_streak};
pub(crate) use my_games::save_file_button;
pub(crate) use share::LinkBox;
use yew::prelude::*;

use super::{
    on_demand::{Part, part},
    store::Ui,
    widgets::Modal,
};
use crate::session::{Dialog, NavAction};

pub(super) static PART: Part<Dialog> = part!(dialogs, body, Dialog);

/// Renders the open dialog, if there is one, with `alert` at its top.
pub(super) fn render(ui: &Ui, alert: Option<Html>) -> Html {
    let Some(dialog) = ui.dialog else { return Html::default() };
    let lang = ui.lang;
    let (title, class) = match dialog {
        Dialog::Settings => (lang.settings(), "side footed"),
        Dialog::Share => (lang.share(), "share"),
        Dialog::HandIn => (lang.hand_in(), "share"),
        Dialog::Homework(_) => (lang.homework(), "share"),
        Dialog::LessonLink(_) => (lang.link_for_pupils(), "share"),
        Dialog::GradeDetails | Dialog::Room => return Html::default(),
        Dialog::Keys => (lang.keys(), "wide"),
        Dialog::Teams => (lang.teams(), ""),
        Dialog::Opponents => (lang.opponent(), ""),
        Dialog::More => (lang.more(), "narrow"),
        Dialog::Picker => (lang.games(), "wide"),
        Dialog::MyGames => (lang.my_games(), "wide my-games"),
        Dialog::Editor => (lang.edit_position(), "wide footed"),
    };
    let body = PART.render(ui, dialog, identity);
    let on_close = ui.on(NavAction::CloseDialog);
    html! {
        <Modal key={<&str>::from(dialog)} {title} {class} {lang} {on_close}>{alert.unwrap_or_default()}{body}</Modal>
    }
}

fn body(ui: &Ui, dialog: Dialog) -> Html {
    match dialog {
        Dialog::Settings => html! { <settings::Settings ui={ui.clone()} /> },
        Dialog::Share => share::share(ui),
        Dialog::HandIn => html! { <share::HandInLink ui={ui.clone()} /> },
        Dialog::Homework(lesson) => html! { <share::Homework ui={ui.clone()} {lesson} /> },
        Dialog::LessonLink(lesson) => share::lesson_link(ui, lesson),
        // The table of grades and the room's bar render these themselves.
        Dialog::GradeDetails | Dialog::Room => Html::default(),
        Dialog::Keys => keys::keys(ui),
        Dialog::Teams => html! { <teams::Teams ui={ui.clone()} /> },
        Dialog::Opponents => opponents::opponents(ui),
        Dialog::More => more::more(ui),
        Dialog::Picker => picker::games(ui),
        Dialog::MyGames => html! { <my_games::MyGames ui={ui.clone()} /> },
        Dialog::Editor => html! { <editor::Editor ui={ui.clone()} /> },
    }
}
