//! The table of grades, with a row for each pupil and a column for each task.

use std::rc::Rc;

use yew::prelude::*;

use super::{paging::use_paging, replay::Replay, row_dialog};
use crate::{
    play::teaching::{Grade, Gradebook, Pupil, RegisterRow},
    session::{Dialog, NavAction},
    ui::{
        store::Ui,
        text::Lang,
        widgets::{Modal, element, group, paragraph, placeholder, text, use_keyed_state},
    },
};

const ROWS_PER_PAGE: usize = 200;

#[derive(Properties, PartialEq)]
pub(super) struct GradesTableProps {
    pub ui: Ui,
    pub gradebook: Rc<Gradebook>,
    pub register: Rc<[RegisterRow]>,
}

/// What the table's dialog shows: a pupil's row, or the replay of one of their tasks.
#[derive(Clone, PartialEq)]
struct Details {
    index: usize,
    key: String,
    task: Option<usize>,
}

impl Details {
    /// The pupil's index now. In a room, the rows move while the dialog is open.
    fn find(&self, pupils: &[Pupil]) -> Option<usize> {
        let is_same =
            |index: &usize| pupils.get(*index).is_some_and(|pupil| pupil.key() == self.key);
        [self.index].into_iter().chain(0..pupils.len()).find(is_same)
    }
}

#[component]
pub(super) fn GradesTable(GradesTableProps { ui, gradebook, register }: &GradesTableProps) -> Html {
    let (lang, is_open) = (ui.lang, ui.dialog == Some(Dialog::GradeDetails));
    let (details, set_details): (Option<Details>, _) =
        use_keyed_state(gradebook.assignment.clone());
    let details =
        details.and_then(|details| Some((details.find(&gradebook.pupils)?, details.task)));
    let opened_in = gradebook.clone();
    let open = ui.callback(move |(index, task): (usize, _)| {
        set_details.emit(Some(Details { index, key: opened_in.pupils[index].key(), task }));
        NavAction::OpenDialog(Dialog::GradeDetails)
    });
    let close = ui.on(NavAction::CloseDialog);
    // After a reload the session knows that the dialog was open, but not for what, so it is closed.
    use_effect_with(is_open && details.is_none(), {
        let close = close.clone();
        move |&is_lost| {
            if is_lost {
                close.emit(());
            }
        }
    });
    let (shown, more) = use_paging(register.len(), ROWS_PER_PAGE, lang);
    let has_list = !ui.storage.class_list().0.is_empty();
    let rows = use_memo((gradebook.clone(), register.clone(), shown, has_list, lang), |_| {
        let tasks = gradebook.assignment.as_ref().map_or(0, |assignment| assignment.tasks.len());
        let row = |row: &RegisterRow| match row.pupil {
            Some(index) => {
                let pupil = &gradebook.pupils[index];
                let name =
                    name_button(row, pupil, has_list, lang, open.reform(move |()| (index, None)));
                pupil_row(name, pupil, lang, open.reform(move |task| (index, Some(task))))
            }
            None => html! {
                <tr class="missing">
                    <th scope="row"><bdi>{row.name(&gradebook.pupils)}</bdi></th>
                    <td colspan={(tasks + 1).to_string()}>{lang.not_handed_in()}</td>
                </tr>
            },
        };
        element("tbody", "", register.iter().take(shown).map(row))
    });
    let Some(assignment) = gradebook.assignment.as_ref().filter(|_| !register.is_empty()) else {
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
    let dialog = details.filter(|_| is_open).map(|details| {
        let (title, class, contents) = match details {
            (pupil, None) => {
                let row = register.iter().find(|row| row.pupil == Some(pupil));
                let listed = row.and_then(|row| row.listed.as_ref());
                (lang.pupil(), "narrow", row_dialog::contents(ui, &gradebook.pupils[pupil], listed))
            }
            (pupil, Some(task)) => {
                let Pupil { name, work, .. } = &gradebook.pupils[pupil];
                let attempt = assignment.attempt(task, work);
                (
                    lang.replay_title(),
                    "wide",
                    html! { <Replay name={name.to_string()} {task} {attempt} {lang} /> },
                )
            }
        };
        html! { <Modal {title} {class} {lang} on_close={close}>{contents}</Modal> }
    });
    let table = html! {
        <div class="scrolls" role="group" aria-label={lang.marks_table()} tabindex="0">{element("table", "marks-table", parts)}</div>
    };
    group(
        "fields",
        [table, more, paragraph("help", lang.marks_legend()), dialog.unwrap_or_default()],
    )
}

/// The name on the class list, with the name that the pupil typed if that is another.
fn name_button(
    row: &RegisterRow,
    pupil: &Pupil,
    has_list: bool,
    lang: Lang,
    on_press: Callback<()>,
) -> Html {
    let name = row.listed.as_deref().unwrap_or(&pupil.name);
    let remark = match row.listed {
        Some(_) => {
            (name.to_lowercase() != pupil.name.to_lowercase()).then(|| lang.typed_as(&pupil.name))
        }
        None => has_list.then(|| lang.not_on_list().into()),
    };
    html! {
        <button class="row-name" title={lang.change_row()} onclick={on_press.reform(drop)}>
            <bdi>{name}</bdi>
            if let Some(remark) = remark {
                {" "}{text("small", "", &remark)}
            }
        </button>
    }
}

fn pupil_row(name: Html, pupil: &Pupil, lang: Lang, on_replay: Callback<usize>) -> Html {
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
    html! { <tr><th scope="row">{name}</th>{done}{for pupil.grades.iter().enumerate().map(cell)}</tr> }
}
