//! One file or folder for each value of the link's `view`.

mod exercise;
mod learn;
mod play;
mod practice;
mod worksheet;

pub(crate) use play::{Command, PlayView, status::describe, toggle_projector};
use yew::prelude::*;

use super::app::Ui;
use crate::play::View;

pub(super) fn show(ui: &Ui) -> Html {
    match ui.page.view {
        View::Play | View::Projector => html! { <PlayView ui={ui.clone()} /> },
        View::Learn => learn::learn(ui),
        View::Practice => html! { <practice::Practice ui={ui.clone()} /> },
        View::Worksheet => html! { <worksheet::Worksheet ui={ui.clone()} /> },
    }
}
