//! The root component. It renders the whole page from one session.

use std::rc::Rc;

use js_sys::Function;
use yew::prelude::*;

use super::{
    alerts,
    browser::{self, languages},
    dialogs, header, live,
    projector::use_projector,
    store::{Ui, use_store},
    text::Lang,
    views,
    widgets::{Button, alert},
};
use crate::{play::Keyword, session::Display};

#[derive(Properties, PartialEq)]
pub(super) struct AppProps {
    pub lang: Lang,
    pub load_catalogue: Function,
}

#[component]
pub(super) fn App(props: &AppProps) -> Html {
    let store = use_store();
    let session = store.session();
    let (lang, retry_language) = use_language(session.language(), props);
    let ui = Ui::clone(&use_memo((Rc::as_ptr(&session), lang), |_| Ui::new(&store, lang)));
    use_projector(&ui);

    // This is not an effect, because the board measures itself earlier and needs the final styles.
    browser::set_root_attribute("lang", lang.tag());
    browser::set_root_attribute("data-theme", ui.storage.theme().word());
    browser::set_root_attribute("data-pace", ui.game_pace().word());
    browser::set_root_attribute("data-view", ui.route.view_name());
    use_effect_with(lang, |lang| browser::set_title(lang.title()));

    let language_failure = retry_language.map(|retry| {
        alert(html! { {lang.language_not_loaded()} }, vec![Button::new(lang.try_again(), retry)])
    });
    let seed_offer = alerts::use_seed_offer(&ui);
    let storage_warning = alerts::use_storage_warning(&ui);
    // A dialog covers the page, so it shows these itself.
    let urgent =
        language_failure.into_iter().chain(storage_warning).reduce(|a, b| html! { <>{a}{b}</> });
    let on_page = urgent.clone().filter(|_| ui.dialog.is_none());
    // A page scrolls, so its bar goes on top. Under a board, the bar is near the player's thumb.
    let bar = live::bar(&ui);
    let (bar_above, bar_below) = if ui.route.shows_game() { (None, bar) } else { (bar, None) };
    html! {
        <>
            // From a lesson, the header would lead a pupil to its answers.
            if ui.route.display() != Display::Embed && !ui.route.is_pupil_lesson() {
                <header::Header ui={ui.clone()} />
            }
            {alerts::link_error(&ui).or(on_page).or(seed_offer).unwrap_or_default()}
            {bar_above.unwrap_or_default()}
            {views::render(&ui)}
            {bar_below.unwrap_or_default()}
            {dialogs::render(&ui, urgent)}
        </>
    }
}

/// Returns the language to render, which stays the old one until `wanted` has been downloaded. If
/// the download failed, it also returns a callback that tries again.
#[hook]
fn use_language(wanted: &'static str, props: &AppProps) -> (Lang, Option<Callback<()>>) {
    let loaded = use_mut_ref(|| vec![props.lang]);
    let shown = use_mut_ref(|| props.lang);
    let failed = use_state(|| None);
    let tries = use_state(|| 0);

    let ready = loaded.borrow().iter().copied().find(|lang| lang.tag() == wanted);
    let load = props.load_catalogue.clone();
    let report = failed.setter();
    use_effect_with((wanted, *tries), move |_| {
        if ready.is_none() {
            languages::download(&load, wanted, move |lang| {
                loaded.borrow_mut().extend(lang);
                report.set(lang.is_none().then_some(wanted));
            });
        }
    });
    if let Some(lang) = ready {
        shown.replace(lang);
    }
    let retry = Callback::from(move |()| tries.set(*tries + 1));
    (*shown.borrow(), (*failed == Some(wanted)).then_some(retry))
}
