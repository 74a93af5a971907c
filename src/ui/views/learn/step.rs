//! One step of a lesson: its text, its task and its aid.

use std::sync::Arc;

use yew::prelude::*;

use super::{
    duel,
    lessons::{Aid, Goal, plan},
    question,
};
use crate::{
    games::Position,
    play::{
        Keyword, RuleChoice,
        explain::{NimSum, Options},
    },
    session::{Action, Lesson, Page, View},
    theory::Rule,
    ui::{
        browser,
        commands::Command,
        panels::{
            Aside,
            analysis::{KnownStrip, binary_table, disguises, options_table},
        },
        projector::{press_projector_key, toggle_fullscreen, toggle_projector},
        store::Ui,
        text::Lang,
        views::{exercise::Exercise, keys::use_keys, play::status},
        widgets::{Button, Icon, group, nothing, paragraph, when},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct StepProps {
    pub ui: Ui,
    pub lesson: Lesson,
    pub index: usize,
}

#[component]
pub(super) fn LessonStep(&StepProps { ref ui, lesson, index }: &StepProps) -> Html {
    let (lang, plan) = (ui.lang, plan(lesson));
    let (step, rule) = (&plan.steps[index], plan.rule);
    let start = use_memo((), |()| step.position.parse::<Position>().ok().map(Arc::new));
    // Where the game against the computer stands, so that the aid can follow it.
    let reached = use_state(|| None);
    use_effect_with(ui.page.view, |&view| {
        browser::focus(if view == View::Projector { browser::TABLE_ID } else { "lesson-text" })
    });
    let (label, onward) = match Lesson::ALL.get(lesson.index() + 1) {
        _ if index + 1 < plan.steps.len() => (lang.next_step(), visit(ui, Some(lesson), index + 1)),
        Some(&next) => (lang.next_lesson(), visit(ui, Some(next), 0)),
        None => (lang.all_lessons(), visit(ui, None, 0)),
    };
    let next: Html = Button::new(label, onward.clone()).class("primary").into();
    let keyed = ui.clone();
    use_keys(ui, Callback::from(move |key: String| press(&key, &keyed, index, &onward)));
    let Some(position) = Option::clone(&start) else { return nothing() };
    let current: Arc<Position> = Option::clone(&reached).unwrap_or(position.clone());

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
        <main class="play lesson" data-position={current.to_string()} data-rule={RuleChoice::from(rule).word()}>
            <div class="stage">
                <div class="players">
                    {way_out(ui, (plan.title)(lang))}
                    {group("step-dots", (0..plan.steps.len()).map(dot))}
                </div>
                {status::rule(&position, rule, lang)}
                <div id="lesson-text" tabindex="-1">{paragraph("", (step.text)(lang))}</div>
                {task}
            </div>
            if let Some(aid) = aid(step.aid, &current, rule, lang) {
                <Aside ui={ui.clone()} class="brief aid" title={lang.help_panel()}>{aid}</Aside>
            }
        </main>
    }
}

/// The projector's key, and a clicker's steps while the lesson is on the projector.
fn press(key: &str, ui: &Ui, index: usize, onward: &Callback<()>) -> bool {
    let is_projected = ui.page.view == View::Projector;
    match Command::of_key(key) {
        Some(Command::Projector) => press_projector_key(ui),
        Some(Command::FullScreen) => toggle_fullscreen(),
        Some(Command::Forward) if is_projected => onward.emit(()),
        Some(Command::Back) if is_projected && index > 0 => {
            visit(ui, ui.page.lesson, index - 1).emit(())
        }
        _ => return false,
    }
    true
}

fn way_out(ui: &Ui, title: &str) -> Button {
    if ui.page.view != View::Projector {
        return Button::new(title, visit(ui, None, 0)).icon(Icon::BACK).class("game-name back");
    }
    Button::new(ui.lang.leave_projector(), toggle_projector(ui))
        .icon(Icon::CLOSE)
        .class("bare leave")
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

pub(super) fn visit(ui: &Ui, lesson: Option<Lesson>, step: usize) -> Callback<()> {
    let view = if lesson.is_some() { ui.page.view } else { View::Learn };
    ui.on(Action::visit(Page { lesson, step, ..ui.page.at(view) }))
}
