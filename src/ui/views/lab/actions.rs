//! What the lab's controls do.

use yew::prelude::*;

use crate::{
    games::HeapRule,
    play::{RuleChoice, Seat, Setup, Start},
    session::{Action, Page},
    ui::store::Ui,
};

/// A callback that changes the lab's page.
pub(super) fn adjusts<T: 'static>(ui: &Ui, change: fn(&mut Page, T)) -> Callback<T> {
    let page = ui.page.clone();
    ui.send.reform(move |value| {
        let mut page = page.clone();
        change(&mut page, value);
        Action::Adjust(page.into())
    })
}

pub(super) fn set_rule(page: &mut Page, rule: HeapRule) {
    page.lab = Some(rule);
    page.fold = None;
    page.from = 0;
}

/// Leaves the lab for a game under normal play, which is what its values are about.
pub(super) fn plays(ui: &Ui, start: Option<Start>) -> Callback<()> {
    let ui = ui.clone();
    Callback::from(move |()| {
        let Some(start) = start.clone() else { return };
        let setup = Setup {
            start,
            rule: RuleChoice::Normal,
            first: Seat::You,
            ..ui.game.setup().with_seed(ui.fresh_seed())
        };
        ui.send.emit(Action::start(setup));
    })
}
