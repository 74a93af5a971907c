//! The page on which a teacher pastes hand-ins and sees the grades.

mod class_list;
mod csv;
mod paging;
mod pasting;
mod replay;
mod row_dialog;
mod table;

use std::{cell::RefCell, rc::Rc};

use paging::use_paging;
use yew::prelude::*;

use super::head;
use crate::{
    play::teaching::{Assignment, Gradebook, HandIn, Pupil, RegisterRow, Remark, register},
    session::{ClassAction, RoomRole, Route, Subject, TeachPage},
    ui::{
        browser::{
            self,
            job::use_job,
            languages::{name_order, without_accents},
            sharing::{self, FileType},
        },
        live,
        panels::room_buttons,
        store::Ui,
        text::Lang,
        widgets::{Button, ConfirmButton, Icon, element, group, loading, paragraph, text},
    },
};

/// More names than this would fill the screen, as when a whole chat log is pasted again.
const MOST_NAMED: usize = 40;
const REMARKS_PER_PAGE: usize = 50;

#[derive(Properties, PartialEq)]
pub(crate) struct GradesProps {
    pub ui: Ui,
    pub assignment: Option<Rc<Assignment>>,
}

#[component]
pub(crate) fn GradesView(GradesProps { ui, assignment }: &GradesProps) -> Html {
    let lang = ui.lang;
    let hand_ins = use_memo(ui.clone(), |ui| ui.storage.hand_ins());
    let job =
        use_job((hand_ins, assignment.clone(), lang), async |(hand_ins, wanted, lang), meter| {
            Rc::new(Gradebook::of(&hand_ins, wanted, &name_order(lang), meter).await)
        });
    // In a room, work arrives all the time, so the last table stays until the next is marked.
    let last = use_memo((assignment.clone(), ui.room()), |_| RefCell::new(None));
    if job.result().is_some() || ui.room().is_none() {
        last.replace(job.result().cloned());
    }
    let gradebook: Option<Rc<Gradebook>> = last.borrow().clone();
    let all_remarks = gradebook.as_ref().map_or(&[][..], |gradebook| &gradebook.remarks);
    let (shown, more) = use_paging(all_remarks.len(), REMARKS_PER_PAGE, lang);
    let remarks =
        element("ul", "marking-remarks", all_remarks[..shown].iter().map(|it| remark(ui, it)));
    let remarks = Html::from_iter([remarks, more]);
    let results = match &gradebook {
        None => loading(job.progress(), lang),
        Some(gradebook) => results(ui, gradebook, remarks),
    };
    let pasting = html! { <pasting::Pasting ui={ui.clone()} /> };
    let class_list = html! { <class_list::ClassListField ui={ui.clone()} /> };
    let offer = resume_offer(ui, gradebook.as_ref().map_or(&[], |it| &it.pupils));
    let body = match ui.room() {
        Some(_) => [results, class_list, pasting, Html::default()],
        None => [offer.unwrap_or_default(), pasting, class_list, results],
    };
    let sections = [
        head(
            ui,
            lang.mark_hand_ins(),
            if ui.room().is_some() { lang.marks_in_room() } else { lang.marks_help() },
            Vec::new(),
        ),
        body.into_iter().collect(),
        paragraph("help", &lang.sentences(&[lang.marks_are_replayed(), lang.no_secure_exam()])),
    ];
    live::page(ui, "page fields marks", sections)
}

/// A teacher and a pupil open a hand-in in the same way, so the page cannot tell which has. If the table
/// has nobody else, it is probably the pupil, unless the device has opened a room.
fn resume_offer(ui: &Ui, pupils: &[Pupil]) -> Option<Html> {
    let has_hosted = ui.storage.rooms().iter().any(|room| room.role == RoomRole::Host);
    let only = match pupils {
        [only] if !has_hosted => only.hand_ins.first(),
        _ => None,
    };
    let hand_in = ui.classroom.receipt.as_ref().and_then(|it| it.opened.as_ref()).or(only)?;
    let resume = ui.on(ClassAction::ResumeHandIn(hand_in.clone().into()));
    let button = Button::new(ui.lang.resume_work(), resume).class(if only.is_some() {
        "primary"
    } else {
        "small"
    });
    Some(group(
        "note buttons whose",
        [paragraph("", &ui.lang.are_you(hand_in.name()?)), button.into()],
    ))
}

