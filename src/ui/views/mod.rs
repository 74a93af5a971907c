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

use super::{
    on_demand::{Part, part},
    store::Ui,
    widgets::element,
};
use crate::session::{LabOptions, Route, TeachPage};

pub(super) static LEARN: Part<Route> = part!(learn, learning, Route);
pub(super) static TEACH: Part<Route> = part!(teach, teaching, Route);
pub(super) static LAB: Part<LabOptions> = part!(lab, lab, LabOptions);

/// Renders the view of the current route.
pub(super) fn render(ui: &Ui) -> Html {
    let page = |message| element("main", "page", [message]);
    match ui.route.clone() {
        Route::Play { .. } | Route::Lesson { .. } => html! { <play::PlayView ui={ui.clone()} /> },
        route @ (Route::PathMap
        | Route::Stage { .. }
        | Route::Secret
        | Route::Daily(_)
        | Route::Practice(_)
        | Route::Assignment { .. }) => LEARN.render(ui, route, page),
        route @ (Route::Teach(_) | Route::Worksheet(_)) => TEACH.render(ui, route, page),
        Route::Lab(options) => LAB.render(ui, options, page),
    }
}

fn learning(ui: &Ui, route: Route) -> Html {
    let ui = ui.clone();
    match (route, ui.finished_day()) {
        (Route::PathMap, _) => html! { <learn::PathMap {ui} /> },
        (Route::Daily(_), Some(day)) => html! { <daily::DailyResult {ui} {day} /> },
        (Route::Assignment { assignment, task: None }, _) => {
            html! { <assignment::TaskList {ui} {assignment} /> }
        }
        (Route::Practice(setup), _) => html! { <practice::Practice {ui} {setup} /> },
        _ => learn::exercise(&ui),
    }
}

fn teaching(ui: &Ui, route: Route) -> Html {
    let ui = ui.clone();
    match route {
        Route::Worksheet(options) => html! { <worksheet::Worksheet {ui} {options} /> },
        Route::Teach(TeachPage::LessonPlan(lesson)) => teach::lesson_plan(&ui, lesson),
        Route::Teach(TeachPage::Collection) => html! { <teach::CollectionView {ui} /> },
        Route::Teach(TeachPage::Grades(assignment)) => {
            html! { <teach::GradesView {ui} {assignment} /> }
        }
        _ => teach::front(&ui),
    }
}

fn lab(ui: &Ui, options: LabOptions) -> Html {
    html! { <lab::Lab ui={ui.clone()} {options} /> }
}
