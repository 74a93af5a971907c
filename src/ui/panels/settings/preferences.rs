//! The settings that apply at once.

use yew::prelude::*;

use crate::{
    session::{Action, Pace, Theme},
    ui::{
        browser,
        store::Ui,
        widgets::{choice, group, paragraph, radios, switch},
    },
};

pub(super) fn language(ui: &Ui) -> Html {
    let tags = ui.languages.tags();
    let chosen = tags.iter().position(|&tag| tag == ui.language()).unwrap_or(0);
    let on_language = ui.send.reform(move |index: usize| Action::SetLanguage(tags[index]));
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
        choice(lang.opponent(), opponent, strength, ui.send.reform(Action::SetOpponent));
    let fields = [
        group("field", [opponents, paragraph("help", lang.strength_help(opponent))]),
        choice(lang.theme(), ui.saved.theme(), theme, ui.send.reform(Action::SetTheme)),
        choice(lang.pace(), ui.pace(), pace, ui.send.reform(Action::SetPace)),
        switch(
            lang.sound(),
            !ui.saved.is_muted(),
            ui.send.reform(|is_on: bool| Action::SetMuted(!is_on)),
        ),
        switch(
            lang.letter_keys(),
            !ui.saved.keys_off(),
            ui.send.reform(|is_on: bool| Action::SetKeysOff(!is_on)),
        ),
        reset,
    ];
    group("fields", fields)
}
