//! The pupil's list of an assignment's tasks, with their progress and the Hand in button.

use std::rc::Rc;

use yew::prelude::*;

use super::task_picture::task_picture;
use crate::{
    play::teaching::{Assignment, Grade},
    session::{Dialog, LearnAction, Route},
    ui::{
        browser::job::use_job,
        store::Ui,
        widgets::{Button, ConfirmButton, Icon, element, group, loading, paragraph, text},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct TaskListProps {
    pub ui: Ui,
    pub assignment: Rc<Assignment>,
}

#[component]
pub(super) fn TaskList(TaskListProps { ui, assignment }: &TaskListProps) -> Html {
    let (lang, work) = (ui.lang, ui.storage.work(assignment));
    let job = use_job((assignment.clone(), work.clone()), async |(assignment, work), meter| {
        let mut grades = Vec::new();
        for task in 0..assignment.tasks.len() {
            let grade = assignment.grade(task, work.at(task), meter).await;
            grades.push(grade.unwrap_or(Grade::Unfinished));
        }
        grades
    });
    let Some(grades) = job.result() else {
        return element("main", "page fields", [loading(job.progress(), lang)]);
    };
    let opens = |task| ui.goes_to(Route::assignment(assignment, Some(task)));

    let done = grades.iter().filter(|grade| grade.is_done()).count();
    let next = grades.iter().position(|grade| !grade.is_done());
    let onward = next.map(|task| {
        let label = if work.is_blank() { lang.start() } else { lang.go_on() };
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
    let on_confirm = (!work.is_blank()).then(|| ui.on(LearnAction::ClearWork));
    let where_saved = if ui.storage.is_stored() { lang.work_stays_here() } else { "" };
    let sections = [
        group(
            "map-head",
            [group("", title), group("buttons", onward.into_iter().chain([hand_in]))],
        ),
        element("ol", "cards tasks", grades.iter().enumerate().map(task)),
        paragraph("help", &lang.sentences(&[where_saved, lang.no_secure_exam()])),
        html! { <ConfirmButton label={lang.clear_work()} question={lang.clear_work_question()} yes={lang.clear_work_yes()} {on_confirm} {lang} /> },
    ];
    element("main", "page fields", sections)
}
