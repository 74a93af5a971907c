//! One file or folder for each value of the link's `view`.

mod assignment;
mod exercise;
mod keys;
mod lab;
mod learn;
mod play;
mod practice;
mod task_picture;
mod teach;
mod worksheet;

use yew::prelude::*;

use super::store::Ui;
use crate::session::View;

pub(super) fn show(ui: &Ui) -> Html {
    match ui.page.view {
        _ if ui.page.shows_the_game() => html! { <play::PlayView ui={ui.clone()} /> },
        View::Lab => html! { <lab::Lab ui={ui.clone()} /> },
        View::Practice => html! { <practice::Practice ui={ui.clone()} /> },
        View::Worksheet | View::Handout => html! { <worksheet::Worksheet ui={ui.clone()} /> },
        View::Teach => teach::teach(ui),
        View::Collection => html! { <teach::CollectionView ui={ui.clone()} /> },
        View::Marks => html! { <teach::MarksView ui={ui.clone()} /> },
        View::Assignment if ui.page.homework().is_some() && ui.page.task.is_none() => {
            html! { <assignment::Tasks ui={ui.clone()} /> }
        }
        _ => learn::learn(ui),
    }
}
