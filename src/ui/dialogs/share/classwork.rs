//! The links of an assignment: the teacher's for the class, and a pupil's to hand in.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    LinkBox,
    name_field::{NAME_ID, use_name_field},
};
use crate::{
    play::teaching::{Assignment, HandIn},
    session::Route,
    ui::{
        browser::{self, job::use_job},
        store::UiProps,
        widgets::{loading, paragraph},
    },
};

#[component]
pub(super) fn AssignmentLink(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let collection = use_memo(ui.storage.collection_text(), |_| ui.storage.collection());
    let job = use_job(collection.clone(), async |it, meter| Assignment::of(&it, meter).await);
    match job.result() {
        _ if collection.items.is_empty() => paragraph("note", lang.collection_empty()),
        None => loading(job.progress(), lang),
        Some(Err(error)) => paragraph("note warning", &lang.parse_error(error)),
        Some(Ok(assignment)) => {
            let missing = collection.tasks() - assignment.tasks.len();
            let above = (missing > 0).then(|| paragraph("note", &lang.problems_missing(missing)));
            html! { <LinkBox fragment={assignment.link()} help={lang.assignment_share()} above={above.unwrap_or_default()} {lang} /> }
        }
    }
}

#[component]
pub(crate) fn HandInLink(UiProps { ui }: &UiProps) -> Html {
    let (lang, name) = (ui.lang, ui.storage.name());
    let above = use_name_field(ui, lang.name_for_teacher());
    let is_nameless = name.is_empty();
    // The timer runs after the dialog has focused its first button.
    use_effect_with((), move |()| {
        let timer = is_nameless.then(|| Timeout::new(0, || browser::focus(NAME_ID)));
        move || drop(timer)
    });
    let fragment = match &ui.route {
        Route::Assignment { assignment, .. } if !is_nameless => {
            Some(HandIn::new(assignment, &name, &ui.storage.work(assignment)).link())
        }
        _ => None,
    };
    let help = if is_nameless { lang.name_first() } else { lang.hand_in_share() };
    html! { <LinkBox {fragment} {help} {above} {lang} /> }
}
