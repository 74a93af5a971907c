//! Grundy values: the mex of a position's options, and the XOR of a sum's components.

use yew::prelude::*;

use super::{
    binary::binary_table,
    misere::{misere_method, misere_terms},
    shared::{TabProps, play_under, short_label},
    why::steps,
};
use crate::{
    games::Position,
    play::explain::{NimSum, Options},
    theory::{Nimber, Rule},
    ui::{
        boards::describe_move,
        text::Lang,
        widgets::{Button, Cell, data_table, group, heading, paragraph},
    },
};

#[component]
pub(super) fn Values(TabProps { ui, solution }: &TabProps) -> Html {
    let (lang, position, rule) = (ui.lang, ui.game.position(), ui.game.rule());
    let mut sections = Vec::new();
    if rule == Rule::Misere {
        let normal =
            Button::new(lang.see_normal_play(), ui.on(play_under(ui, position, Rule::Normal)));
        sections.extend([
            misere_terms(solution.method, lang),
            misere_method(ui, solution.method),
            normal.class("small").into(),
        ]);
        sections
            .extend(lang.pattern(&position.kinds(), rule).map(|pattern| paragraph("", pattern)));
    }
    let is_shown = |sum: &NimSum| {
        !sum.terms.is_empty() && (rule == Rule::Misere || position.components().len() > 1)
    };
    if let Some(sum) = NimSum::of(position, rule).filter(is_shown) {
        sections.extend([
            paragraph("help", lang.values_intro()),
            binary_table(position, &sum, lang),
            steps(position, &sum, lang),
        ]);
    }
    // A lesson's screen has room for either the sum or the mex, and a slide with a sum is about the
    // sum.
    let has_mex = ui.route.lesson_step().is_none() || position.components().len() == 1;
    if rule == Rule::Normal && position.known_value().is_none() {
        sections.push(paragraph("note", lang.value_not_known()));
    } else if rule == Rule::Normal && has_mex {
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
