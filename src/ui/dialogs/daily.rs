//! The card that leads to the daily puzzles.

use yew::prelude::*;

use crate::{
    session::Route,
    ui::{store::Ui, widgets::card},
};

pub(crate) fn daily_card(ui: &Ui) -> Html {
    let lang = ui.lang;
    let (title, help) = match ui.storage.daily_progress(ui.today()).is_done() {
        true => (["✓ ", lang.daily()].concat(), lang.more_tomorrow()),
        false => (lang.daily().into(), lang.daily_help()),
    };
    let help = lang.sentences(&[help, &daily_streak(ui)]);
    card(&title, &help, Html::default(), ui.goes_to(Route::Daily(None)))
}

/// The streak in words, or nothing if there is none.
pub(crate) fn daily_streak(ui: &Ui) -> String {
    match ui.storage.daily_streak(ui.today()) {
        0 => String::new(),
        days => ui.lang.days_in_a_row(days),
    }
}
