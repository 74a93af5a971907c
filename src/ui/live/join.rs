//! The page that joins a room: it asks for the code, and in a lesson for the pupil's name.

use yew::prelude::*;

use super::{connection::use_connection, refusal};
use crate::{
    play::link::Name,
    protocol::Code,
    session::{LessonPupil, LiveAction, read_code},
    ui::{
        browser::{self, languages::name_order, rooms::has_server},
        store::Ui,
        widgets::{Icon, TextField, card, element, group, paragraph, text},
    },
};

const FIELD_ID: &str = "join";

#[derive(Properties, PartialEq)]
pub(super) struct JoinProps {
    pub ui: Ui,
    pub code: Option<Code>,
}

#[component]
pub(super) fn JoinPage(&JoinProps { ref ui, code }: &JoinProps) -> Html {
    let (lang, enter) = (ui.lang, ui.on(LiveAction::EnterKnownRoom));
    use_connection(ui);
    use_effect_with((code, ui.live.refusal), move |_| enter.emit(()));
    let (title, body) = match (code, ui.lesson_to_join(), ui.live.refusal) {
        _ if !has_server() => (lang.join_room(), paragraph("note", lang.no_server())),
        (_, Some(room), _) => {
            (lang.who_are_you(), html! { <NameForm ui={ui.clone()} code={Some(room.code)} /> })
        }
        (Some(_), None, None) => {
            let words = ui
                .live
                .status
                .failure
                .map_or(lang.joining(), |it| refusal::while_retrying(lang, it));
            (lang.join_room(), html! { <p role="status">{words}</p> })
        }
        _ => (lang.join_room(), html! { <CodeForm ui={ui.clone()} {code} /> }),
    };
    let live = ui.live.status.failure.map(|_| "offline");
    html! { <main class="page fields who" data-live={live}>{text("h1", "", title)}{body}</main> }
}

#[component]
fn CodeForm(JoinProps { ui, code }: &JoinProps) -> Html {
    let lang = ui.lang;
    let typed = use_state(|| code.map(|code| code.to_string().to_uppercase()).unwrap_or_default());
    let read = read_code(&typed).ok_or_else(|| lang.code_has_six().into());
    let join = read.map(|code| ui.on(LiveAction::Join(code)));
    let refused = ui
        .live
        .refusal
        .map(|it| html! { <p class="note warning" role="alert">{refusal::cause(lang, it)}</p> });
    let form = use_form(&typed, (lang.room_code(), lang.code_help(), lang.join()), join);
    Html::from_iter([refused.unwrap_or_default(), form])
}

#[component]
fn NameForm(JoinProps { ui, code }: &JoinProps) -> Html {
    let (lang, order, typed) = (ui.lang, name_order(ui.lang), use_state(String::new));
    let mut known = code.map(|code| ui.lesson_pupils(code)).unwrap_or_default();
    known.sort_by(|a, b| order(&a.name, &b.name));
    let join = match Name::new(&typed) {
        Ok(name) if name.is_empty() => Err(lang.name_is_missing().into()),
        // A name that is typed again on the same device is the same pupil, who must not vote twice.
        Ok(name) => Ok(ui.on(match known.iter().find(|pupil| order(&pupil.name, &name).is_eq()) {
            Some(pupil) => LiveAction::JoinLesson(pupil.id.clone()),
            None => LiveAction::JoinLessonAsNew(name),
        })),
        Err(error) => Err(lang.parse_error(&error)),
    };
    let form = use_form(&typed, (lang.your_name(), lang.name_in_room(), lang.join()), join);
    let resume = |LessonPupil { id, name }: &LessonPupil| {
        card(name, "", Html::default(), ui.on(LiveAction::JoinLesson(id.clone())))
    };
    let returning = (!known.is_empty()).then(|| {
        let parts = [
            paragraph("", lang.pick_your_name()),
            group("cards", known.iter().map(resume)),
            paragraph("", lang.or_type_your_name()),
        ];
        element("div", "fields", parts)
    });
    Html::from_iter([returning.unwrap_or_default(), form])
}

/// A form of one field. `submit` is what it does, or else the error that it shows once it has been sent.
#[hook]
fn use_form(
    typed: &UseStateHandle<String>,
    words: (&'static str, &'static str, &'static str),
    submit: Result<Callback<()>, String>,
) -> Html {
    let ((label, help, button), was_sent, set_typed) = (words, use_state(|| false), typed.setter());
    use_effect_with((), |()| browser::focus(FIELD_ID));
    let field = TextField {
        id: FIELD_ID,
        label,
        help,
        value: typed,
        error: submit.clone().err().filter(|_| *was_sent),
        on_input: Callback::from(move |text| set_typed.set(text)),
        ..TextField::default()
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        was_sent.set(true);
        submit.iter().for_each(|submit| submit.emit(()));
    };
    html! {
        <form class="fields" onsubmit={on_submit}>
            {field}
            <div class="buttons"><button class="button primary">{Icon::PLAY.html()}<span>{button}</span></button></div>
        </form>
    }
}
