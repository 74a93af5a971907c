//! The win/lose table, for a class to fill in.

use yew::prelude::*;

use super::{
    outcome_words,
    outcomes::{Mark, cells, use_table},
    short_label,
};
use crate::{
    games::Move,
    play::{
        Lang,
        explain::{Entry, Refutation},
    },
    theory::{Outcome, Rule},
    ui::{
        app::UiProps,
        boards::words,
        widgets::{Button, group, list, paragraph, working},
    },
};

const MOST_REFUTED: usize = 3;

#[derive(Clone, Default)]
struct Marks {
    /// The marked positions. Those of another game are simply never met again.
    made: Vec<((Rule, crate::Position), Outcome)>,
    checked: bool,
}

#[component]
pub(crate) fn Quiz(UiProps { ui }: &UiProps) -> Html {
    let (lang, rule) = (ui.lang, ui.game.rule());
    // The start's table, so that it stays put while the class tries moves on the board.
    let job = use_table(ui.game.position_at(0), rule);
    let marks = use_state(Marks::default);
    let table = match job.result() {
        None => return working(job.progress(), lang),
        Some(None) => return paragraph("help", lang.no_quiz()),
        Some(Some(table)) => table,
    };
    let marked = |entry: &Entry| {
        marks
            .made
            .iter()
            .find(|((marked_rule, position), _)| {
                (*marked_rule, position) == (rule, &entry.position)
            })
            .map(|mark| mark.1)
    };
    let is_wrong = |entry: &Entry| {
        marks.checked && marked(entry).zip(entry.outcome).is_some_and(|(mark, truth)| mark != truth)
    };
    let change = |change: Box<dyn Fn(&mut Marks)>| {
        let marks = marks.clone();
        Callback::from(move |()| {
            let mut next = Marks { checked: false, ..Marks::clone(&marks) };
            change(&mut next);
            marks.set(next);
        })
    };
    let mark = |entry: &Entry| {
        let (class, text, said) = marked(entry)
            .map_or(("blank", "", lang.unmarked()), |mark| outcome_words(Some(mark), lang));
        let next = match marked(entry) {
            None => Some(Outcome::Win),
            Some(Outcome::Win) => Some(Outcome::Loss),
            Some(Outcome::Loss) => None,
        };
        let key = (rule, entry.position.clone());
        let cycle = move |marks: &mut Marks| {
            marks.made.retain(|mark| mark.0 != key);
            marks.made.extend(next.map(|next| (key.clone(), next)));
        };
        Mark {
            class: classes!(class, is_wrong(entry).then_some("wrong")),
            said: if is_wrong(entry) { lang.list(&[said, lang.wrong()]) } else { said.into() },
            text,
            on_press: Some(change(Box::new(cycle))),
        }
    };

    let mut report = Vec::new();
    if marks.checked {
        let entries = || table.rows.iter().flatten().filter(|entry| entry.outcome.is_some());
        let (wrong, blank) = (
            entries().filter(|entry| is_wrong(entry)).count(),
            entries().filter(|entry| marked(entry).is_none()).count(),
        );
        report.push(lang.quiz_score(entries().count() - wrong - blank, wrong, blank));
        report.extend(
            entries()
                .filter_map(|entry| refutation(entry, marked(entry)?, lang))
                .take(MOST_REFUTED),
        );
    }
    let buttons = [
        Button::new(lang.check(), change(Box::new(|marks| marks.checked = true))).class("primary"),
        Button::new(lang.clear(), change(Box::new(|marks| marks.made.clear()))),
    ];
    html! {
        <div class="fields">
            {paragraph("help", &lang.sentences(&[lang.quiz_intro(), lang.legend()]))}
            {cells(table, lang, &mark)}
            {group("buttons", buttons)}
            <div aria-live="polite">{list("ul", "reasons", &report)}</div>
        </div>
    }
}

/// Why `mark` is wrong for `entry`, if it is.
pub(crate) fn refutation(entry: &Entry, mark: Outcome, lang: Lang) -> Option<String> {
    let (position, name) = (&entry.position, short_label(&entry.position));
    let after = |mv: &Move| position.play(mv).ok();
    Some(match entry.refute(mark)? {
        Refutation::WinsBy(mv) => {
            lang.refuted_win(name, words(position, mv, lang).order, short_label(&after(mv)?))
        }
        Refutation::Answered(mv, Some(answer)) => {
            let left = after(mv)?;
            lang.refuted_loss(name, short_label(&left), short_label(&left.play(answer).ok()?))
        }
        Refutation::Answered(_, None) => lang.refuted_last(name),
        Refutation::Over => lang.because_end(name, outcome_words(entry.outcome, lang).2),
    })
}
