//! The views. Each route has a file or a folder here.

mod assignment;
mod code;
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
    boards::{AllBoards, BoardSet, NimBoard},
    live,
    on_demand::{Part, part},
    store::Ui,
    widgets::element,
};
use crate::{
    games::Kind,
    play::{Seed, programming::Problem},
    session::{LabOptions, Route},
};

pub(super) static BOARDS: Part<()> = part!(boards, play_any_game, ());
pub(super) static LEARN: Part<Route> = part!(learn, learning, Route);
pub(super) static TEACH: Part<Route> = part!(teach, teaching, Route);
pub(super) static CODE: Part<(Problem, Seed)> = part!(code, programming, (Problem, Seed));
pub(super) static LAB: Part<LabOptions> = part!(lab, lab, LabOptions);

/// Renders the view of the current route.
pub(super) fn render(ui: &Ui) -> Html {
    let page = |message| element("main", "page", [message]);
    let is_nim = ui.game.position().kinds().iter().all(|&kind| kind == Kind::Nim);
    match ui.route.clone() {
        Route::Play { .. } | Route::Lesson { .. } | Route::PupilLesson(_) => {
            if is_nim {
                play(ui, &NimBoard)
            } else {
                BOARDS.render(ui, (), page)
            }
        }
        route @ (Route::PathMap
        | Route::Stage { .. }
        | Route::Secret
        | Route::Daily(_)
        | Route::Practice(_)
        | Route::Assignment { .. }) => LEARN.render(ui, route, page),
        route @ (Route::Teach(_) | Route::Worksheet(_)) => TEACH.render(ui, route, page),
        Route::Code { problem, seed } => CODE.render(ui, (problem, seed), page),
        Route::Join(code) => live::join_page(ui, code),
        Route::Lab(options) => LAB.render(ui, options, page),
    }
}

fn play(ui: &Ui, boards: &'static dyn BoardSet) -> Html {
    html! { <play::PlayView ui={ui.clone()} {boards} /> }
}

fn play_any_game(ui: &Ui, (): ()) -> Html {
    play(ui, &AllBoards)
}

fn learning(ui: &Ui, route: Route) -> Html {
    let ui = ui.clone();
    match (route, ui.finished_day()) {
        (Route::PathMap, _) => html! { <learn::PathMap {ui} /> },
        (Route::Daily(_), Some(day)) => html! { <daily::DailyResult {ui} {day} /> },
        (Route::Assignment { assignment, task }, _) => assignment::page(ui, assignment, task),
        (Route::Practice(setup), _) => html! { <practice::Practice {ui} {setup} /> },
        _ => learn::exercise(&ui),
    }
}

fn teaching(ui: &Ui, route: Route) -> Html {
    let ui = ui.clone();
    match route {
        Route::Worksheet(options) => html! { <worksheet::Worksheet {ui} {options} /> },
        Route::Teach(page) => teach::page(ui, page),
        _ => unreachable!("`render` sends no other route here"),
    }
}

fn lab(ui: &Ui, options: LabOptions) -> Html {
    html! { <lab::Lab ui={ui.clone()} {options} /> }
}

fn programming(ui: &Ui, (problem, seed): (Problem, Seed)) -> Html {
    html! { <code::CodePage ui={ui.clone()} {problem} {seed} /> }
}
