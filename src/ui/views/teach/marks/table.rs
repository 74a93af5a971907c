//! Pupils by tasks.

use std::rc::Rc;

use yew::prelude::*;

use super::replay::Replay;
use crate::{
    play::teaching::{Mark, Marking, Pupil},
    ui::{
        text::Lang,
        widgets::{Dialog, element, group, nothing, paragraph, text, use_state_until},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct MarksTableProps {
    pub marking: Rc<Marking>,
    pub lang: Lang,
    pub is_replaying: bool,
    pub set_replaying: Callback<bool>,
}

#[component]
pub(super) fn MarksTable(props: &MarksTableProps) -> Html {
    let &MarksTableProps { ref marking, lang, is_replaying, ref set_replaying } = props;
    // The row and the task whose attempt is being replayed.
    let (replayed, pick): (Option<(usize, usize)>, _) = use_state_until(marking.clone());
    let replay = set_replaying.reform(move |attempt| {
        pick.emit(attempt);
        true
    });
    let close = set_replaying.reform(|()| false);
    // A reload knows that a replay was open, but not which.
    let is_lost = is_replaying && replayed.is_none();
    use_effect_with(is_lost, {
        let close = close.clone();
        move |&is_lost| {
            if is_lost {
                close.emit(());
            }
        }
    });
    let rows = use_memo((marking.clone(), lang), |_| {
        let rows = marking.pupils.iter().enumerate();
        element(
            "tbody",
            "",
            rows.map(|(index, pupil)| {
                row(pupil, lang, replay.reform(move |task| Some((index, task))))
            }),
        )
    });
    let Some(assignment) = marking.assignment.as_ref().filter(|_| !marking.pupils.is_empty())
    else {
        return nothing();
    };
    let (tasks, hardest) = (0..assignment.tasks.len(), marking.hardest());
    let column = |task: usize| {
        let (kind, about) = lang.exercise(&assignment.tasks[task]);
        html! { <th scope="col" class={(hardest == Some(task)).then_some("hardest")} title={lang.labelled(kind, about)}>{task + 1}</th> }
    };
    let heads = [lang.pupil(), lang.done()].map(|name| html! { <th scope="col">{name}</th> });
    let total = |label, counts: fn(Mark) -> bool| {
        let cells =
            tasks.clone().map(|task| text("td", "", &marking.count(task, counts).to_string()));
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
                total(lang.done(), Mark::is_done),
                total(lang.right_first_time(), |it| it == Mark::FLAWLESS),
            ],
        ),
    ];
    let dialog = replayed.filter(|_| is_replaying).map(|(index, task)| {
        let Pupil { name, work, .. } = &marking.pupils[index];
        let attempt = assignment.attempt(task, work);
        html! {
            <Dialog title={lang.replay_title()} class="wide" {lang} on_close={close}>
                <Replay name={name.to_string()} {task} {attempt} {lang} />
            </Dialog>
        }
    });
    let table = html! {
        <div class="scrolls" role="group" aria-label={lang.marks_table()} tabindex="0">{element("table", "marks-table", parts)}</div>
    };
    group("fields", [table, paragraph("help", lang.marks_legend()), dialog.unwrap_or_default()])
}

fn row(pupil: &Pupil, lang: Lang, on_replay: Callback<usize>) -> Html {
    let cell = |(task, &mark): (usize, &Mark)| {
        let (class, sign) = match mark {
            Mark::NotBegun => return html! { <td aria-label={lang.not_begun()}>{"–"}</td> },
            Mark::Unfinished => ("unfinished", "…".into()),
            Mark::FLAWLESS => ("flawless", "✓".into()),
            Mark::Done { slips, has_hint } => {
                let slips = if slips > 0 { slips.to_string() } else { String::new() };
                ("slipped", ["✓", &slips, if has_hint { "?" } else { "" }].concat())
            }
        };
        let label = lang.mark_of(&pupil.name, task + 1, lang.mark(mark));
        html! { <td><button {class} title={label.clone()} aria-label={label} onclick={on_replay.reform(move |_| task)}>{sign}</button></td> }
    };
    let is_done = pupil.done() == pupil.marks.len();
    let done = text(
        "td",
        if is_done { "all-done" } else { "" },
        &format!("{}/{}", pupil.done(), pupil.marks.len()),
    );
    html! { <tr><th scope="row"><bdi>{&*pupil.name}</bdi></th>{done}{for pupil.marks.iter().enumerate().map(cell)}</tr> }
}
