//! The explanation of a game's shortcut for finding its value, and helpers for rendering one.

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
    /// The shortcut, applied step by step to the current position.
    pub example: Html,
}

/// A table cell with a pile's size, followed by that many dots if they fit.
pub(super) fn dots(size: u32) -> Cell {
    let dots = "●".repeat(if size > MAX_DOTS { 0 } else { size as usize });
    Cell::new(format!("{size} {dots}")).class_if("dots", true)
}

/// A table of `count` rows. A long one is cut short, with a note of how many rows are left out.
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

/// One term of an [`equation`]: a value on a card, with a caption above it.
pub(crate) fn term(caption: &str, number: impl Display, is_highlighted: bool) -> Html {
    let class = if is_highlighted { "term gold" } else { "term" };
    group(class, [text("small", "", caption), text("b", "", &number.to_string())])
}

/// Renders `a + b + c = total`, with `sign` between the terms.
pub(crate) fn equation(terms: Vec<Html>, sign: &str, total: impl Display) -> Html {
    let mut parts = Vec::new();
    for term in terms {
        parts.extend([text("span", "", if parts.is_empty() { "" } else { sign }), term]);
    }
    parts.push(text("b", "", &format!("= {total}")));
    group("equation", parts)
}
