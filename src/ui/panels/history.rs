//! The move list.

use yew::prelude::*;

use crate::{
    play::{Action, Keyword},
    ui::{app::Ui, widgets::paragraph},
};

/// How many moves are listed on each side of the current one.
const REACH: usize = 100;

pub(crate) fn moves(ui: &Ui) -> Html {
    let (game, lang) = (&ui.game, ui.lang);
    if game.moves().is_empty() {
        return paragraph("help", lang.no_moves_yet());
    }
    let first = game.played().saturating_sub(REACH);
    let item = |index: usize| {
        let ply = game.ply(index);
        let target = ui.rest_after(index);
        html! {
            <li data-seat={ply.seat.word()} class={classes!((index >= game.played()).then_some("undone"))}>
                <button aria-current={(index + 1 == game.played()).then_some("step")} onclick={ui.on(Action::GoTo(target)).reform(drop)}>
                    <b>{index + 1}</b>
                    {ui.describe(ply)}
                </button>
            </li>
        }
    };
    html! {
        <>
            if first > 0 {
                {paragraph("help", &lang.earlier_moves(first))}
            }
            <ol class="history">{for (first..game.moves().len().min(game.played() + REACH)).map(item)}</ol>
        </>
    }
}
