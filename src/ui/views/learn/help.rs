//! The help panel beside a stage's board.

use yew::prelude::*;

use crate::{
    games::Move,
    play::{
        explain::{Groups, NimSum, Options},
        path::{Attempt, Help, Phase, Source, Stage},
    },
    ui::{
        panels::analysis::{
            GroupsStyle, KnownStrip, binary_table, groups_picture, options_table, tricks,
        },
        text::Lang,
        widgets::{group, paragraph},
    },
};

/// The picture of the groups also shows what the move in `preview` would leave.
pub(super) fn help(attempt: &Attempt, preview: Option<&Move>, lang: Lang) -> Option<Html> {
    if attempt.source == Source::Secret && attempt.stars().is_some() {
        return None;
    }
    let game = &attempt.game;
    let (position, rule) = (&attempt.subject(), game.rule());
    let body = match attempt.help() {
        Help::Nothing | Help::Hand | Help::Bands | Help::BandsWithHint => return None,
        Help::Strip => {
            html! { <KnownStrip start={game.start().clone()} is_solved={attempt.phase == Phase::Solved} position={position.clone()} {rule} {lang} /> }
        }
        help @ (Help::Pairs | Help::PairsAndHand | Help::Digits) => {
            match Groups::of(position, rule) {
                Some(groups) => {
                    let style = GroupsStyle {
                        is_aligned: true,
                        is_paired: attempt.phase != Phase::Asking,
                        is_after_move: false,
                        is_in_digits: help == Help::Digits,
                    };
                    let previewed = preview
                        .and_then(|mv| groups.in_same_columns(&position.play(mv).ok()?, rule));
                    groups_picture(&previewed.unwrap_or(groups), style, lang)
                }
                None if position.is_over() => paragraph("", lang.game_over()),
                None => paragraph("", lang.count_singles_now()),
            }
        }
        Help::Values => binary_table(position, &NimSum::of(position, rule)?, lang),
        Help::Options if position.is_over() => paragraph("", lang.mex_of_nothing()),
        Help::Options => options_table(position, &Options::of(position), lang),
        Help::Disguise => tricks(position, rule, lang),
        Help::Trick => position.components()[0].trick(rule, lang)?.example,
    };
    // Each round gets a new element, so that its stones animate into their groups.
    let key = format!("{} {}", attempt.stage().map_or("", Stage::name), attempt.round);
    Some(group(
        "",
        [
            html! { <div {key} class={(attempt.phase == Phase::Asking).then_some("unanswered")}>{body}</div> },
        ],
    ))
}
