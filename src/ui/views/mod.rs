//! One file or folder for each value of the link's `view`.

mod exercise;
mod lab;
mod learn;
mod play;
mod practice;
mod worksheet;

pub(crate) use play::{Command, PlayView, status::describe, toggle_projector};
use yew::prelude::*;

use super::{app::Ui, late::Part};
use crate::play::View;

pub(super) fn show(ui: &Ui) -> Html {
    match ui.page.view {
        View::Play | View::Projector => html! { <PlayView ui={ui.clone()} /> },
        _ => ui.late(Part::View),
    }
}

/// The views that are loaded late.
pub(super) fn other(ui: &Ui) -> Html {
    match ui.page.view {
        View::Play | View::Projector => Html::default(),
        View::Learn => learn::learn(ui),
        View::Lab => html! { <lab::Lab ui={ui.clone()} /> },
        View::Practice => html! { <practice::Practice ui={ui.clone()} /> },
        View::Worksheet => html! { <worksheet::Worksheet ui={ui.clone()} /> },
    }
}
