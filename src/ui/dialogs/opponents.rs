//! Choosing whom to play.

use yew::prelude::*;

use crate::{
    play::Opponent,
    session::{NavAction, SettingsAction},
    ui::{
        store::Ui,
        widgets::{Mood, face, group, option_card},
    },
};

const EASIEST_FIRST: [Opponent; 5] =
    [Opponent::Random, Opponent::Clever, Opponent::Perfect, Opponent::Human, Opponent::Friend];

pub(super) fn opponents(ui: &Ui) -> Html {
    let lang = ui.lang;
    let choice = |opponent: Opponent| {
        let sender = ui.clone();
        let choose = Callback::from(move |()| {
            sender.send(SettingsAction::SetOpponent(opponent));
            sender.send(NavAction::CloseDialog);
        });
        option_card(
            opponent == ui.game.setup().opponent,
            lang.strength(opponent),
            lang.strength_help(opponent),
            face(opponent, Mood::Watching),
            choose,
        )
    };
    group("cards", EASIEST_FIRST.map(choice))
}
