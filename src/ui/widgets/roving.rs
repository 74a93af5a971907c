//! Arrow-key navigation in a grid of focusable cells.

use web_sys::Element;
use yew::prelude::*;

use crate::ui::browser;

/// Moves the focus by arrow keys among elements with the ids `cell-0`, `cell-1`…
pub(crate) fn arrow_keys(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -columns(),
        "ArrowDown" => columns(),
        _ => return,
    };
    event.prevent_default();
    let id = event.target_unchecked_into::<Element>().id();
    if let Ok(index) = id.trim_start_matches("cell-").parse::<isize>() {
        browser::focus(&cell_id(index + step));
    }
}

fn cell_id(index: isize) -> String {
    format!("cell-{index}")
}

/// The number of cells per line. It is measured in the DOM, because the cells wrap.
fn columns() -> isize {
    let top = |index| browser::element(&cell_id(index)).map(|cell| cell.offset_top());
    (1..).find(|&index| top(index).is_none() || top(index) != top(0)).unwrap_or(1)
}
