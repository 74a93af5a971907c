//! The reason for the verdict, and the move worked out in steps.

use yew::prelude::*;

use super::{
    binary::{binary_table, term_name},
    groups::{GroupsInSteps, groups_step},
    misere::{misere_method, misere_terms},
    outcomes::Outcomes,
    shared::{TabProps, play_under},
    tricks::tricks,
    winning::WinningMoves,
};
use crate::{
    games::Position,
    play::{
        explain::{Endgame, Groups, NimSum},
        programming::Problem,
    },
    session::Route,
    theory::{Method, Rule},
    ui::{
        boards::describe_move,
        text::Lang,
        widgets::{Button, group, list, paragraph, placeholder, text},
    },
};

#[component]
pub(super) fn Why(TabProps { ui, solution }: &TabProps) -> Html {
    let (lang, position, rule) = (ui.lang, ui.game.position(), ui.game.rule());
    let (reveals_moves, kinds) = (ui.route.side_panel().reveals_moves(), position.kinds());
    if position.is_over() {
        return placeholder();
    }
    let picture = match Groups::of(position, rule) {
        Some(groups) if ui.route.side_panel().is_picture_step() => {
            return group("fields", groups_step(ui, &groups, ui.route.side_panel()));
        }
        // On the projector, Reveal has just shown the picture step by step.
        Some(groups) if !ui.route.is_projected() => {
            html! { <GroupsInSteps ui={ui.clone()} {groups} /> }
        }
        _ => Html::default(),
    };
    let mut sections = vec![picture, misere_terms(solution.method, lang)];
    let mut has_steps = false;
    sections.extend(lang.pattern(&kinds, rule).map(|pattern| paragraph("", pattern)));
    let sum = NimSum::of(position, rule);
    // A shortcut gives Grundy values, which do not decide a misère position that needed a search.
    let has_trick = solution.method != Method::Search;
    sections.push(if has_trick { tricks(position, rule, lang) } else { Html::default() });
    // A single pile has no columns to balance, so its win/lose table is shown instead.
    let is_lone_pile = !position.is_nim() && position.piles().is_some_and(|piles| piles.len() == 1);
    sections.push(if is_lone_pile {
        html! { <Outcomes ui={ui.clone()} /> }
    } else {
        Html::default()
    });
    match sum {
        None if rule == Rule::Normal || solution.outcome.is_none() => {}
        None => sections.push(misere_method(ui, solution.method)),
        Some(sum) => {
            if sum.terms.len() > 1 || position.is_nim() {
                let intro =
                    if position.is_nim() { lang.binary_intro() } else { lang.values_intro() };
                sections.extend([
                    text("h3", "intro", lang.nim_sum()),
                    paragraph("help intro", intro),
                    binary_table(position, &sum, lang),
                ]);
                has_steps = reveals_moves && sum.balance.is_some();
                sections.extend(reveals_moves.then(|| steps(position, &sum, lang)));
            } else if is_lone_pile && ui.route.is_projected() {
                // A class sees the pattern in the table, and the Values tab explains the value.
            } else if rule == Rule::Normal {
                sections.push(paragraph("", &lang.lone_value(sum.sum)));
            } else {
                sections.push(paragraph("", &lang.lone_misere_value(sum.sum)));
            }
        }
    }
    // This section is always there, even if empty, so that Yew reuses the elements above it.
    sections.push(if reveals_moves && !solution.winning.is_empty() {
        let moves = html! { <WinningMoves ui={ui.clone()} solution={solution.clone()} /> };
        group(if has_steps { "extra" } else { "" }, [moves])
    } else {
        Html::default()
    });
    if rule == Rule::Misere && !position.is_nim() {
        let normal = ui.on(play_under(ui, position, Rule::Normal));
        let normal = Button::new(lang.see_normal_play(), normal).class("small");
        sections.push(group("buttons extra", [normal]));
    }
    if let Some(problem) = Problem::like(position, rule).filter(|_| !ui.route.is_projected()) {
        let write = Button::new(lang.code_title(), ui.goes_to(Route::code(problem)));
        sections.push(group("buttons extra", [write.class("small")]));
    }
    group("fields", sections)
}

pub(super) fn steps(position: &Position, sum: &NimSum, lang: Lang) -> Html {
    let mut parts = Vec::new();
    let mirror =
        sum.mirror.map(|[a, b]| if a == b { lang.mirror_equal() } else { lang.mirror_unequal() });
    parts.extend(mirror.map(|mirror| paragraph("note", mirror)));
    let is_nim = position.components().iter().all(|game| Position::of(game.clone()).is_nim());
    let endgame = sum.endgame.map(|endgame| match endgame {
        Endgame::NotYet(count) if is_nim => lang.endgame_not_yet(count),
        Endgame::NotYet(count) => lang.value_endgame_not_yet(count),
        Endgame::OnlySingles(count) if is_nim => lang.endgame_singles(count),
        Endgame::OnlySingles(count) => lang.value_endgame_singles(count),
        Endgame::Switch { term, singles, leave } => {
            let (name, singles) = (term_name(position, term, lang), singles + leave as usize);
            if is_nim {
                lang.endgame_switch(name, leave, singles)
            } else {
                lang.value_endgame_switch(name, leave, singles)
            }
        }
    });
    parts.extend(endgame.map(|endgame| paragraph("note", &endgame)));
    // The steps come last, since their length changes with every move.
    if let Some(balance) = &sum.balance {
        let (value, target, instruction) =
            (balance.term.value, balance.target, describe_move(position, &balance.mv, lang));
        let steps = [
            lang.step_column(balance.column),
            lang.step_term(term_name(position, balance.term, lang), balance.column),
            lang.step_xor(value, sum.sum, target),
            match position.is_nim() {
                true => lang.step_take(value, target, value - target, instruction),
                false => lang.step_move(target, instruction),
            },
        ];
        parts.push(
            html! { <>{paragraph("intro", lang.make_even())}{list("ol", "steps", &steps)}</> },
        );
    } else if sum.endgame.is_none() {
        parts.push(paragraph("", lang.all_even()));
    } else if let Some(Endgame::NotYet(_)) = sum.endgame {
        parts.push(paragraph("", lang.all_even_misere()));
    }
    group("fields", parts)
}
