//! The settings that apply at once.

use yew::prelude::*;

use crate::{
    session::{Pace, SettingsAction, Theme},
    ui::{
        browser,
        store::Ui,
        widgets::{choice, disclosure, group, paragraph, radios, switch},
    },
};

pub(super) fn language(ui: &Ui) -> Html {
    let tags = ui.languages.tags();
    let chosen = tags.iter().position(|&tag| tag == ui.language()).unwrap_or(0);
    let on_language = ui.callback(move |index: usize| SettingsAction::SetLanguage(tags[index]));
    radios(ui.lang.language(), &browser::languages::names(), chosen, on_language)
}

pub(super) fn others(ui: &Ui, reset: Html) -> Html {
    let lang = ui.lang;
    let theme = |theme| match theme {
        Theme::System => lang.theme_system().into(),
        Theme::Light => lang.theme_light().into(),
        Theme::Dark => lang.theme_dark().into(),
    };
    let pace = |pace| match pace {
        Pace::Normal => lang.pace_normal().into(),
        Pace::Instant => lang.pace_instant().into(),
        Pace::Step => lang.pace_step().into(),
    };
    let opponent = ui.game.setup().opponent;
    let strength = |opponent| lang.strength(opponent).into();
    let opponents =
        choice(lang.opponent(), opponent, strength, ui.callback(SettingsAction::SetOpponent));
    let rarer = [
        group("field", [opponents, paragraph("help", lang.strength_help(opponent))]),
        choice(lang.pace(), ui.pace(), pace, ui.callback(SettingsAction::SetPace)),
        switch(
            lang.letter_keys(),
            !ui.storage.keys_off(),
            ui.callback(|is_on: bool| SettingsAction::SetKeysOff(!is_on)),
        ),
        reset,
    ];
    let fields = [
        choice(lang.theme(), ui.storage.theme(), theme, ui.callback(SettingsAction::SetTheme)),
        switch(
            lang.sound(),
            !ui.storage.is_muted(),
            ui.callback(|is_on: bool| SettingsAction::SetMuted(!is_on)),
        ),
        disclosure(lang.more_settings(), rarer),
    ];
    group("fields", fields)
}
