//! A lesson step that is answered with a button.

use std::sync::Arc;

use yew::prelude::*;

use super::lessons::Goal;
use crate::{
    games::Position,
    play::explain::Entry,
    theory::{Nimber, Outcome, Rule},
    ui::{
        browser::job::use_job,
        panels::analysis::refutation,
        table::Table,
        text::Lang,
        views::exercise::task_layout,
        widgets::{Button, nothing},
    },
};

pub(super) const HIGHEST_ANSWER: u32 = 4;

#[derive(Properties, PartialEq)]
pub(super) struct QuestionProps {
    pub position: Arc<Position>,
    pub rule: Rule,
    pub goal: Goal,
    pub binary: bool,
    /// Whether the lesson has taught the mex, by which a wrong value can be explained.
    pub by_mex: bool,
    pub lang: Lang,
    pub on_solved: Callback<()>,
    pub next: Html,
}

#[component]
pub(super) fn Question(props: &QuestionProps) -> Html {
    let QuestionProps { position, rule, goal, lang, .. } = props;
    let answered = use_state(|| None::<usize>);
    let job = use_job((position.clone(), *rule), async |(position, rule), meter| {
        Entry::of(Position::clone(&position), rule, meter).await
    });
    let Some(entry) = job.result() else { return nothing() };
    let (ask, answers): (_, Vec<(String, Option<String>)>) = if *goal == Goal::TellOutcome {
        let answer = |label: &str, mark| {
            (
                label.into(),
                refutation(entry, mark, *lang).map(|why| lang.sentences(&[lang.not_so(), &why])),
            )
        };
        (
            lang.ask_outcome(),
            vec![
                answer(lang.answer_winning(), Outcome::Win),
                answer(lang.answer_losing(), Outcome::Loss),
            ],
        )
    } else {
        let fault = |value: u32| match Nimber(value).cmp(&position.grundy()) {
            std::cmp::Ordering::Equal => None,
            _ if !props.by_mex => Some(lang.value_wrong(value)),
            std::cmp::Ordering::Less => Some(lang.value_reached(value)),
            std::cmp::Ordering::Greater => Some(lang.value_too_high(value)),
        };
        (
            lang.ask_value(),
            (0..=HIGHEST_ANSWER).map(|value| (value.to_string(), fault(value))).collect(),
        )
    };

    let fault = answered.map(|index| answers[index].1.as_deref());
    let button = |(index, (label, fault)): (usize, &(String, Option<String>))| {
        let (answered, on_solved, is_right) =
            (answered.clone(), props.on_solved.clone(), fault.is_none());
        let press = Callback::from(move |()| {
            answered.set(Some(index));
            if is_right {
                on_solved.emit(());
            }
        });
        Html::from(Button::new(label, press))
    };
    let buttons = if fault == Some(None) {
        props.next.clone()
    } else {
        answers.iter().enumerate().map(button).collect()
    };
    let table = html! {
        <Table position={position.clone()} start={position.clone()} binary={props.binary} lang={*lang} />
    };
    task_layout(fault.map_or(ask, |fault| fault.unwrap_or(lang.right())), table, buttons)
}
