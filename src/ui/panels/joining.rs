//! The link and QR code by which pupils join a lesson, beside its first slide.

use yew::prelude::*;

use crate::{
    session::{Lesson, Route},
    ui::{
        browser::address_bar::{Reach, reach, site, whole_link},
        store::Ui,
        widgets::{paragraph, qr_code},
    },
};

/// The lesson that pupils are to join now. A copy that runs from a file has no address to give.
pub(super) fn lesson_to_join(ui: &Ui) -> Option<Lesson> {
    let Route::Lesson { step, .. } = ui.route else { return None };
    (step.index == 0 && reach() != Reach::Nobody).then_some(step.lesson)
}

pub(super) fn link(ui: &Ui, lesson: Lesson) -> Html {
    let (lang, fragment) = (ui.lang, lesson.pupils_link());
    // This is for typing, so it leaves out what a browser does not need.
    let address = format!("{}#{fragment}", site().trim_start_matches("https://"));
    html! {
        <>
            {paragraph("", lang.join_lesson())}
            {qr_code(&whole_link(&fragment), lang.qr_code()).unwrap_or_default()}
            <p class="link">{for address.split_inclusive(['/', '&']).map(|piece| html! { <>{piece}<wbr /></> })}</p>
            if reach() == Reach::ThisComputer {
                {paragraph("help", lang.local_share())}
            }
        </>
    }
}
