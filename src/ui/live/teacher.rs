//! The teacher's bar in a room, and the dialog with its code and its pupils.

use yew::prelude::*;

use super::bar::status;
use crate::{
    protocol::{Code, Identity},
    session::{Dialog, LiveAction, NavAction, Person},
    ui::{
        browser::{self, languages::name_order},
        panels::room_code,
        store::Ui,
        widgets::{
            Button, ConfirmButton, Icon, Modal, element, group, paragraph, placeholder, switch,
            text,
        },
    },
};

pub(super) fn controls(ui: &Ui, code: Code) -> Html {
    let (lang, pupils) = (ui.lang, &ui.live.status.others);
    let (here, answered) =
        (pupils.values().filter(|pupil| pupil.is_present).count(), ui.tally().total());
    let step = ui.route.lesson_step();
    let words = match step {
        Some(_) if ui.voter_count() > 0 => lang.pupils_answered(answered, ui.voter_count()),
        _ => lang.pupils_here(here),
    };
    // A revealed answer shows the tally anyway.
    let is_shown = ui.is_tally_shown();
    let tally_button =
        step.filter(|step| step.reveals == 0 && (answered > 0 || is_shown)).map(|_| {
            let label = if is_shown { lang.hide_votes() } else { lang.show_votes() };
            let class = if is_shown { "small" } else { "small primary" };
            Html::from(Button::new(label, ui.on(LiveAction::ShowTally(!is_shown))).class(class))
        });
    let name = if ui.is_room_locked() { lang.locked_room() } else { lang.room() };
    let parts = [
        element("p", "", [name.into(), " ".into(), text("b", "room-code", &code.to_string())]),
        status(ui, &words),
        tally_button.unwrap_or_default(),
        Button::new(lang.code_and_pupils(), ui.opens(Dialog::Room)).class("small").into(),
        if ui.dialog == Some(Dialog::Room) { dialog(ui, code) } else { Html::default() },
    ];
    parts.into_iter().collect()
}

fn dialog(ui: &Ui, code: Code) -> Html {
    let (lang, order) = (ui.lang, name_order(ui.lang));
    let mut pupils: Vec<(&Identity, &Person)> = ui.live.status.others.iter().collect();
    pupils.sort_by(|(_, a), (_, b)| order(&a.name, &b.name));
    let here = pupils.iter().filter(|(_, pupil)| pupil.is_present).count();
    let rows = pupils.iter().map(|&(id, pupil)| {
        html! { <PupilRow key={id.to_string()} ui={ui.clone()} id={id.clone()} pupil={pupil.clone()} /> }
    });
    let on_confirm = ui.on(LiveAction::Close);
    let lock = ui.knows_pupils().then(|| {
        [
            switch(lang.lock_room(), ui.is_room_locked(), ui.callback(LiveAction::Lock)),
            paragraph("help", lang.lock_room_help()),
        ]
    });
    let controls = [
        status(ui, &lang.pupils_here(here)),
        element("ul", "roster", rows),
        group("fields", lock.into_iter().flatten()),
        html! { <ConfirmButton label={lang.close_room()} question={lang.close_room_question()} yes={lang.close_room_yes()} {on_confirm} {lang} /> },
    ];
    html! {
        <Modal title={lang.room()} class="wide covering" {lang} on_close={ui.on(NavAction::CloseDialog)}>
            {group("room-dialog", [group("join-code", [room_code(ui, code)]), group("fields", controls)])}
        </Modal>
    }
}

#[derive(Properties, PartialEq)]
struct PupilRowProps {
    ui: Ui,
    id: Identity,
    pupil: Person,
}

/// The list moves as pupils join, so removing one takes a second press, which names them.
#[component]
fn PupilRow(PupilRowProps { ui, id, pupil }: &PupilRowProps) -> Html {
    let (lang, is_asking) = (ui.lang, use_state(|| false));
    let (set_asking, next) = (is_asking.setter(), !*is_asking);
    let toggle = Callback::from(move |()| set_asking.set(next));
    let remove = ui.on(LiveAction::Remove(id.clone())).reform(|()| {
        // This row is about to go, and the focus with it.
        browser::focus_first("dialog button");
    });
    let label = lang.remove_pupil(&pupil.name);
    let (first, confirm) = match *is_asking {
        true => (
            Button::new(lang.cancel(), toggle).class("small"),
            Some(Button::new(&label, remove).class("small")),
        ),
        false => (Button::new(&label, toggle).icon(Icon::CLOSE).class("bare"), None),
    };
    html! {
        <li>
            <bdi>{&*pupil.name}</bdi>
            {text("span", "help", if pupil.is_present { "" } else { lang.pupil_away() })}
            {first}
            {confirm.map(Html::from).unwrap_or_else(placeholder)}
        </li>
    }
}
