//! The piles in binary, column by column.

use yew::prelude::*;

use crate::{
    games::{Position, notation::Joined},
    play::explain::{NimSum, Term},
    ui::{
        boards::letter,
        text::Lang,
        widgets::{Cell, data_table, paragraph},
    },
};

const MOST_LINES: usize = 12;
/// With more columns than this, there is no room to spell each number out as a sum.
const MOST_SPELLED: usize = 5;
/// With more columns than this, the font is smaller.
const MOST_ROOMY: usize = 7;

pub(super) fn term_name(position: &Position, term: Term, lang: Lang) -> String {
    let Some(part) = term.part else { return lang.game_letter(letter(term.component)) };
    let game = &position.components()[term.component];
    let name = game.board().part_name(part, lang).unwrap_or_else(|| lang.pile(part + 1));
    if position.components().len() > 1 {
        format!("{} · {name}", letter(term.component))
    } else {
        name
    }
}

pub(crate) fn binary_table(position: &Position, sum: &NimSum, lang: Lang) -> Html {
    let columns = sum.columns();
    let is_odd = |column: u32| sum.sum & column != 0;
    let line = |name: &str, value: &str, spelled: &str, cell: &dyn Fn(u32) -> Cell| {
        let cells = columns.iter().map(|&column| cell(column).class_if("odd", is_odd(column)));
        let lead = [
            Cell::head(name),
            Cell::new(value).class_if("detail", true),
            Cell::new(spelled).class_if("spelled", true),
        ];
        lead.into_iter().chain(cells).collect::<Vec<_>>()
    };
    let digit = |value: u32, column: u32| {
        Cell::new(u8::from(value & column != 0)).class_if("one", value & column != 0)
    };

    let values = if position.is_nim() { "" } else { lang.column_value() };
    let mut rows = vec![line(lang.groups_of(), values, "", &|column| Cell::head(column))];
    for &term in sum.terms.iter().take(MOST_LINES) {
        let groups: Vec<u32> =
            columns.iter().copied().filter(|column| term.value & column != 0).collect();
        let spelled = match groups.len() {
            2.. if columns.len() <= MOST_SPELLED => format!("= {}", Joined(&groups, "+")),
            _ => String::new(),
        };
        let (name, value) = (term_name(position, term, lang), term.value.to_string());
        rows.push(line(&name, &value, &spelled, &|column| digit(term.value, column)));
    }
    let parity = |column| {
        Cell::new(if is_odd(column) { lang.odd() } else { lang.even() }).class_if("parity", true)
    };
    rows.push(line(lang.odd_or_even(), "", "", &parity));
    rows.push(line(lang.sum_word(), &sum.sum.to_string(), "", &|column| digit(sum.sum, column)));
    let left_out = sum.terms.len().saturating_sub(MOST_LINES);
    let class = if columns.len() > MOST_ROOMY { "binary-table many" } else { "binary-table" };
    let remark = (left_out > 0).then(|| paragraph("help", &lang.lines_left_out(left_out)));
    Html::from_iter([data_table(class, lang.nim_sum(), rows), remark.unwrap_or_default()])
}