fn results(ui: &Ui, gradebook: &Rc<Gradebook>, remarks: Html) -> Html {
    let lang = ui.lang;
    let Some(assignment) = gradebook.assignment.as_ref() else { return remarks };
    let done = gradebook.pupils.iter().filter(|it| it.done() == assignment.tasks.len()).count();
    let hardest = gradebook.hardest().map(|task| lang.hardest_task(task + 1)).unwrap_or_default();
    let (list, chosen) =
        (ui.storage.class_list(), |pupil: &Pupil| ui.storage.listed_name(pupil.key()));
    let rows: Rc<[RegisterRow]> =
        register(&list, &gradebook.pupils, chosen, &name_order(lang), without_accents).into();
    let missing = rows.iter().filter(|row| row.pupil.is_none()).map(|row| row.name(&[]).to_owned());
    let missing = match missing.collect::<Vec<_>>() {
        _ if list.0.is_empty() => String::new(),
        names if names.is_empty() => lang.nobody_missing().into(),
        names => lang.sentences(&[
            &lang.pupils_missing(names.len(), some_names(names.into_iter(), lang)),
            if rows.iter().any(|row| row.listed.is_none()) { lang.match_the_rest() } else { "" },
        ]),
    };
    let summary = lang.sentences(&[&lang.pupils_done(done, gradebook.pupils.len()), &hardest]);
    let title = group(
        "",
        [
            text("h2", "", lang.title_of(&assignment.title)),
            paragraph("", &summary),
            paragraph("missing-names", &missing),
        ],
    );

    let (saved, saved_rows, name) = (
        gradebook.clone(),
        rows.clone(),
        format!("nimsum-marks-{}-{}.csv", browser::today(), assignment.id),
    );
    let save = Callback::from(move |()| {
        sharing::download(&name, FileType::Csv, &csv::of(&saved, &saved_rows, lang))
    });
    let open = ui.goes_to(Route::assignment(assignment, None));
    let buttons = [
        Button::new(lang.save_csv(), save).icon(Icon::DOWNLOAD),
        Button::new(lang.see_assignment(), open),
    ];
    let own: Rc<[HandIn]> = gradebook.hand_ins[..].into();
    let question = lang.drop_question(own.len());
    let on_confirm = (!own.is_empty()).then(|| ui.on(ClassAction::RemoveAssignment(own)));
    let parts = [
        group("map-head", [title, group("buttons", buttons)]),
        room_buttons(ui, Subject::Assignment(assignment.clone())),
        remarks,
        html! { <table::GradesTable ui={ui.clone()} gradebook={gradebook.clone()} register={rows} /> },
        removal(
            ui,
            html! { <ConfirmButton label={lang.drop_hand_ins()} {question} yes={lang.drop_yes()} {on_confirm} {lang} /> },
        ),
    ];
    group("fields", parts)
}

/// Shows a button that removes work, except in a room, which would only send that work again.
fn removal(ui: &Ui, button: Html) -> Html {
    if ui.room().is_none() { button } else { Html::default() }
}

fn remark(ui: &Ui, remark: &Remark) -> Html {
    let lang = ui.lang;
    let (words, button) = match remark {
        Remark::Superseded(name) => (lang.superseded(name), None),
        Remark::SharedName(name) => (lang.shared_name(name), None),
        Remark::SeveralTitles(titles) => {
            let titles = titles.iter().map(|title| lang.title_of(title).to_owned());
            (lang.several_titles(some_names(titles, lang)), None)
        }
        Remark::Damaged(hand_in) => {
            let drop = ui.on(ClassAction::RemoveHandIns([hand_in.clone()].into()));
            (lang.damaged_hand_in(sender(hand_in, lang)), Some(Button::new(lang.dismiss(), drop)))
        }
        Remark::OtherAssignment(assignment, names) => {
            let page = Route::Teach(TeachPage::Grades(Some(assignment.clone())));
            let words = lang.other_assignment(
                lang.title_of(&assignment.title),
                some_names(names.iter().map(ToString::to_string), lang),
            );
            (words, Some(Button::new(lang.mark_those(), ui.goes_to(page))))
        }
    };
    let button = button.map(|button| Html::from(button.class("small")));
    element("li", "note buttons", [paragraph("", &words)].into_iter().chain(button))
}

fn some_names(names: impl ExactSizeIterator<Item = String>, lang: Lang) -> String {
    let ellipsis = (names.len() > MOST_NAMED).then(|| "…".into());
    let names: Vec<String> = names.take(MOST_NAMED).chain(ellipsis).collect();
    if names.iter().any(|name| name.contains(',')) { names.join("; ") } else { lang.list(&names) }
}

/// The pupil's name, or the start of the link if the name is damaged.
fn sender(hand_in: &HandIn, lang: Lang) -> String {
    match hand_in.name() {
        Some(name) => name.to_string(),
        None => lang.unnamed(hand_in.link().chars().take(24).collect::<String>()),
    }
}
