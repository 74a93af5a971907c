//! A lesson's question, above the board on the projector or on a pupil's device.

use yew::prelude::*;

use crate::{
    play::Keyword,
    session::{LessonAction, LessonStep},
    ui::{
        projector::toggle_projector,
        store::Ui,
        widgets::{Button, Icon, group, paragraph, text},
    },
};

pub(super) fn question(ui: &Ui, step: LessonStep) -> Html {
    let (lang, slide) = (ui.lang, step.slide());
    let button = |label, icon, to: Option<LessonStep>| {
        let go = ui.on(LessonAction::Present(to.unwrap_or(step)));
        Button::new(label, go).icon(icon).class("bare").enabled(to.is_some())
    };
    let back = button(lang.previous_step(), Icon::BACK, step.previous());
    let onward = match step.next() {
        _ if ui.route.is_pupil_lesson() => {
            button(lang.next_question(), Icon::FORWARD, step.next_question())
        }
        None => {
            Button::new(lang.end_lesson(), toggle_projector(ui)).icon(Icon::CLOSE).class("bare")
        }
        next if step.is_answered() => button(lang.next_question(), Icon::FORWARD, next),
        next => button(lang.reveal(), Icon::FORWARD, next),
    };
    let place = format!("{}/{}", step.index + 1, step.lesson.slides().len());
    let answer = if step.is_answered() { lang.of_plan(slide.name, "_answer") } else { "" };
    let place = text("b", "", &place);
    let steps =
        if ui.follows_teacher() { vec![place] } else { vec![back.into(), place, onward.into()] };
    html! {
        <section class="question" aria-label={lang.of_plan(step.lesson.word(), "_title")}>
            <div aria-live="polite">
                {paragraph("asked", lang.of_plan(slide.name, "_ask"))}
                {paragraph("answered", answer)}
            </div>
            {group::<Html>("lesson-steps", steps)}
        </section>
    }
}
