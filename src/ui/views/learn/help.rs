//! What stands beside a stage's board. It follows the board.

use yew::prelude::*;

use crate::{
    play::{
        explain::{Groups, NimSum, Options},
        path::{Attempt, Help, Phase, Task},
    },
    ui::{
        panels::analysis::{
            GroupsLook, KnownStrip, binary_table, disguises, groups_picture, options_table,
        },
        text::Lang,
        widgets::{group, paragraph},
    },
};

pub(super) fn help(attempt: &Attempt, lang: Lang) -> Option<Html> {
    // A wrong value is refuted beside a pile of Nim, which would only crowd the help.
    let asked = (attempt.task() == Task::Value).then(|| attempt.opening(attempt.round));
    let game = asked.as_ref().unwrap_or(&attempt.game);
    let (position, rule) = (game.current(), game.rule());
    let body = match attempt.stage.help() {
        Help::Nothing | Help::Hand | Help::Bands => return None,
        Help::Strip => html! { <KnownStrip position={position.clone()} {rule} {lang} /> },
        help @ (Help::Pairs | Help::Digits) => match Groups::of(position, rule) {
            Some(groups) => {
                let look = GroupsLook {
                    is_aligned: true,
                    is_paired: attempt.phase != Phase::Asking,
                    is_after_move: false,
                    is_in_digits: help == Help::Digits,
                };
                groups_picture(&groups, look, lang)
            }
            None if position.is_over() => paragraph("help", lang.game_over()),
            None => paragraph("", lang.count_singles_now()),
        },
        Help::Values => binary_table(position, &NimSum::of(position, rule)?, lang),
        Help::Options if position.is_over() => paragraph("", lang.mex_of_nothing()),
        Help::Options => options_table(position, &Options::of(position), lang),
        Help::Disguise => disguises(position, lang),
    };
    // A new element for each round, so that its stones are seen to slide into their groups.
    let key = format!("{} {}", attempt.stage.name(), attempt.round);
    Some(group(
        "",
        [
            html! { <div {key} class={(attempt.phase == Phase::Asking).then_some("unanswered")}>{body}</div> },
        ],
    ))
}
