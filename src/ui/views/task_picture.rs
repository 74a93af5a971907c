//! A small picture of the board of a task.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    games::Position,
    play::{Seed, path::Exercise},
    theory::Rule,
    ui::{table::Thumbnail, text::Lang, widgets::group},
};

/// The board that `exercise` opens on, small enough for a list.
pub(super) fn task_picture(exercise: &Exercise, seed: &Seed, lang: Lang) -> Html {
    let (position, rule) = exercise.first_board(seed);
    small_board(position.into(), rule, lang)
}

pub(super) fn small_board(position: Arc<Position>, rule: Rule, lang: Lang) -> Html {
    let class = if rule == Rule::Misere { "small-board misere" } else { "small-board" };
    group(class, [html! { <Thumbnail room={(96.0, 74.0)} {position} {lang} /> }])
}
