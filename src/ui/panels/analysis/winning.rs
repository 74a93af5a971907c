//! The list of winning moves: a few at first, and all of them when asked.

use yew::prelude::*;

use super::shared::{TabProps, short_label};
use crate::{
    games::Move,
    ui::{
        boards::describe_move,
        browser::job::use_job,
        widgets::{Button, group, heading, list, paragraph, progress, use_keyed_state},
    },
};

const FEW: usize = 5;
/// The limit on "all" moves. One row of Division can have billions.
const ALL: usize = 1_000;

#[component]
pub(super) fn WinningMoves(TabProps { ui, solution }: &TabProps) -> Html {
    let (lang, position) = (ui.lang, ui.game.current());
    let (wants_all, set_wants_all): (bool, _) = use_keyed_state(position.clone());
    let question = (wants_all && !solution.complete).then(|| (position.clone(), ui.game.rule()));
    let job = use_job(question, async |question, meter| {
        let (position, rule) = question?;
        Some(position.solve(rule, ALL, meter).await)
    });
    let solution = job.result().and_then(Option::as_ref).unwrap_or(solution);
    let mut moves: Vec<&Move> =
        position.distinct(&solution.winning).take(if wants_all { ALL } else { FEW + 1 }).collect();
    let has_more = !solution.complete || (!wants_all && moves.len() > FEW);
    if !wants_all {
        moves.truncate(FEW);
    }

    let is_a_take = matches!(position.components(), [only] if only.board().features().is_a_take);
    let line = |mv: &&Move| match position.play(mv) {
        Ok(left) if is_a_take => {
            lang.leaving(describe_move(position, mv, lang), short_label(&left))
        }
        _ => describe_move(position, mv, lang),
    };
    let lines: Vec<String> = moves.iter().map(line).collect();
    let remark = match has_more {
        true if wants_all && job.progress().is_none() => lang.maybe_more(),
        false if moves.len() < solution.winning.len() => lang.mirrors_merged(),
        _ => "",
    };
    let all = Button::new(lang.list_all(), set_wants_all.reform(move |()| !wants_all));
    let all = (has_more || wants_all).then(|| all.class("small").pressed(wants_all));
    let parts = [
        heading(lang.winning_moves()),
        group("buttons", all),
        list("ul", "winning-moves", &lines),
        paragraph("help", remark),
        progress(job.progress(), lang),
    ];
    group("fields", parts)
}
