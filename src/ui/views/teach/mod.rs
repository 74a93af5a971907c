//! Teach: the lessons, the collection, and the table of hand-ins.

mod collection;
mod front;
mod grades;
mod lesson_plan;

use yew::prelude::*;

use crate::{
    session::{LessonAction, LessonStep, Route, TeachPage},
    ui::{
        browser::screen,
        store::Ui,
        widgets::{Button, Icon, group, paragraph, text},
    },
};

pub(super) fn page(ui: Ui, page: TeachPage) -> Html {
    match page {
        TeachPage::Front => front::front(&ui),
        TeachPage::LessonPlan(lesson) => lesson_plan::lesson_plan(&ui, lesson),
        TeachPage::Collection => html! { <collection::CollectionView {ui} /> },
        TeachPage::Grades(assignment) => html! { <grades::GradesView {ui} {assignment} /> },
    }
}

/// The heading and buttons at the top of a page under Teach.
fn head(ui: &Ui, title: &str, help: &str, buttons: Vec<Button>) -> Html {
    let back = Button::new(ui.lang.teach(), ui.goes_to(Route::Teach(TeachPage::Front)));
    let words = group("", [text("h1", "", title), paragraph("help", help)]);
    Html::from_iter([
        group("buttons", [back.icon(Icon::BACK).class("small")]),
        group("map-head", [words, group("buttons", buttons)]),
    ])
}

/// Starts a lesson. Full screen can only be requested during the click itself.
fn start_lesson_callback(ui: &Ui, step: LessonStep) -> Callback<()> {
    ui.callback(move |()| {
        screen::set_fullscreen(true);
        LessonAction::Present(step)
    })
}
