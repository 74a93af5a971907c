//! The links of a class: to a lesson, to an assignment, and a pupil's to hand in.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    LinkBox,
    name_field::{NAME_ID, name_field},
};
use crate::{
    play::{
        Keyword,
        teaching::{Assignment, Collection, HandIn, Title},
    },
    session::{ClassAction, LearnAction, Lesson, PupilAction, Route, Subject},
    ui::{
        browser::{self, job::use_job},
        panels::room_buttons,
        store::{Ui, UiProps},
        widgets::{Button, Icon, group, live_region, loading, paragraph, use_line_field},
    },
};

pub(crate) fn lesson_link(ui: &Ui, lesson: Lesson) -> Html {
    let below = room_buttons(ui, Subject::Lesson(lesson));
    html! { <LinkBox fragment={lesson.pupils_link()} help={ui.lang.lesson_share()} {below} lang={ui.lang} /> }
}

#[derive(Properties, PartialEq)]
pub(super) struct AssignmentProps {
    pub ui: Ui,
    pub collection: Rc<Collection>,
    #[prop_or_default]
    pub above: Html,
    #[prop_or_default]
    pub below: Html,
}

#[component]
pub(super) fn AssignmentLink(props: &AssignmentProps) -> Html {
    let AssignmentProps { ui, collection, above, below } = props;
    let lang = ui.lang;
    let job = use_job(collection.clone(), async |it, meter| Assignment::of(&it, meter).await);
    match job.result() {
        _ if collection.items.is_empty() => paragraph("note", lang.collection_empty()),
        None => loading(job.progress(), lang),
        Some(Err(error)) => paragraph("note warning", &lang.parse_error(error)),
        Some(Ok(assignment)) => {
            let missing = collection.tasks() - assignment.tasks.len();
            let note = (missing > 0).then(|| paragraph("note", &lang.problems_missing(missing)));
            let above: Html = [above.clone()].into_iter().chain(note).collect();
            let room = room_buttons(ui, Subject::Assignment(assignment.clone().into()));
            let below = Html::from_iter([room, below.clone()]);
            html! { <LinkBox fragment={assignment.link()} help={lang.assignment_share()} {above} {below} {lang} /> }
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct HomeworkProps {
    pub ui: Ui,
    pub lesson: Lesson,
}

/// A lesson's ready homework. It leaves the teacher's own collection alone, unless they ask.
#[component]
pub(crate) fn Homework(&HomeworkProps { ref ui, lesson }: &HomeworkProps) -> Html {
    let lang = ui.lang;
    let title = Title::new(lang.of_plan(lesson.word(), "_title")).unwrap_or_default();
    let collection = Rc::new(Collection { title, forbids_hints: false, items: lesson.homework() });
    let about = lang.labelled(&collection.title, lang.of_plan(lesson.word(), "_homework"));

    let refusal = use_state(|| None);
    let said = refusal.as_ref().map(|error| paragraph("error", &lang.parse_error(error)));
    let (owner, homework) = (ui.clone(), collection.clone());
    let change = Callback::from(move |()| match owner.collection_with(&homework) {
        Ok(joined) => owner.send(ClassAction::ShowCollection(joined.into())),
        Err(error) => refusal.set(Some(error)),
    });
    let change = Button::new(lang.change_homework(), change).icon(Icon::PLUS).class("small");
    let below =
        Html::from_iter([group("buttons", [change]), live_region(said.unwrap_or_default())]);
    html! { <AssignmentLink ui={ui.clone()} {collection} above={paragraph("", &about)} {below} /> }
}

#[component]
pub(crate) fn HandInLink(UiProps { ui }: &UiProps) -> Html {
    let (lang, signed) = (ui.lang, ui.open_work().unwrap_or_default());
    let rename = ui.callback(|name| LearnAction::Pupil(PupilAction::Name(name)));
    let field = name_field(lang, lang.name_on_hand_in());
    let (above, name_fits) = use_line_field(field, &signed.name, lang, rename);
    let is_nameless = signed.name.is_empty() || !name_fits;
    // The timer runs after the dialog has focused its first button.
    use_effect_with((), move |()| {
        let timer = is_nameless.then(|| Timeout::new(0, || browser::focus(NAME_ID)));
        move || drop(timer)
    });
    let fragment = match &ui.route {
        Route::Assignment { assignment, .. } if !is_nameless => {
            Some(HandIn::new(assignment, &signed).link())
        }
        _ => None,
    };
    let help = if is_nameless { lang.name_first() } else { lang.hand_in_share() };
    html! { <LinkBox {fragment} {help} {above} {lang} /> }
}
