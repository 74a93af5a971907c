//! Settings. Every change is saved at once, but those to the game only show in the next game.

mod next_game;
mod preferences;

use next_game::{EXACT_ID, Form};
use yew::prelude::*;

use super::reset_score::reset_score;
use crate::{
    session::{Field, SettingsAction},
    ui::{
        browser,
        store::UiProps,
        widgets::{live_region, panel_body, paragraph, text},
    },
};

#[component]
pub(super) fn Settings(UiProps { ui }: &UiProps) -> Html {
    let settings = ui.settings_form();
    // The preview and Start share one seed, so the game that starts is the one that was shown.
    let seed = use_memo((), |()| ui.fresh_seed());
    let reset = reset_score(ui, ui.game.setup().opponent);
    let form = Form { ui, errors: settings.errors(), preview: settings.preview(&seed), settings };

    let mut seeded = form.settings.clone();
    if let Some(preview) = &form.preview {
        seeded.set(Field::Seed, preview.seed.to_string());
    }
    let configure = ui.on(SettingsAction::Start(seeded));
    let first_wrong = form.errors.first().map(|error| error.0);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = first_wrong else { return configure.emit(()) };
        if let Some(exact) = browser::element(EXACT_ID) {
            let _ = exact.set_attribute("open", "");
        }
        browser::focus(field.word());
    };
    let parts = [form.html(), preferences::language(ui), preferences::others(ui, reset)];
    let start = text("button", "button primary", ui.lang.start());
    let is_saved = first_wrong.is_none() && ui.drafts.settings_of(&form.settings.kinds).is_some();
    let note = is_saved.then(|| paragraph("help", ui.lang.settings_saved()));
    let foot = Html::from_iter([live_region(note.unwrap_or_default()), start]);
    html! { <form onsubmit={submit}>{panel_body(parts, foot)}</form> }
}
