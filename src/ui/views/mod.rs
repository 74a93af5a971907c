//! One file or folder for each value of the link's `view`.

mod exercise;
mod keys;
mod lab;
mod learn;
mod play;
mod practice;
mod projector;
mod worksheet;

pub(crate) use play::Command;
use play::PlayView;
pub(crate) use projector::{toggle_projector, use_projector};
use yew::prelude::*;

use super::{
    app::Ui,
    late::{fetching, is_whole},
};
use crate::{games::Component, play::View};

pub(super) fn show(ui: &Ui) -> Html {
    if !is_whole() {
        return opening(ui);
    }
    match ui.page.view {
        _ if ui.page.shows_the_game() => html! { <PlayView ui={ui.clone()} /> },
        View::Lab => html! { <lab::Lab ui={ui.clone()} /> },
        View::Practice => html! {
            // Another game or rule starts another streak.
            <practice::Practice key={ui.game.setup().link()} ui={ui.clone()} />
        },
        View::Worksheet => html! { <worksheet::Worksheet ui={ui.clone()} /> },
        _ => learn::learn(ui),
    }
}

/// A game of Nim stays playable while anything else is on its way, or fails to come.
fn opening(ui: &Ui) -> Html {
    let is_nim = matches!(ui.game.position().components(), [Component::Nim(_)]);
    html! {
        <>
            if is_nim {
                <PlayView ui={ui.clone()} />
            }
            if !is_nim || ui.page.view != View::Play {
                {fetching(ui)}
            }
        </>
    }
}
