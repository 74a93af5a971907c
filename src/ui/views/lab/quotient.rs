//! A misère quotient's generators, relations and losing elements, and how it grew.

use yew::prelude::*;

use crate::{
    theory::quotient::{Growth, Quotient},
    ui::{
        text::Lang,
        widgets::{Cell, data_table, group, heading, text},
    },
};

pub(super) fn facts(quotient: &Quotient, lang: Lang) -> Html {
    if quotient.growth.is_empty() {
        return Html::default();
    }
    // A long list scrolls, so it must be able to take the focus.
    let section = |title: &'static str, items: Vec<String>| {
        let items = items.iter().map(|item| text("li", "", item));
        group(
            "fields",
            [
                heading(title),
                html! { <ul class="words" aria-label={title} tabindex="0">{for items}</ul> },
            ],
        )
    };
    let generators =
        quotient.generators().map(|(word, heap)| lang.labelled(word, lang.heap_of(heap)));
    let relations = quotient.relations.iter().map(|(from, to)| format!("{from} = {to}"));
    let line = |title: &str, number: fn(&Growth) -> usize| {
        [Cell::head(title)]
            .into_iter()
            .chain(quotient.growth.iter().map(number).map(Cell::new))
            .collect()
    };
    let growth = vec![
        line(lang.at_heap(), |it| it.heap),
        line(lang.order_word(), |it| it.order),
        line(lang.losing_elements(), |it| it.losing),
    ];
    let sections = [
        section(lang.generators(), generators.collect()),
        section(lang.losing_elements(), quotient.losing.iter().map(ToString::to_string).collect()),
        section(lang.relations(), relations.collect()),
        group(
            "fields",
            [heading(lang.growth()), data_table("plain-table growth", lang.growth(), growth)],
        ),
    ];
    group("quotient", sections)
}
