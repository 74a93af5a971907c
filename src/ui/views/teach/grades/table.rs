//! The table of grades, with a row for each pupil and a column for each task.

use std::rc::Rc;

use yew::prelude::*;

use super::{paging::use_paging, replay::Replay};
use crate::{
    play::teaching::{Grade, Gradebook, Pupil},
    ui::{
        text::Lang,
        widgets::{Modal, element, group, paragraph, placeholder, text, use_keyed_state},
    },
};

const ROWS_PER_PAGE: usize = 200;

#[derive(Properties, PartialEq)]
pub(super) struct GradesTableProps {
    pub gradebook: Rc<Gradebook>,
    pub lang: Lang,
    pub is_replaying: bool,
    pub set_replaying: Callback<bool>,
}

#[component]
pub(super) fn GradesTable(props: &GradesTableProps) -> Html {
    let &GradesTableProps { ref gradebook, lang, is_replaying, ref set_replaying } = props;
    // The row and the task whose attempt is being replayed.
    let (replayed, pick): (Option<(usize, usize)>, _) = use_keyed_state(gradebook.clone());
    let replay = set_replaying.reform(move |attempt| {
        pick.emit(attempt);
        true
    });
    let close = set_replaying.reform(|()| false);
    // After a reload the session knows that a replay was open, but not which one, so it is closed.
    let is_lost = is_replaying && replayed.is_none();
    use_effect_with(is_lost, {
        let close = close.clone();
        move |&is_lost| {
            if is_lost {
                close.emit(());
            }
        }
    });
    let (shown, more) = use_paging(gradebook.pupils.len(), ROWS_PER_PAGE, lang);
    let rows = use_memo((gradebook.clone(), shown, lang), |_| {
        let rows = gradebook.pupils.iter().take(shown).enumerate();
        element(
            "tbody",
            "",
            rows.map(|(index, pupil)| {
                row(pupil, lang, replay.reform(move |task| Some((index, task))))
            }),
        )
    });
    let Some(assignment) = gradebook.assignment.as_ref().filter(|_| !gradebook.pupils.is_empty())
    else {
        return placeholder();
    };
    let (tasks, hardest) = (0..assignment.tasks.len(), gradebook.hardest());
    let column = |task: usize| {
        let (kind, about) = lang.exercise(&assignment.tasks[task]);
        html! { <th scope="col" class={(hardest == Some(task)).then_some("hardest")} title={lang.labelled(kind, about)}>{task + 1}</th> }
    };
    let heads = [lang.pupil(), lang.done()].map(|name| html! { <th scope="col">{name}</th> });
    let total = |label, counts: fn(Grade) -> bool| {
        let cells =
            tasks.clone().map(|task| text("td", "", &gradebook.count(task, counts).to_string()));
        html! { <tr><th scope="row" colspan="2">{label}</th>{for cells}</tr> }
    };
    let parts = [
        element(
            "thead",
            "",
            [element("tr", "", heads.into_iter().chain(tasks.clone().map(column)))],
        ),
        Html::clone(&rows),
        element(
            "tfoot",
            "",
            [
                total(lang.done(), Grade::is_done),
                total(lang.right_first_time(), |it| it == Grade::FLAWLESS),
            ],
        ),
    ];
    let dialog = replayed.filter(|_| is_replaying).map(|(index, task)| {
        let Pupil { name, work, .. } = &gradebook.pupils[index];
        let attempt = assignment.attempt(task, work);
        html! {
            <Modal title={lang.replay_title()} class="wide" {lang} on_close={close}>
                <Replay name={name.to_string()} {task} {attempt} {lang} />
            </Modal>
        }
    });
    let table = html! {
        <div class="scrolls" role="group" aria-label={lang.marks_table()} tabindex="0">{element("table", "marks-table", parts)}</div>
    };
    group(
        "fields",
        [table, more, paragraph("help", lang.marks_legend()), dialog.unwrap_or_default()],
    )
}

fn row(pupil: &Pupil, lang: Lang, on_replay: Callback<usize>) -> Html {
    let cell = |(task, &grade): (usize, &Grade)| {
        let (class, sign) = match grade {
            Grade::NotBegun => return html! { <td aria-label={lang.not_begun()}>{"–"}</td> },
            Grade::Unfinished => ("unfinished", "…".into()),
            Grade::FLAWLESS => ("flawless", "✓".into()),
            Grade::Done { slips, has_hint } => {
                let slips = if slips > 0 { slips.to_string() } else { String::new() };
                ("slipped", ["✓", &slips, if has_hint { "?" } else { "" }].concat())
            }
        };
        let label = lang.mark_of(&pupil.name, task + 1, lang.grade(grade));
        html! { <td><button {class} title={label.clone()} aria-label={label} onclick={on_replay.reform(move |_| task)}>{sign}</button></td> }
    };
    let is_done = pupil.done() == pupil.grades.len();
    let done = text(
        "td",
        if is_done { "all-done" } else { "" },
        &format!("{}/{}", pupil.done(), pupil.grades.len()),
    );
    html! { <tr><th scope="row"><bdi>{&*pupil.name}</bdi></th>{done}{for pupil.grades.iter().enumerate().map(cell)}</tr> }
}
