//! The session's ties to the address bar, to storage and to the document.

use yew::prelude::*;

use super::{
    app::Ui,
    browser::{self, address_bar, address_bar::AddressBar, storage},
};
use crate::play::{Action, Keyword};

/// Mirrors the session in the browser, and the browser's changes in the session.
#[hook]
pub(super) fn use_mirror(ui: &Ui) {
    let bar = use_memo((), |()| AddressBar::default());
    use_memo((), |()| {
        let (follower, flusher, ui, send) = (bar.clone(), bar.clone(), ui.clone(), ui.send.clone());
        [
            // This also fires when only the fragment is changed.
            browser::listen("popstate", move |_| {
                follower.abandon();
                ui.open.emit(None);
                ui.send.emit(Action::Open(address_bar::read(), browser::fresh_seed()));
            }),
            browser::listen("beforeunload", move |_| flusher.flush()),
            browser::listen("storage", move |_| {
                storage::load().into_iter().for_each(|stored| send.emit(Action::Adopt(stored)))
            }),
        ]
    });
    use_effect_with(ui.preferences.clone(), storage::save);
    // Not an effect: the table is fitted before those run, and needs the final styles.
    use_memo(ui.clone(), |ui| {
        browser::mark_document("lang", ui.lang.tag());
        browser::mark_document("data-theme", ui.preferences.theme.word());
        browser::mark_document("data-pace", ui.page.pace.word());
        browser::mark_document("data-view", ui.page.view.word());
    });
    use_effect_with(ui.clone(), move |ui| {
        // A write keeps the browser busy, which a frame beside the analysis cannot afford.
        let after_paint = ui.page.show.tells_outcome();
        bar.show(ui.address(), ui.entries, after_paint);
    });
    use_effect_with(ui.lang, |lang| browser::set_title(lang.title()));
}
