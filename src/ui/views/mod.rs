//! One file or folder for each value of the link's `view`.

mod exercise;
mod keys;
mod lab;
mod learn;
mod play;
mod practice;
mod projector;
mod worksheet;

use play::PlayView;
pub(crate) use play::{Command, status::describe};
pub(crate) use projector::toggle_projector;
use yew::prelude::*;

use super::{
    app::Ui,
    late::{fetch, is_whole},
};
use crate::{games::Component, play::View};

pub(super) fn show(ui: &Ui) -> Html {
    if !is_whole() {
        return opening(ui);
    }
    let view = match ui.page.view {
        _ if ui.page.shows_the_game() => html! { <PlayView ui={ui.clone()} /> },
        View::Lab => html! { <lab::Lab ui={ui.clone()} /> },
        View::Practice => html! {
            // Another game or rule starts another streak.
            <practice::Practice key={ui.game.setup().link()} ui={ui.clone()} />
        },
        View::Worksheet => html! { <worksheet::Worksheet ui={ui.clone()} /> },
        _ => learn::learn(ui),
    };
    html! {
        <>
            <>{view}</>
            if ui.page.view == View::Projector {
                <projector::StayAwake />
            }
        </>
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
                {fetch(ui)}
            }
        </>
    }
}
