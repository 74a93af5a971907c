//! What the tabs of the analysis have in common.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    games::{Move, Position},
    play::{RuleChoice, Seat, Setup, Start},
    session::GameAction,
    theory::{Outcome, Rule, Solution},
    ui::{browser, store::Ui, text::Lang},
};

/// The props of each tab.
#[derive(Properties, PartialEq)]
pub(super) struct TabProps {
    pub ui: Ui,
    pub solution: Rc<Solution<Move>>,
}

/// For a row of buttons that go through steps. A button is removed at the first or last `step`, so
/// this passes its focus to the row's first button.
#[hook]
pub(super) fn use_focus_kept<T: PartialEq + 'static>(step: T) -> NodeRef {
    let (row, is_opening) = (use_node_ref(), use_mut_ref(|| true));
    let node = row.clone();
    use_effect_with(step, move |_| {
        let is_lost = browser::focused().is_none_or(|focused| focused.tag_name() == "BODY");
        if !is_opening.replace(false)
            && is_lost
            && let Some(row) = node.cast::<Element>()
            && let Ok(Some(button)) = row.query_selector("button")
        {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
    });
    row
}

/// Says which position a move leaves, and whether that is won or lost.
pub(super) fn leaves(left: &str, outcome: Option<Outcome>, lang: Lang) -> String {
    match outcome {
        Some(Outcome::Loss) => lang.leaves_losing(left),
        Some(Outcome::Win) => lang.leaves_winning(left),
        None => lang.leaves_unknown(left),
    }
}

/// A position's label, cut to fit in a sentence.
pub(crate) fn short_label(position: &Position) -> String {
    const LONGEST: usize = 32;
    let mut label = position.label();
    if label.chars().count() > LONGEST {
        label = label.chars().take(LONGEST - 2).chain(['…']).collect();
    }
    label
}

pub(super) fn outcome_words(
    outcome: Option<Outcome>,
    lang: Lang,
) -> (&'static str, &'static str, &'static str) {
    match outcome {
        Some(Outcome::Win) => ("win", lang.mark_win(), lang.winning()),
        Some(Outcome::Loss) => ("loss", lang.mark_loss(), lang.losing()),
        None => ("blank", "?", lang.not_known()),
    }
}

/// Starts a game at `position`, with the player to move.
pub(super) fn play_from(ui: &Ui, position: &Position) -> GameAction {
    play_under(ui, position, ui.game.rule())
}

pub(super) fn play_under(ui: &Ui, position: &Position, rule: Rule) -> GameAction {
    let (start, rule) = (Start::Given(position.clone()), RuleChoice::from(rule));
    GameAction::start(Setup { start, rule, first: Seat::You, ..ui.game.setup().clone() })
}

/// Explains the `outcome` of a position that has no move.
pub(super) fn by_the_rule(label: &str, outcome: Outcome, lang: Lang) -> String {
    match outcome {
        Outcome::Win => lang.ends_winning(label),
        Outcome::Loss => lang.ends_losing(label),
    }
}
