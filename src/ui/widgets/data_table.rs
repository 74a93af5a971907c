//! An HTML table of text cells.

use yew::prelude::*;

use super::element;

pub(crate) struct Cell {
    text: String,
    is_head: bool,
    class: Classes,
}

impl Cell {
    pub fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_head: false, class: Classes::new() }
    }

    pub fn head(text: impl ToString) -> Self {
        Self { is_head: true, ..Self::new(text) }
    }

    /// Adds `class` to the cell if `applies` is true.
    pub fn class_if(mut self, class: &'static str, applies: bool) -> Self {
        self.class.push(applies.then_some(class));
        self
    }
}

/// Renders the rows in a focusable box, which scrolls sideways if they are too wide.
pub(crate) fn data_table(class: &'static str, label: &str, rows: Vec<Vec<Cell>>) -> Html {
    let cell = |Cell { text, is_head, class }| html! { <@{if is_head && !text.is_empty() { "th" } else { "td" }} {class}>{&text}</@> };
    let row = |cells: Vec<Cell>| element("tr", "", cells.into_iter().map(cell));
    html! {
        <div class="scrolls" role="group" aria-label={label.to_owned()} tabindex="0">
            {element("table", class, [element("tbody", "", rows.into_iter().map(row))])}
        </div>
    }
}
