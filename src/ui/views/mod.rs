//! The views. Each route has a file or a folder here.

mod assignment;
mod daily;
mod keys;
mod lab;
mod learn;
mod play;
mod practice;
mod puzzle;
mod task_picture;
mod teach;
mod worksheet;

use yew::prelude::*;

use super::store::Ui;
use crate::session::{Route, TeachPage};

/// Renders the view of the current route.
pub(super) fn render(ui: &Ui) -> Html {
    let ui = ui.clone();
    match ui.route.clone() {
        Route::Play { .. } | Route::Lesson { .. } => html! { <play::PlayView {ui} /> },
        Route::PathMap => html! { <learn::PathMap {ui} /> },
        Route::Daily(_) => match ui.finished_day() {
            Some(day) => html! { <daily::DailyResult {ui} {day} /> },
            None => learn::exercise(&ui),
        },
        Route::Stage { .. } | Route::Secret | Route::Assignment { task: Some(_), .. } => {
            learn::exercise(&ui)
        }
        Route::Assignment { assignment, task: None } => {
            html! { <assignment::TaskList {ui} {assignment} /> }
        }
        Route::Practice(setup) => html! { <practice::Practice {ui} {setup} /> },
        Route::Worksheet(options) => html! { <worksheet::Worksheet {ui} {options} /> },
        Route::Lab(options) => html! { <lab::Lab {ui} {options} /> },
        Route::Teach(TeachPage::Front) => teach::front(&ui),
        Route::Teach(TeachPage::LessonPlan(lesson)) => teach::lesson_plan(&ui, lesson),
        Route::Teach(TeachPage::Collection) => html! { <teach::CollectionView {ui} /> },
        Route::Teach(TeachPage::Grades(assignment)) => {
            html! { <teach::GradesView {ui} {assignment} /> }
        }
    }
}
