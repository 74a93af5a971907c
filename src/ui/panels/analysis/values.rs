//! Grundy values: the mex of a position's options, and the XOR of a sum's components.

use yew::prelude::*;

use super::{
    binary::{binary_table, term_name},
    shared::short_label,
    why::steps,
};
use crate::{
    games::Position,
    play::explain::{NimSum, Options, Term},
    theory::Nimber,
    ui::{
        boards::{describe_move, equation, term},
        store::UiProps,
        text::Lang,
        widgets::{Cell, data_table, group, heading, paragraph},
    },
};

#[component]
pub(super) fn Values(UiProps { ui }: &UiProps) -> Html {
    let (lang, position, rule) = (ui.lang, ui.game.position(), ui.game.rule());
    let mut sections = Vec::new();
    let is_lesson = ui.route.lesson_step().is_some();
    match NimSum::of(position, rule).filter(|_| position.components().len() > 1) {
        Some(sum) if sum.terms.is_empty() => {}
        // A lesson has no tabs, so the working that Why would show is shown here.
        Some(sum) if is_lesson => sections.extend([
            paragraph("help", lang.values_intro()),
            binary_table(position, &sum, lang),
            steps(position, &sum, lang),
        ]),
        Some(sum) => {
            let named = |&it: &Term| term(&term_name(position, it, lang), it.value, false);
            sections.push(equation(sum.terms.iter().map(named).collect(), "⊕", sum.sum));
        }
        None => {}
    }
    // A lesson's screen has room for either the sum or the mex, and a slide with a sum is about the
    // sum.
    let has_mex = !is_lesson || position.components().len() == 1;
    if position.known_value().is_none() {
        sections.push(paragraph("note", lang.value_not_known()));
    } else if has_mex {
        let options = Options::of(position);
        let mut reached: Vec<_> = options.listed.iter().map(|option| option.1).collect();
        reached.dedup();
        let conclusion = match (options.is_all, &reached[..]) {
            (true, []) => lang.mex_of_nothing().into(),
            (true, _) => lang.mex_is(lang.list(&reached), options.mex),
            (false, _) if options.mex == Nimber::ZERO => lang.mex_capped_zero().into(),
            (false, _) => lang.mex_capped(options.mex),
        };
        sections.extend([
            heading(lang.grundy_values()),
            paragraph("help", lang.mex_intro()),
            paragraph("note", &conclusion),
            options_table(position, &options, lang),
        ]);
    }
    group("fields", sections)
}

pub(crate) fn options_table(position: &Position, options: &Options, lang: Lang) -> Html {
    if options.listed.is_empty() {
        return Html::default();
    }
    let head = vec![
        Cell::head(lang.column_move()),
        Cell::head(lang.column_leaves()),
        Cell::head(lang.column_value()).class_if("value", true),
    ];
    let lines = options.listed.iter().map(|(mv, value)| {
        let left = position.play(mv).map(|next| short_label(&next)).unwrap_or_default();
        vec![
            Cell::new(describe_move(position, mv, lang)),
            Cell::new(left),
            Cell::new(value).class_if("value", true),
        ]
    });
    data_table("plain-table", lang.grundy_values(), [head].into_iter().chain(lines).collect())
}
