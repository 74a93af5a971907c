//! An assignment as a pupil sees it: its tasks, how far each is, and the way to hand in.

use yew::prelude::*;

use super::task_picture::task_picture;
use crate::{
    play::teaching::Mark,
    session::{Action, Panel},
    ui::{
        store::UiProps,
        widgets::{Button, Confirmed, Icon, element, group, nothing, paragraph, text},
    },
};

#[component]
pub(super) fn Tasks(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let homework = ui.page.homework().map(|it| (it.clone(), ui.saved.work(it)));
    let marks = use_memo(homework.clone(), |homework| {
        let Some((assignment, work)) = homework else { return Vec::new() };
        let mark = |task| Mark::of(&assignment.attempt(task, work), work.at(task));
        (0..assignment.tasks.len()).map(mark).collect()
    });
    let Some((assignment, work)) = homework else { return nothing() };
    let opens = |task| ui.on(Action::visit(ui.page.at_task(&assignment, Some(task))));

    let done = marks.iter().filter(|mark| mark.is_done()).count();
    let next = marks.iter().position(|mark| !mark.is_done());
    let onward = next.map(|task| {
        let label = if work.is_blank() { lang.start() } else { lang.go_on() };
        Button::new(label, opens(task)).icon(Icon::PLAY).class("primary")
    });
    let hand_in = Button::new(lang.hand_in(), ui.opens(Panel::HandIn)).icon(Icon::SHARE);
    let hand_in = hand_in.class(if next.is_none() { "primary" } else { "" });
    let hints = if assignment.forbids_hints { lang.no_hints() } else { "" };
    let title = [
        text("h1", "", lang.title_of(&assignment.title)),
        paragraph("help", &lang.sentences(&[&lang.tasks_done(done, marks.len()), hints])),
    ];
    let task = |(index, &mark): (usize, &Mark)| {
        let exercise = &assignment.tasks[index];
        let (kind, about) = lang.exercise(exercise);
        let words = [
            text("b", "", &format!("{}. {kind}", index + 1)),
            text("span", "", &about),
            text("span", if mark.is_done() { "state done" } else { "state" }, &lang.mark(mark)),
        ];
        html! {
            <li><button class="pick" onclick={opens(index).reform(drop)}>{task_picture(exercise, &assignment.seed(), lang)}{element("span", "", words)}</button></li>
        }
    };
    let on_confirm = (!work.is_blank()).then(|| ui.on(Action::ClearWork));
    let warning =
        (!ui.saved.is_stored()).then(|| paragraph("note warning", lang.work_not_stored()));
    let sections = [
        group(
            "map-head",
            [group("", title), group("buttons", onward.into_iter().chain([hand_in]))],
        ),
        warning.unwrap_or_default(),
        element("ol", "cards tasks", marks.iter().enumerate().map(task)),
        paragraph("help", &lang.sentences(&[lang.work_stays_here(), lang.no_secure_exam()])),
        html! { <Confirmed label={lang.clear_work()} question={lang.clear_work_question()} yes={lang.clear_work_yes()} {on_confirm} {lang} /> },
    ];
    element("main", "page fields", sections)
}
