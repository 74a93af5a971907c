//! An assignment on a pupil's device: who is working, the list of tasks, and the Hand in button.

mod who;

use std::rc::Rc;

use yew::prelude::*;

use super::{learn, task_picture::task_picture};
use crate::{
    play::teaching::{Assignment, Grade, SignedWork},
    session::{Dialog, LearnAction, PupilAction, Route},
    ui::{
        browser::{self, job::use_job},
        live,
        store::Ui,
        widgets::{Button, ConfirmButton, Icon, element, group, loading, paragraph, text},
    },
};

pub(super) fn page(ui: Ui, assignment: Rc<Assignment>, task: Option<usize>) -> Html {
    match ui.open_work() {
        Some(_) if task.is_some() => learn::exercise(&ui),
        // The name may be empty for a moment, while it is being changed in a dialog.
        Some(signed) if !signed.name.is_empty() || ui.dialog.is_some() => {
            html! { <TaskList {ui} {assignment} {signed} /> }
        }
        _ => html! { <who::WhoIsWorking {ui} {assignment} /> },
    }
}

#[derive(Properties, PartialEq)]
struct TaskListProps {
    ui: Ui,
    assignment: Rc<Assignment>,
    signed: SignedWork,
}

#[component]
fn TaskList(TaskListProps { ui, assignment, signed }: &TaskListProps) -> Html {
    let (lang, SignedWork { name, work, .. }) = (ui.lang, signed);
    let job = use_job((assignment.clone(), work.clone()), async |(assignment, work), meter| {
        let mut grades = Vec::new();
        for task in 0..assignment.tasks.len() {
            let grade = assignment.grade(task, work.at(task), meter).await;
            grades.push(grade.unwrap_or(Grade::Unfinished));
        }
        grades
    });
    // The button that led here has gone, and the focus with it.
    use_effect_with(job.result().is_some(), |_| {
        browser::refocus(browser::first(".map-head .primary"))
    });
    let Some(grades) = job.result() else {
        return live::page(ui, "page fields", [loading(job.progress(), lang)]);
    };
    let opens = |task| ui.goes_to(Route::assignment(assignment, Some(task)));

    let done = grades.iter().filter(|grade| grade.is_done()).count();
    let next = grades.iter().position(|grade| !grade.is_done());
    let onward = next.map(|task| {
        let label = if work.begun() == 0 { lang.start() } else { lang.go_on() };
        Button::new(label, opens(task)).icon(Icon::PLAY).class("primary")
    });
    let hand_in = Button::new(lang.hand_in(), ui.opens(Dialog::HandIn)).icon(Icon::SHARE);
    let hand_in = hand_in.class(if next.is_none() { "primary" } else { "" });
    let hints = if assignment.forbids_hints { lang.no_hints() } else { "" };
    let title = [
        text("h1", "", lang.title_of(&assignment.title)),
        paragraph("help", &lang.sentences(&[&lang.tasks_done(done, grades.len()), hints])),
    ];
    let task = |(index, &grade): (usize, &Grade)| {
        let exercise = &assignment.tasks[index];
        let (kind, about) = lang.exercise(exercise);
        let words = [
            text("b", "", &format!("{}. {kind}", index + 1)),
            text("span", "", &about),
            text("span", if grade.is_done() { "state done" } else { "state" }, &lang.grade(grade)),
        ];
        html! {
            <li><button class="pick" onclick={opens(index).reform(drop)}>{task_picture(exercise, &assignment.seed(), lang)}{element("span", "", words)}</button></li>
        }
    };
    let switch = Button::new(lang.switch_pupil(), ui.on(LearnAction::Pupil(PupilAction::Switch)));
    let whose = [paragraph("", &lang.working_as(name)), switch.class("small").into()];
    let on_confirm = ui.on(LearnAction::Pupil(PupilAction::Erase));
    let where_saved =
        if ui.storage.is_stored() && ui.room().is_none() { lang.work_stays_here() } else { "" };
    let sections = [
        group(
            "map-head",
            [group("", title), group("buttons", onward.into_iter().chain([hand_in]))],
        ),
        group("note buttons whose", whose),
        element("ol", "cards tasks", grades.iter().enumerate().map(task)),
        paragraph("help", &lang.sentences(&[where_saved, lang.no_secure_exam()])),
        html! { <ConfirmButton label={lang.clear_work()} question={lang.clear_work_question(name)} yes={lang.clear_work_yes()} {on_confirm} {lang} /> },
    ];
    live::page(ui, "page fields", sections)
}
