//! The keyboard's focus.

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::{element, first, is_framed, is_in_unfocused_frame, window};

/// The id of the board's element. The whole board is one tab stop.
pub(crate) const TABLE_ID: &str = "table";

pub(crate) fn focus(id: &str) {
    give_focus(element(id));
}

/// Focuses the first element that `selector` matches.
pub(crate) fn focus_first(selector: &str) {
    give_focus(first(selector));
}

fn give_focus(element: Option<HtmlElement>) {
    // Focusing forces a layout, even if the element has the focus already.
    if let Some(element) = element
        && focused().as_ref() != Some(&element)
        && !is_in_unfocused_frame()
    {
        // In a frame, the browser would scroll the outer page too.
        let options = FocusOptions::new();
        options.set_prevent_scroll(is_framed());
        let _ = element.focus_with_options(&options);
    }
}

pub(crate) fn focused() -> Option<HtmlElement> {
    Some(window().document()?.active_element()?.unchecked_into())
}

pub(crate) fn blur() {
    if let Some(element) = focused() {
        let _ = element.blur();
    }
}

pub(crate) fn is_focus_lost() -> bool {
    focused().is_none_or(|focused| focused.tag_name() == "BODY")
}

/// If the focus has been lost to the body, moves it to `element`, or else to the board.
pub(crate) fn refocus(element: Option<HtmlElement>) {
    for element in [element, self::element(TABLE_ID)] {
        give_focus(element.filter(|_| is_focus_lost()));
    }
}
