use yew::prelude::*;

use crate::ui::browser;

/// Moves the focus by arrow keys among elements with the ids `cell-0`, `cell-1`…, in rows of `columns`.
pub(crate) fn arrow_keys(columns: usize) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -(columns as isize),
            "ArrowDown" => columns as isize,
            _ => return,
        };
        event.prevent_default();
        let id = event.target_unchecked_into::<web_sys::Element>().id();
        if let Ok(index) = id.trim_start_matches("cell-").parse::<isize>() {
            browser::focus(&format!("cell-{}", index + step));
        }
    })
}
