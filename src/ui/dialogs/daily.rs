//! The daily challenge: its card, and its result in words.

use yew::prelude::*;

use crate::{
    play::Setup,
    session::GameAction,
    ui::{browser, store::Ui, widgets::card},
};

pub(crate) fn daily_card(ui: &Ui) -> Html {
    let lang = ui.lang;
    let (title, help) = match ui.storage.daily_result(&browser::today()) {
        Some(_) => (["✓ ", lang.daily()].concat(), lang.daily_done()),
        None => (lang.daily().into(), lang.daily_help()),
    };
    let start = ui.callback(|()| GameAction::start(Setup::daily(&browser::today())));
    card(&title, &lang.sentences(&[help, &streak(ui)]), Html::default(), start)
}

/// Describes the player's win, if `setup` is a daily challenge that they have won. It gives away no
/// pile and no move.
pub(crate) fn daily_result(ui: &Ui, setup: &Setup) -> Option<String> {
    let date = setup.daily_date()?;
    let moves = ui.storage.daily_result(&date)?;
    Some(ui.lang.sentences(&[&ui.lang.daily_won(date, moves), &streak(ui)]))
}

fn streak(ui: &Ui) -> String {
    match ui.storage.daily_streak(&browser::days_ago) {
        0 => String::new(),
        days => ui.lang.days_in_a_row(days),
    }
}
