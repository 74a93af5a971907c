//! The Share dialog, for a game, a page or a pupil's work.

mod classwork;
mod game;
mod handout;
mod image;
mod link_box;
mod name_field;

use std::rc::Rc;

use classwork::AssignmentLink;
pub(super) use classwork::{HandInLink, Homework, lesson_link};
pub(super) use game::ShareGame;
pub(crate) use link_box::LinkBox;
use yew::prelude::*;

use super::collect::Collect;
use crate::{
    session::{RoomRole, Route, TeachPage},
    ui::{store::Ui, widgets::group},
};

pub(super) fn share(ui: &Ui) -> Html {
    let lang = ui.lang;
    let hosted = ui.room().filter(|room| room.role == RoomRole::Host);
    let (fragment, help) = match &ui.route {
        Route::Play { .. } => {
            return html! { <ShareGame ui={ui.clone()} game={ui.game.clone()} meta={ui.meta} /> };
        }
        _ if hosted.is_some() => {
            (hosted.map(|room| room.code.link()).unwrap_or_default(), lang.room_share())
        }
        Route::Lesson { step, .. } | Route::PupilLesson(step) => {
            return lesson_link(ui, step.lesson);
        }
        Route::Teach(TeachPage::Collection) => {
            return html! { <AssignmentLink ui={ui.clone()} collection={Rc::new(ui.storage.collection())} /> };
        }
        // A pupil who presses Share means their work, and the teacher has the assignment already.
        Route::Assignment { .. } if ui.open_work().is_some() => {
            return html! { <HandInLink ui={ui.clone()} /> };
        }
        Route::Assignment { assignment, .. } => (assignment.link(), lang.assignment_share()),
        Route::Worksheet(sheet) => {
            return html! { <handout::HandoutLink sheet={sheet.clone()} {lang} /> };
        }
        route => (route.to_link(None).finish(), lang.page_share()),
    };
    let below = match ui.route {
        Route::Stage { .. } => group("buttons", [html! { <Collect ui={ui.clone()} /> }]),
        _ => Html::default(),
    };
    html! { <LinkBox {fragment} {help} {below} {lang} /> }
}
