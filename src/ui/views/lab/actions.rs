//! What the lab's controls do.

use yew::prelude::*;

use crate::{
    play::{RuleChoice, Seat, Setup, Start},
    session::{GameAction, LabOptions, NavAction, Route},
    ui::store::Ui,
};

/// The props of each part of the lab.
#[derive(Clone, Properties, PartialEq)]
pub(crate) struct LabProps {
    pub ui: Ui,
    pub options: LabOptions,
}

/// A callback that changes what the lab shows.
pub(super) fn lab_callback<T: 'static>(
    lab: &LabProps,
    change: fn(&mut LabOptions, T),
) -> Callback<T> {
    let options = lab.options.clone();
    lab.ui.callback(move |value| {
        let mut options = options.clone();
        change(&mut options, value);
        NavAction::go(Route::Lab(options))
    })
}

/// A callback that leaves the lab for a game, under the lab's choice of normal or misère play.
pub(super) fn start_game_callback(lab: &LabProps, start: Option<Start>) -> Callback<()> {
    let (ui, is_misere) = (lab.ui.clone(), lab.options.is_misere);
    Callback::from(move |()| {
        let Some(start) = start.clone() else { return };
        let setup = Setup {
            start,
            rule: if is_misere { RuleChoice::Misere } else { RuleChoice::Normal },
            first: Seat::You,
            ..ui.game.setup().with_seed(ui.fresh_seed())
        };
        ui.send(GameAction::start(setup));
    })
}
