//! Getting a page, a game or a pupil's work to someone else.

mod classwork;
mod game;
mod image;
mod link_box;
mod name_field;
mod qr;

use classwork::AssignmentLink;
pub(super) use classwork::HandInLink;
pub(super) use game::ShareGame;
use link_box::LinkBox;
use yew::prelude::*;

use super::collect::Collect;
use crate::{
    session::{AnswerKey, Page, SheetOptions, View},
    ui::{store::Ui, widgets::group},
};

pub(super) fn share(ui: &Ui) -> Html {
    let (lang, page) = (ui.lang, &ui.page);
    if page.shows_the_game() {
        return html! { <ShareGame ui={ui.clone()} game={ui.game.clone()} standing={ui.summary.standing} /> };
    }
    if page.view == View::Collection {
        return html! { <AssignmentLink ui={ui.clone()} /> };
    }
    let (fragment, help) = match page.homework() {
        Some(assignment) => (assignment.link(), lang.assignment_share()),
        None if page.shows_a_sheet() => {
            let sheet = SheetOptions { key: AnswerKey::Yes, ..page.sheet.clone() };
            (
                fragment_of(ui, &Page { view: View::Handout, sheet, ..page.clone() }),
                lang.handout_share(),
            )
        }
        None => (fragment_of(ui, page), lang.page_share()),
    };
    let below = page.stage.map(|_| group("buttons", [html! { <Collect ui={ui.clone()} /> }]));
    html! { <LinkBox {fragment} {help} below={below.unwrap_or_default()} {lang} /> }
}

/// The shortest fragment that gives someone else `page` from its start.
fn fragment_of(ui: &Ui, page: &Page) -> String {
    let keys = page.link().finish();
    if page.shows_exercises() { format!("{keys}&{}", ui.exercises().link()) } else { keys }
}
