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
        let look = Look {
            start: game,
            anchor: None,
            shown: None,
            last: None,
            winning: Vec::new(),
            binary: false,
            lang,
        };
        group("rows", game.rows(&look).iter().map(still_row))
    };
    html! { <div class="picture" aria-hidden="true">{for position.components().iter().map(board)}</div> }
}
