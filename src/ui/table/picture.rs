use yew::prelude::*;

use super::row::still_row;
use crate::{
    games::{Component, Position},
    play::Lang,
    ui::{
        boards::{Board, scene::Look},
        widgets::group,
    },
};

/// A position that cannot be played, as an illustration of text that says the same.
pub(crate) fn picture(position: &Position, lang: Lang) -> Html {
    let board = |game: &Component| {
        let rows = game.rows(&Look::plain(game, lang));
        group("rows", rows.iter().map(|row| still_row(row)))
    };
    html! { <div class="picture" aria-hidden="true">{for position.components().iter().map(board)}</div> }
}
