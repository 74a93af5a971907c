//! Marking hand-ins.

mod csv;
mod pasting;
mod replay;
mod table;

use std::rc::Rc;

use yew::prelude::*;

use super::head;
use crate::{
    play::teaching::{HandIn, Marking, Remark},
    session::{Action, Page, Panel, View},
    ui::{
        browser::{job::use_job, sharing},
        store::{Ui, UiProps},
        text::Lang,
        widgets::{Button, Confirmed, Icon, element, group, paragraph, text, working},
    },
};

#[component]
pub(crate) fn MarksView(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let hand_ins: Rc<[HandIn]> = ui.saved.hand_ins().into();
    let job = use_job(
        (hand_ins.clone(), ui.page.assignment.clone()),
        async |(hand_ins, wanted), meter| Rc::new(Marking::of(&hand_ins, wanted, meter).await),
    );
    let results = match job.result() {
        None => working(job.progress(), lang),
        Some(marking) => results(ui, marking, &hand_ins),
    };
    let warning =
        (!ui.saved.is_stored()).then(|| paragraph("note warning", lang.hand_ins_not_stored()));
    let sections = [
        head(ui, lang.mark_hand_ins(), lang.marks_help(), Vec::new()),
        html! { <pasting::Pasting ui={ui.clone()} /> },
        warning.unwrap_or_default(),
        results,
        paragraph("help", &lang.sentences(&[lang.marks_are_replayed(), lang.no_secure_exam()])),
    ];
    element("main", "page fields marks", sections)
}

fn results(ui: &Ui, marking: &Rc<Marking>, hand_ins: &[HandIn]) -> Html {
    let lang = ui.lang;
    let remarks = element("ul", "marking-remarks", marking.remarks.iter().map(|it| remark(ui, it)));
    let Some(assignment) = marking.assignment.as_ref() else { return remarks };
    let done = marking.pupils.iter().filter(|it| it.done() == assignment.tasks.len()).count();
    let hardest = marking.hardest().map(|task| lang.hardest_task(task + 1)).unwrap_or_default();
    let summary = lang.sentences(&[&lang.pupils_done(done, marking.pupils.len()), &hardest]);
    let title =
        group("", [text("h2", "", lang.title_of(&assignment.title)), paragraph("", &summary)]);

    let (saved, name) = (marking.clone(), format!("nimsum-{}.csv", assignment.id));
    let save = Callback::from(move |()| sharing::download(&name, &csv::of(&saved, lang)));
    let open = ui.on(Action::visit(ui.page.at_task(assignment, None)));
    let buttons = [
        Button::new(lang.save_csv(), save).icon(Icon::DOWNLOAD),
        Button::new(lang.see_assignment(), open),
    ];
    let value = assignment.to_string();
    let own: Rc<[HandIn]> = hand_ins.iter().filter(|it| it.assignment == value).cloned().collect();
    let question = lang.drop_question(own.len());
    let on_confirm = (!own.is_empty()).then(|| ui.on(Action::DropHandIns(own)));
    let is_replaying = ui.panel == Some(Panel::Replay);
    let set_replaying = ui.send.reform(|is_on: bool| Action::Open(is_on.then_some(Panel::Replay)));
    let parts = [
        group("map-head", [title, group("buttons", buttons)]),
        remarks,
        html! { <table::MarksTable marking={marking.clone()} {lang} {is_replaying} {set_replaying} /> },
        html! { <Confirmed label={lang.drop_hand_ins()} {question} yes={lang.drop_yes()} {on_confirm} {lang} /> },
    ];
    group("fields", parts)
}

fn remark(ui: &Ui, remark: &Remark) -> Html {
    let lang = ui.lang;
    let (words, button) = match remark {
        Remark::Superseded(name) => (lang.superseded(name), None),
        Remark::SharedName(name) => (lang.shared_name(name), None),
        Remark::Damaged(hand_in) => {
            let drop = ui.on(Action::DropHandIns([hand_in.clone()].into()));
            (lang.damaged_hand_in(sender(hand_in, lang)), Some(Button::new(lang.dismiss(), drop)))
        }
        Remark::OtherAssignment(assignment, names) => {
            let page = Page { assignment: Some(assignment.clone()), ..ui.page.at(View::Marks) };
            let words = lang.other_assignment(lang.title_of(&assignment.title), lang.list(names));
            (words, Some(Button::new(lang.mark_those(), ui.on(Action::Adjust(page.into())))))
        }
    };
    let button = button.map(|button| Html::from(button.class("small")));
    element("li", "note buttons", [paragraph("", &words)].into_iter().chain(button))
}

/// The pupil's name, or if even that is damaged, how the link begins.
fn sender(hand_in: &HandIn, lang: Lang) -> String {
    match hand_in.name() {
        Some(name) => name.to_string(),
        None => lang.unnamed(hand_in.link().chars().take(24).collect::<String>()),
    }
}
