//! One file or folder for each value of the link's `view`.

mod exercise;
mod lab;
mod learn;
mod play;
mod practice;
mod worksheet;

pub(crate) use play::{Command, PlayView, status::describe, toggle_projector};
use yew::prelude::*;

use super::{
    app::Ui,
    boards::scene::MOST_DRAWN,
    late::{is_whole, late},
};
use crate::{games::Component, play::View};

pub(super) fn show(ui: &Ui) -> Html {
    let is_small_nim = matches!(ui.game.position_at(0).components(), [Component::Nim(nim)] if nim.piles().iter().all(|&pile| pile <= MOST_DRAWN));
    let play = || html! { <PlayView ui={ui.clone()} /> };
    if ui.page.view == View::Play && is_small_nim && !is_whole() {
        return play();
    }
    late(ui, || match ui.page.view {
        View::Play | View::Projector => play(),
        View::Learn => learn::learn(ui),
        View::Lab => html! { <lab::Lab ui={ui.clone()} /> },
        View::Practice => html! {
            // Another game or rule starts another streak.
            <practice::Practice key={ui.game.setup().link()} ui={ui.clone()} />
        },
        View::Worksheet => html! { <worksheet::Worksheet ui={ui.clone()} /> },
    })
}
