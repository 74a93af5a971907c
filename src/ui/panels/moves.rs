//! The move list.

use yew::prelude::*;

use crate::{
    play::{Keyword, Ply},
    session::GameAction,
    ui::{
        boards::describe_played,
        store::Ui,
        widgets::{element, paragraph, text},
    },
};

/// How many moves are listed on each side of the current one.
const REACH: usize = 100;

pub(crate) fn list(ui: &Ui) -> Html {
    let (game, lang) = (&ui.game, ui.lang);
    if game.moves().is_empty() {
        return paragraph("help", lang.no_moves_yet());
    }
    let first = game.played().saturating_sub(REACH);
    let item = |ply: Ply<'_>| {
        let index = ply.index;
        let target = ui.next_wait_after(index);
        html! {
            <li data-seat={ply.seat.word()} class={classes!((index >= game.played()).then_some("undone"))}>
                <button aria-current={(index + 1 == game.played()).then_some("step")} onclick={ui.on(GameAction::GoTo(target)).reform(drop)}>
                    {text("b", "", &(index + 1).to_string())}
                    {describe_played(ui.who(ply.seat), &ply, lang)}
                </button>
            </li>
        }
    };
    let earlier = (first > 0).then(|| paragraph("help", &lang.earlier_moves(first)));
    let items = game.plies_from(first).take(game.played() - first + REACH).map(item);
    Html::from_iter([earlier.unwrap_or_default(), element("ol", "history", items)])
}
