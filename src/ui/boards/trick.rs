//! A game's own way to find its value, and the pieces that such an explanation is made of.

use std::fmt::Display;

use yew::prelude::*;

use crate::ui::{
    text::Lang,
    widgets::{Cell, data_table, group, paragraph, text},
};

const MAX_TABLE_ROWS: usize = 8;
const MAX_DOTS: u32 = 15;

pub(crate) struct Trick {
    pub title: &'static str,
    pub intro: String,
    /// The trick at work on one position.
    pub working: Html,
}

/// A pile as dots, with its number.
pub(super) fn dots(size: u32) -> Cell {
    let dots = "●".repeat(if size > MAX_DOTS { 0 } else { size as usize });
    Cell::new(format!("{size} {dots}")).marked("dots", true)
}

/// A table of the first of `count` lines, which says how many it leaves out.
pub(super) fn truncated_table(
    count: usize,
    build_row: &dyn Fn(usize) -> Vec<Cell>,
    title: &str,
    lang: Lang,
) -> Html {
    let table =
        data_table("plain-table", title, (0..count.min(MAX_TABLE_ROWS)).map(build_row).collect());
    let remark = (count > MAX_TABLE_ROWS)
        .then(|| paragraph("help", &lang.lines_left_out(count - MAX_TABLE_ROWS)));
    Html::from_iter([table, remark.unwrap_or_default()])
}

/// A number or an element on a card, under what it belongs to.
pub(crate) fn term(caption: &str, number: impl Display, is_highlighted: bool) -> Html {
    let class = if is_highlighted { "term gold" } else { "term" };
    group(class, [text("small", "", caption), text("b", "", &number.to_string())])
}

/// `terms` with a sign between each two, and what they come to.
pub(crate) fn equation(terms: Vec<Html>, sign: &str, total: impl Display) -> Html {
    let mut parts = Vec::new();
    for term in terms {
        parts.extend([text("span", "", if parts.is_empty() { "" } else { sign }), term]);
    }
    parts.push(text("b", "", &format!("= {total}")));
    group("equation", parts)
}
