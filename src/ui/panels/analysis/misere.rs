//! The explanations that replace Grundy values in misère play.

use yew::prelude::*;

use crate::{
    games::HeapRule,
    play::explain::{Product, TameSum},
    session::{LabOptions, Route},
    theory::{Method, Nimber, Tameness},
    ui::{
        boards::{equation, letter, term},
        store::Ui,
        text::Lang,
        widgets::{Button, Cell, data_table, group, paragraph},
    },
};

const MOST_FACTORS: usize = 12;
const MOST_LOSING: usize = 12;

/// Defines "firm" and "fickle". It comes first, because a tame game's explanation uses those terms.
pub(super) fn misere_terms(method: Method, lang: Lang) -> Html {
    if method == Method::Tame { paragraph("help", lang.used_tameness()) } else { Html::default() }
}

pub(super) fn misere_method(ui: &Ui, method: Method) -> Html {
    let (lang, position) = (ui.lang, ui.game.position());
    let (used, working) = match method {
        Method::NimSum | Method::MisereNim => (lang.used_misere_nim(), None),
        Method::Formula => (lang.used_formula(), None),
        Method::Tame => {
            return TameSum::of(position).map(|sum| tame(&sum, lang)).unwrap_or_default();
        }
        Method::Quotient => {
            (lang.used_quotient(), Product::of(position).map(|it| product(ui, &it)))
        }
        Method::Search => (lang.used_search(), None),
    };
    let note = paragraph("note", &lang.sentences(&[lang.no_carry_over(), used]));
    group("fields", [note].into_iter().chain(working))
}

fn tame(sum: &TameSum, lang: Lang) -> Html {
    let line = |&(index, value, tameness): &(usize, Nimber, Tameness)| {
        let kind = if tameness == Tameness::Fickle { lang.fickle() } else { lang.firm() };
        vec![Cell::head(letter(index)), Cell::new(lang.worth(value)), Cell::new(kind)]
    };
    let table = (sum.games.len() > 1)
        .then(|| data_table("plain-table", lang.sum(), sum.games.iter().map(line).collect()));
    let conclusion = match (sum.tameness, table.is_some()) {
        (Tameness::Fickle, false) => lang.is_fickle(sum.value),
        (Tameness::Firm, false) => lang.is_firm(sum.value),
        (Tameness::Fickle, true) => lang.all_are_fickle(sum.value),
        (Tameness::Firm, true) => lang.one_is_firm(sum.value),
    };
    group("fields", table.into_iter().chain([paragraph("note", &conclusion)]))
}

fn product(ui: &Ui, product: &Product) -> Html {
    let (lang, Product { quotient, factors, word, element }) = (ui.lang, product);
    let shown = factors.iter().take(MOST_FACTORS);
    let mut terms: Vec<Html> =
        shown.map(|(heap, it)| term(&lang.heap_of(heap), it, false)).collect();
    terms.extend((factors.len() > MOST_FACTORS).then(|| term("", "…", false)));
    let total = if word == element { word.to_string() } else { format!("{word} = {element}") };
    let verdict =
        if product.is_losing() { lang.element_loses(element) } else { lang.element_wins(element) };
    let losing = match quotient.losing.len() {
        ..=MOST_LOSING => lang.losing_elements_are(lang.list(&quotient.losing)),
        _ => String::new(),
    };
    let lab = LabOptions {
        rule: HeapRule::parse(&quotient.rule).ok(),
        is_misere: true,
        // Computing more heaps could rename the elements.
        heaps: quotient.period.is_none().then_some(quotient.heaps.len() as u32),
        ..LabOptions::default()
    };
    let open = ui.goes_to(Route::Lab(lab));
    let parts = [
        equation(terms, "×", total),
        paragraph("", &lang.sentences(&[&verdict, &losing])),
        group("buttons extra", [Button::new(lang.see_quotient(), open).class("small")]),
    ];
    group("fields", parts)
}
