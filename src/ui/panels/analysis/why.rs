//! The reason for the verdict, and the move worked out in steps.

use yew::prelude::*;

use super::{
    binary::{binary_table, term_name},
    disguise::disguises,
    groups::{GroupsInSteps, groups_step},
    outcomes::Outcomes,
    shared::{TabProps, short_label},
};
use crate::{
    games::{Kind, Move, Position},
    play::explain::{Endgame, Groups, NimSum},
    session::View,
    theory::{Method, Rule, Solution},
    ui::{
        boards::order,
        text::Lang,
        widgets::{group, heading, list, nothing, paragraph, text},
    },
};

const MOST_MOVES: usize = 5;

#[component]
pub(super) fn Why(TabProps { ui, solution }: &TabProps) -> Html {
    let (lang, position, rule) = (ui.lang, ui.game.position(), ui.game.rule());
    let (tells_moves, kinds) = (ui.page.show.tells_moves(), position.kinds());
    if position.is_over() {
        return nothing();
    }
    let picture = match Groups::of(position, rule) {
        Some(groups) if ui.page.show.is_picture_step() => {
            return group("fields", groups_step(ui, &groups, ui.page.show));
        }
        // On the projector, the reveal has just gone through it.
        Some(groups) if ui.page.view != View::Projector => {
            html! { <GroupsInSteps ui={ui.clone()} {groups} /> }
        }
        _ => Html::default(),
    };
    let mut sections = vec![picture];
    let mut has_steps = false;
    sections.extend(lang.pattern(&kinds, rule).map(|pattern| paragraph("", pattern)));
    // A lone pile has no columns to balance, and its pattern shows in its table.
    if kinds != [Kind::Nim] && position.piles().is_some_and(|piles| piles.len() == 1) {
        sections.push(html! { <Outcomes ui={ui.clone()} /> });
    }
    match NimSum::of(position, rule) {
        None => sections.push(misere_method(solution.method, lang)),
        Some(sum) => {
            sections.push(disguises(position, lang));
            if sum.terms.len() > 1 || kinds == [Kind::Nim] {
                let intro =
                    if kinds == [Kind::Nim] { lang.binary_intro() } else { lang.values_intro() };
                sections.extend([
                    text("h3", "intro", lang.nim_sum()),
                    paragraph("help intro", intro),
                    binary_table(position, &sum, lang),
                ]);
                has_steps = tells_moves && sum.balance.is_some();
                sections.extend(tells_moves.then(|| steps(position, &sum, lang)));
            } else if rule == Rule::Normal {
                sections.push(paragraph("", &lang.lone_value(sum.sum)));
            } else {
                sections.push(paragraph("", &lang.lone_misere_value(sum.sum)));
            }
        }
    }
    // Always one section, so that those above keep their elements from move to move.
    sections.push(if tells_moves && !solution.winning.is_empty() {
        group(
            if has_steps { "fields extra" } else { "fields" },
            winning_moves(position, solution, lang),
        )
    } else {
        Html::default()
    });
    group("fields", sections)
}

pub(super) fn steps(position: &Position, sum: &NimSum, lang: Lang) -> Html {
    let mut parts = Vec::new();
    let mirror =
        sum.mirror.map(|[a, b]| if a == b { lang.mirror_equal() } else { lang.mirror_unequal() });
    parts.extend(mirror.map(|mirror| paragraph("note", mirror)));
    let is_nim = position.kinds().iter().all(|&kind| kind == Kind::Nim);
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
    // Last, since its length changes with every move.
    if let Some(balance) = &sum.balance {
        let (value, target, order) =
            (balance.term.value, balance.target, order(position, &balance.mv, lang));
        let steps = [
            lang.step_column(balance.column),
            lang.step_term(term_name(position, balance.term, lang), balance.column),
            lang.step_xor(value, sum.sum, target),
            match position.kinds()[..] {
                [Kind::Nim] => lang.step_take(value, target, value - target, order),
                _ => lang.step_move(target, order),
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

fn winning_moves(position: &Position, solution: &Solution<Move>, lang: Lang) -> Vec<Html> {
    // The words of any other move already say what it leaves.
    let is_a_take = matches!(position.kinds()[..], [Kind::Nim | Kind::Batnum | Kind::Wythoff]);
    let line = |mv: &Move| {
        let order = order(position, mv, lang);
        match position.play(mv).ok().filter(|_| is_a_take) {
            Some(left) => lang.leaving(order, short_label(&left)),
            None => order,
        }
    };
    let listed: Vec<String> = solution.winning.iter().take(MOST_MOVES).map(line).collect();
    let mut parts = vec![heading(lang.winning_moves()), list("ul", "winning-moves", &listed)];
    if !solution.complete || solution.winning.len() > MOST_MOVES {
        parts.push(paragraph("help", lang.maybe_more()));
    }
    parts
}

/// What stands in for Grundy values in misère play.
pub(super) fn misere_method(method: Method, lang: Lang) -> Html {
    let used = match method {
        Method::NimSum | Method::MisereNim => lang.used_misere_nim(),
        Method::Formula => lang.used_formula(),
        Method::Search => lang.used_search(),
    };
    paragraph("note", &lang.sentences(&[lang.no_carry_over(), used]))
}
