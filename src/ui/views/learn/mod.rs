//! Learn: the map of the path, and its stages.

mod heading;
mod help;
mod map;
mod stage;
mod stars;
pub(super) mod words;

use yew::prelude::*;

use crate::ui::store::Ui;

pub(super) fn learn(ui: &Ui) -> Html {
    match ui.open_attempt() {
        Some(attempt) => html! { <stage::StageView ui={ui.clone()} attempt={attempt.clone()} /> },
        None => html! { <map::Map ui={ui.clone()} /> },
    }
}
