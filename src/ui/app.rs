//! The root: one session, from which everything is drawn at once.

use js_sys::Function;
use yew::prelude::*;

use super::{
    browser::{self, languages},
    header, panels,
    projector::use_projector,
    store::{Ui, use_store},
    text::Lang,
    views,
    widgets::{Button, alert},
};
use crate::{play::Keyword, session::View};

#[derive(Properties, PartialEq)]
pub(super) struct AppProps {
    pub lang: Lang,
    pub load_catalogue: Function,
}

#[component]
pub(super) fn App(props: &AppProps) -> Html {
    let (session, send) = use_store();
    let (lang, retry_language) = use_language(session.language(), props);
    let ui =
        use_memo((std::rc::Rc::as_ptr(&session), lang), |_| Ui::new(session.clone(), lang, send));
    use_projector(&ui);

    // Not an effect: the table is fitted before those run, and needs the final styles.
    browser::mark_document("lang", lang.tag());
    browser::mark_document("data-theme", ui.saved.theme().word());
    browser::mark_document("data-pace", ui.pace().word());
    browser::mark_document("data-view", ui.page.view.word());
    use_effect_with(lang, |lang| browser::set_title(lang.title()));

    let language_failure = retry_language.map(|retry| {
        alert(html! { {lang.language_not_loaded()} }, vec![Button::new(lang.try_again(), retry)])
    });
    let seed_offer = header::use_seed_offer(&ui);
    let alerts = header::refusal(&ui).or(language_failure.clone()).or(seed_offer);
    html! {
        <>
            if ui.page.view != View::Embed {
                <header::Header ui={Ui::clone(&ui)} />
            }
            {alerts.unwrap_or_default()}
            {views::show(&ui)}
            {panels::show(&ui, language_failure)}
        </>
    }
}

/// The language to draw in, which stays as it was until the `wanted` one has been downloaded.
/// If that has failed, it also gives the way to try again.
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
