//! Learn: the list of lessons.

mod duel;
mod lessons;
mod question;
mod step;

use lessons::plan;
use step::{LessonStep, visit};
use yew::prelude::*;

use crate::{
    play::Keyword,
    session::{Action, Lesson, View},
    ui::{
        store::Ui,
        widgets::{card, element, group, paragraph, text},
    },
};

pub(super) fn learn(ui: &Ui) -> Html {
    let Some(lesson) = ui.page.lesson else { return contents(ui) };
    let index = ui.page.step.min(plan(lesson).steps.len() - 1);
    html! { <>{for [html! { <LessonStep key={lesson.index() * 100 + index} ui={ui.clone()} {lesson} {index} /> }]}</> }
}

fn contents(ui: &Ui) -> Html {
    let lang = ui.lang;
    let lesson = |&lesson: &Lesson| {
        let (plan, done) = (plan(lesson), ui.saved.steps_done(lesson));
        let is_done = done >= plan.steps.len();
        let progress = if is_done {
            lang.lesson_done().into()
        } else {
            lang.steps_done(done, plan.steps.len())
        };
        let number = text(
            "span",
            if is_done { "number done" } else { "number" },
            &(lesson.index() + 1).to_string(),
        );
        card(
            (plan.title)(lang),
            &progress,
            number,
            visit(ui, Some(lesson), if is_done { 0 } else { done }),
        )
    };
    let more = |title, detail, view| {
        card(title, detail, Html::default(), ui.on(Action::visit(ui.page.at(view))))
    };
    let extras = [
        more(lang.practice(), lang.practice_help(), View::Practice),
        more(lang.worksheets(), lang.worksheets_help(), View::Worksheet),
    ];
    let sections = [
        text("h1", "", lang.learn_title()),
        paragraph("help", lang.learn_intro()),
        group("cards", Lesson::ALL.iter().map(lesson)),
        group("cards", extras),
    ];
    element("main", "page fields", sections)
}
