//! The Share dialog, for a game, a page or a pupil's work.

mod classwork;
mod game;
mod image;
mod link_box;
mod name_field;
mod qr;

use classwork::AssignmentLink;
pub(super) use classwork::HandInLink;
pub(super) use game::ShareGame;
pub(crate) use link_box::LinkBox;
use yew::prelude::*;

use super::collect::Collect;
use crate::{
    session::{Audience, Route, SheetOptions, TeachPage},
    ui::{store::Ui, widgets::group},
};

pub(super) fn share(ui: &Ui) -> Html {
    let lang = ui.lang;
    let (fragment, help) = match &ui.route {
        Route::Play { .. } | Route::Lesson { .. } => {
            return html! { <ShareGame ui={ui.clone()} game={ui.game.clone()} meta={ui.meta} /> };
        }
        Route::Teach(TeachPage::Collection) => return html! { <AssignmentLink ui={ui.clone()} /> },
        Route::Assignment { assignment, .. } => (assignment.link(), lang.assignment_share()),
        Route::Worksheet(sheet) => {
            let handout = SheetOptions { audience: Audience::Pupils, ..sheet.clone() };
            (Route::Worksheet(handout).to_link(None).finish(), lang.handout_share())
        }
        route => (route.to_link(None).finish(), lang.page_share()),
    };
    let below = match ui.route {
        Route::Stage { .. } => group("buttons", [html! { <Collect ui={ui.clone()} /> }]),
        _ => Html::default(),
    };
    html! { <LinkBox {fragment} {help} {below} {lang} /> }
}
