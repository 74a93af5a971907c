//! The first page of an assignment, which asks who is working.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    play::{
        link::Name,
        teaching::{Assignment, SignedWork},
    },
    session::{LearnAction, PupilAction},
    ui::{
        browser::languages::name_order,
        live,
        store::Ui,
        widgets::{Button, Icon, TextField, card, group, paragraph, text},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct WhoProps {
    pub ui: Ui,
    pub assignment: Rc<Assignment>,
}

#[component]
pub(super) fn WhoIsWorking(WhoProps { ui, assignment }: &WhoProps) -> Html {
    let (lang, order) = (ui.lang, name_order(ui.lang));
    // Work that is open here has no name yet, and gets the one that is typed.
    let unnamed = ui.open_work().filter(|open| open.work.begun() > 0);
    let mut others = ui.storage.works(assignment);
    others.retain(|other| ui.open_work().is_none_or(|open| open.id != other.id));
    others.sort_by(|a, b| order(&a.name, &b.name));

    let (typed, was_sent) = (use_state(String::new), use_state(|| false));
    let name = Name::new(&typed);
    let is_known =
        |name: &Name| !name.is_empty() && others.iter().any(|it| order(&it.name, name).is_eq());
    // A pupil who types their name again has probably come back, so new work needs a second step.
    let has_namesake = unnamed.is_none() && name.as_ref().is_ok_and(is_known);
    let set_typed = typed.setter();
    let field = TextField {
        id: "pupil",
        label: lang.your_name(),
        value: &typed,
        help: lang.name_for_teacher(),
        error: match &name {
            Ok(_) if !*was_sent => None,
            Ok(name) if name.is_empty() => Some(lang.name_is_missing().into()),
            Ok(_) => has_namesake.then(|| lang.name_is_known().into()),
            Err(error) => Some(lang.parse_error(error)),
        },
        on_input: Callback::from(move |text| set_typed.set(text)),
        ..TextField::default()
    };
    let given = name.clone().ok().filter(|name| !name.is_empty());
    let begin = given.map(|name| ui.on(LearnAction::Pupil(PupilAction::Name(name))));
    let as_namesake = begin.clone().filter(|_| has_namesake && *was_sent);
    let as_namesake =
        as_namesake.map(|begin| Html::from(Button::new(lang.another_with_name(), begin)));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        was_sent.set(true);
        begin.iter().filter(|_| !has_namesake).for_each(|begin| begin.emit(()));
    };
    let form = html! {
        <form class="fields" onsubmit={on_submit}>
            {field}
            <div class="buttons">
                <button class="button primary">{Icon::PLAY.html()}<span>{lang.that_is_me()}</span></button>
                {for as_namesake}
            </div>
        </form>
    };

    let resume = |SignedWork { id, name, work }: &SignedWork| {
        let name = if name.is_empty() { lang.unnamed_work() } else { name };
        let open = ui.on(LearnAction::Pupil(PupilAction::Resume(id.clone())));
        card(name, &lang.tasks_begun(work.begun(), assignment.tasks.len()), Html::default(), open)
    };
    let mut sections =
        vec![text("h1", "", lang.title_of(&assignment.title)), text("h2", "", lang.who_are_you())];
    if let Some(open) = unnamed {
        let not_mine =
            Button::new(lang.not_my_work(), ui.on(LearnAction::Pupil(PupilAction::Switch)));
        let note = paragraph("", &lang.name_this_work(open.work.begun()));
        sections.push(group("note buttons whose", [note, not_mine.class("small").into()]));
    } else if !others.is_empty() {
        sections.extend([
            paragraph("", lang.pick_your_name()),
            group("cards", others.iter().map(resume)),
            paragraph("", lang.or_type_your_name()),
        ]);
    }
    live::page(ui, "page fields who", [group("fields", sections), form])
}
