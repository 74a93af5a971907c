//! A lesson's question for the class, above the board.

use yew::prelude::*;

use super::runner::CommandRunner;
use crate::{
    play::Keyword,
    session::LessonStep,
    ui::{
        commands::Command,
        projector::toggle_projector,
        widgets::{Button, Icon, group, paragraph, text},
    },
};

pub(super) fn question(runner: &CommandRunner, step: LessonStep) -> Html {
    let (lang, slide) = (runner.ui.lang, step.slide());
    let button = |label, command| {
        let runner = runner.clone();
        Button::new(label, Callback::from(move |()| runner.run(command))).class("bare")
    };
    let back = button(lang.previous_step(), Command::Back).icon(Icon::BACK);
    let onward = match step.next() {
        None => Button::new(lang.end_lesson(), toggle_projector(&runner.ui))
            .icon(Icon::CLOSE)
            .class("bare"),
        Some(_) if step.is_answered() => {
            button(lang.next_question(), Command::Forward).icon(Icon::FORWARD)
        }
        Some(_) => button(lang.reveal(), Command::Forward).icon(Icon::FORWARD),
    };
    let place = format!("{}/{}", step.index + 1, step.lesson.slides().len());
    let answer = if step.is_answered() { lang.of_plan(slide.name, "_answer") } else { "" };
    let steps =
        [back.enabled(step.previous().is_some()).into(), text("b", "", &place), onward.into()];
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
