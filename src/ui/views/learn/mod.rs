//! Learn: the list of lessons.

mod duel;
mod lessons;
mod question;
mod step;

use lessons::plan;
use step::LessonStep;
use yew::prelude::*;

use crate::{
    play::{Action, Keyword, Lesson, Page, View},
    ui::{
        app::Ui,
        panels::picker::card,
        widgets::{group, paragraph},
    },
};

pub(super) fn learn(ui: &Ui) -> Html {
    let Some(lesson) = ui.page.lesson else { return contents(ui) };
    let index = ui.page.step.min(plan(lesson).steps.len() - 1);
    html! { <>{for [html! { <LessonStep key={lesson.index() * 100 + index} ui={ui.clone()} {lesson} {index} /> }]}</> }
}

fn visit(ui: &Ui, lesson: Option<Lesson>, step: usize) -> Callback<()> {
    let view = if lesson.is_some() { ui.page.view } else { View::Learn };
    ui.on(Action::Visit(Page { lesson, step, ..ui.page.at(view) }))
}

fn contents(ui: &Ui) -> Html {
    let lang = ui.lang;
    let lesson = |&lesson: &Lesson| {
        let (plan, done) = (plan(lesson), ui.preferences.steps_done(lesson));
        let is_done = done >= plan.steps.len();
        let progress = if is_done {
            lang.lesson_done().into()
        } else {
            lang.steps_done(done, plan.steps.len())
        };
        let number = html! { <span class={classes!("number", is_done.then_some("done"))}>{lesson.index() + 1}</span> };
        card(
            (plan.title)(lang),
            &progress,
            number,
            visit(ui, Some(lesson), if is_done { 0 } else { done }),
        )
    };
    let more = |title, text, view| {
        card(title, text, Html::default(), ui.on(Action::Visit(ui.page.at(view))))
    };
    let extras = [
        more(lang.practice(), lang.practice_help(), View::Practice),
        more(lang.worksheets(), lang.worksheets_help(), View::Worksheet),
    ];
    html! {
        <main class="page fields">
            <h1>{lang.learn_title()}</h1>
            {paragraph("help", lang.learn_intro())}
            {group("cards", Lesson::ALL.iter().map(lesson))}
            {group("cards", extras)}
        </main>
    }
}
