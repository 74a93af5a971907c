//! Learn: the list of lessons, and one step of one.

mod duel;
mod lessons;
mod question;

use std::sync::Arc;

use lessons::{Aid, Goal, plan};
use yew::prelude::*;

use super::{exercise::Exercise, play::status};
use crate::{
    games::Position,
    play::{
        Action, Keyword, Lang, Lesson, Page, View,
        explain::{NimSum, Options},
    },
    theory::Rule,
    ui::{
        app::Ui,
        browser,
        panels::{
            analysis::{KnownStrip, binary_table, disguises, options_table},
            picker::card,
        },
        widgets::{Button, Icon, group, paragraph, when},
    },
};

pub(super) fn learn(ui: &Ui) -> Html {
    let Some(lesson) = ui.page.lesson else { return contents(ui) };
    let index = ui.page.step.min(plan(lesson).steps.len() - 1);
    html! { <>{for [html! { <LessonStep key={lesson.index() * 100 + index} ui={ui.clone()} {lesson} {index} /> }]}</> }
}

fn visit(ui: &Ui, lesson: Option<Lesson>, step: usize) -> Callback<()> {
    ui.on(Action::Visit(Page { lesson, step, ..ui.page.at(View::Learn) }))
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

#[derive(Properties, PartialEq)]
struct StepProps {
    ui: Ui,
    lesson: Lesson,
    index: usize,
}

#[component]
fn LessonStep(&StepProps { ref ui, lesson, index }: &StepProps) -> Html {
    let (lang, plan) = (ui.lang, plan(lesson));
    let (step, rule) = (&plan.steps[index], plan.rule);
    let start = use_memo((), |()| step.position.parse::<Position>().ok().map(Arc::new));
    // Where the game against the computer stands, so that the aid can follow it.
    let reached = use_state(|| None);
    use_effect_with((), |()| browser::focus("lesson-text"));
    let Some(position) = Option::clone(&start) else { return Html::default() };
    let current: Arc<Position> = Option::clone(&reached).unwrap_or(position.clone());

    let next: Html = match Lesson::ALL.get(lesson.index() + 1) {
        _ if index + 1 < plan.steps.len() => {
            Button::new(lang.next_step(), visit(ui, Some(lesson), index + 1))
        }
        Some(&next) => Button::new(lang.next_lesson(), visit(ui, Some(next), 0)),
        None => Button::new(lang.all_lessons(), visit(ui, None, 0)),
    }
    .class("primary")
    .into();
    let on_solved = ui.on(Action::Learned(lesson, index + 1));
    let binary = matches!(step.aid, Aid::Groups | Aid::Binary) && lesson != Lesson::Sums;
    let task = match step.goal {
        Goal::FindTheMove => {
            let on_try = when(&on_solved, |is_right: bool| is_right.then_some(()));
            html! { <Exercise position={position.clone()} {rule} {binary} {lang} {on_try} {next} /> }
        }
        Goal::BeatTheComputer => {
            let on_position = Callback::from(move |position| reached.set(Some(position)));
            html! { <duel::Duel ui={ui.clone()} position={position.clone()} {rule} {binary} {on_position} {on_solved} {next} /> }
        }
        goal => html! {
            <question::Question position={position.clone()} {rule} {goal} {binary} by_mex={step.aid == Aid::Options} {lang} {on_solved} {next} />
        },
    };
    let dot = |other: usize| {
        let label = lang.step_of(other + 1, plan.steps.len());
        Button::new(&label, visit(ui, Some(lesson), other))
            .class("bare dot")
            .pressed(other == index)
    };
    html! {
        <main class="play lesson" data-position={current.to_string()}>
            <div class="stage">
                <div class="players">
                    {Button::new((plan.title)(lang), visit(ui, None, 0)).icon(Icon::BACK).class("game-name back")}
                    {group("dots", (0..plan.steps.len()).map(dot))}
                </div>
                {status::rule(&position, rule, lang)}
                <div id="lesson-text" tabindex="-1">{paragraph("", (step.text)(lang))}</div>
                {task}
            </div>
            if let Some(aid) = aid(step.aid, &current, rule, lang) {
                <section class="aside brief aid" aria-label={lang.help_panel()} tabindex="0">{aid}</section>
            }
        </main>
    }
}

fn aid(aid: Aid, position: &Arc<Position>, rule: Rule, lang: Lang) -> Option<Html> {
    Some(match aid {
        Aid::Nothing | Aid::Groups => return None,
        Aid::Strip => html! { <KnownStrip position={position.clone()} {rule} {lang} /> },
        Aid::Binary => binary_table(position, &NimSum::of(position, rule)?, lang),
        Aid::Options => options_table(position, &Options::of(position), lang),
        Aid::Disguise => disguises(position, lang),
    })
}
