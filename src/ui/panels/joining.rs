//! How pupils join a class: by a lesson's link, or by the code of a room.

use yew::prelude::*;

use crate::{
    protocol::Code,
    session::{Lesson, OpenRoom, Route, Subject},
    ui::{
        browser::{
            address_bar::{Reach, reach, site, whole_link},
            rooms::has_server,
        },
        store::Ui,
        widgets::{Button, group, paragraph, qr_code, text},
    },
};

/// The lesson that pupils are to join now. A copy that runs from a file has no address to give.
pub(super) fn lesson_to_join(ui: &Ui) -> Option<Lesson> {
    let Route::Lesson { step, .. } = ui.route else { return None };
    (step.index == 0 && reach() != Reach::Nobody).then_some(step.lesson)
}

pub(super) fn link(ui: &Ui, lesson: Lesson) -> Html {
    match ui.room() {
        Some(room) => room_code(ui, room.code),
        None => Html::from_iter([
            paragraph("", ui.lang.join_lesson()),
            scan_or_type(ui, &lesson.pupils_link()),
            room_buttons(ui, Subject::Lesson(lesson)),
        ]),
    }
}

/// A room's code, QR code and address, large enough for a projector.
pub(crate) fn room_code(ui: &Ui, code: Code) -> Html {
    Html::from_iter([text("p", "room-code", &code.to_string()), scan_or_type(ui, &code.link())])
}

/// The buttons that open a room for a class, or go back to one. A site without a server has none.
pub(crate) fn room_buttons(ui: &Ui, subject: Subject) -> Html {
    if !has_server() || ui.room().is_some() || ui.route.is_pupil_lesson() {
        return Html::default();
    }
    let button = |label: &str, code| {
        Button::new(label, ui.on(OpenRoom { subject: subject.clone(), code })).class("small")
    };
    let back =
        |code: Code| button(&ui.lang.return_to_room(code.to_string().to_uppercase()), Some(code));
    let back: Vec<Button> = ui.rooms_to_return_to(&subject).into_iter().map(back).collect();
    let label = if back.is_empty() { ui.lang.open_room() } else { ui.lang.open_new_room() };
    group("buttons", back.into_iter().chain([button(label, None)]))
}

fn scan_or_type(ui: &Ui, fragment: &str) -> Html {
    let lang = ui.lang;
    // This is for typing, so it leaves out what a browser does not need.
    let address = format!("{}#{fragment}", site().trim_start_matches("https://"));
    html! {
        <>
            {qr_code(&whole_link(fragment), lang.qr_code()).unwrap_or_default()}
            <p class="link">{for address.split_inclusive(['/', '&']).map(|piece| html! { <>{piece}<wbr /></> })}</p>
            if reach() == Reach::ThisComputer {
                {paragraph("help", lang.local_share())}
            }
        </>
    }
}
