//! The win/lose table, for a class to fill in.

use yew::prelude::*;

use super::{
    outcomes::{CellView, cells, reason, use_table},
    shared::outcome_words,
};
use crate::{
    play::explain::Entry,
    session::ClassAction,
    ui::{
        browser::{self, TABLE_ID},
        store::UiProps,
        widgets::{Button, group, list, live_region, loading, paragraph, use_keyed_state},
    },
};

const MOST_REFUTED: usize = 3;

#[component]
pub(crate) fn Quiz(UiProps { ui }: &UiProps) -> Html {
    let (lang, rule) = (ui.lang, ui.game.rule());
    // The table is that of the starting position, so it stays the same while the class tries moves.
    let job = use_table(ui.game.start(), rule);
    let (is_checked, set_checked): (bool, _) =
        use_keyed_state((ui.classroom.quiz.clone(), rule, ui.game.start().clone()));
    // The focus returns to the table after each move, or the arrow keys would act on the board.
    let cell = use_mut_ref(|| "cell-0".to_owned());
    let noted = cell.clone();
    let note_cell = move |event: FocusEvent| {
        noted.replace(event.target_unchecked_into::<web_sys::Element>().id());
    };
    use_effect_with(
        (matches!(job.result(), Some(Some(_))), ui.game.current().clone()),
        move |_| {
            let is_on_board = browser::focused()
                .is_none_or(|focused| focused.id() == TABLE_ID || focused.tag_name() == "BODY");
            if is_on_board {
                let id = cell.borrow().clone();
                browser::focus(&id);
            }
        },
    );
    let table = match job.result() {
        None => return loading(job.progress(), lang),
        Some(None) => return paragraph("help", lang.no_quiz()),
        Some(Some(table)) => table,
    };
    let marked = |entry: &Entry| ui.classroom.quiz.answer(rule, &entry.position);
    let is_wrong = |entry: &Entry| {
        is_checked && marked(entry).is_some_and(|mark| entry.refute(mark).is_some())
    };
    let mark = |entry: &Entry| {
        let (class, text, said) = marked(entry)
            .map_or(("blank", "", lang.unmarked()), |mark| outcome_words(Some(mark), lang));
        CellView {
            class: classes!(class, is_wrong(entry).then_some("wrong")),
            said: if is_wrong(entry) { lang.list(&[said, lang.wrong()]) } else { said.into() },
            text: text.into(),
            on_press: Some(ui.on(ClassAction::CycleQuizAnswer(entry.position.clone()))),
        }
    };

    let mut report = Vec::new();
    if is_checked {
        let entries = || table.rows.iter().flatten().filter(|entry| entry.outcome.is_some());
        let (wrong, blank) = (
            entries().filter(|entry| is_wrong(entry)).count(),
            entries().filter(|entry| marked(entry).is_none()).count(),
        );
        report.push(lang.quiz_score(entries().count() - wrong - blank, wrong, blank));
        report.extend(
            entries()
                .filter(|entry| is_wrong(entry))
                .filter_map(|entry| reason(entry, lang))
                .take(MOST_REFUTED),
        );
    }
    let positions = table.rows.iter().flatten().map(|entry| entry.position.clone()).collect();
    let check = Button::new(lang.check(), set_checked.reform(|()| true)).class("primary");
    let clear = Button::new(lang.clear(), ui.on(ClassAction::ClearQuizAnswers(positions)));
    let buttons = ui.allows_help().then_some(check).into_iter().chain([clear]);
    let sections = [
        paragraph("help", &lang.sentences(&[lang.quiz_intro(), lang.legend()])),
        html! { <div onfocusin={note_cell}>{cells(table, lang, &mark)}</div> },
        group("buttons", buttons),
        live_region(list("ul", "reasons", &report)),
    ];
    group("fields", sections)
}
