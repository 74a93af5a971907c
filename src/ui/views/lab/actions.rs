//! What the lab's controls do.

use yew::prelude::*;

use crate::{
    play::{RuleChoice, Seat, Setup, Start},
    session::{Action, LabOptions},
    ui::store::Ui,
};

/// A callback that changes what the lab shows.
pub(super) fn adjusts<T: 'static>(ui: &Ui, change: fn(&mut LabOptions, T)) -> Callback<T> {
    let page = ui.page.clone();
    ui.send.reform(move |value| {
        let mut page = page.clone();
        change(&mut page.lab, value);
        Action::Adjust(page.into())
    })
}

/// Leaves the lab for a game, under the rule of play that it shows.
pub(super) fn plays(ui: &Ui, start: Option<Start>) -> Callback<()> {
    let ui = ui.clone();
    Callback::from(move |()| {
        let Some(start) = start.clone() else { return };
        let setup = Setup {
            start,
            rule: if ui.page.lab.is_misere { RuleChoice::Misere } else { RuleChoice::Normal },
            first: Seat::You,
            ..ui.game.setup().with_seed(ui.fresh_seed())
        };
        ui.send.emit(Action::start(setup));
    })
}
