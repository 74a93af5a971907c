//! What the page asks of the browser. Any of it may be missing or refused, and play goes on.

pub(crate) mod address_bar;
mod events;
mod focus;
pub(crate) mod job;
pub(crate) mod screen;
pub(crate) mod sharing;
pub(crate) mod storage;

pub(crate) use events::{announce, listen, typed, use_listener};
pub(crate) use focus::{TABLE_ID, focus, focus_index, focus_nth, focused, refocus};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, Window};

use crate::play::{Lang, Seed};

/// A wait after which the browser has usually drawn what an input changed.
pub(crate) const AFTER_PAINT_MS: u32 = 20;

pub(crate) fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub(crate) fn element(id: &str) -> Option<HtmlElement> {
    Some(window().document()?.get_element_by_id(id)?.unchecked_into())
}

/// Scrolls as little as it takes to show `element`.
pub(crate) fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Sets an attribute of `<html>`.
pub(crate) fn mark_document(name: &str, value: &str) {
    // Setting `lang` restyles the whole page even if the value is the same.
    let root = window().document().and_then(|document| document.document_element());
    if let Some(root) = root.filter(|root| root.get_attribute(name).as_deref() != Some(value)) {
        let _ = root.set_attribute(name, value);
    }
}

pub(crate) fn set_title(title: &str) {
    if let Some(document) = window().document() {
        document.set_title(title);
    }
}

/// Whether `object` has the property `name`: calling a missing method would throw.
pub(crate) fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

/// Milliseconds since the page opened.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn fresh_seed() -> Seed {
    Seed::from_entropy(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits()))
}

/// The local date, such as `2026-12-25`.
pub(crate) fn today() -> Seed {
    let date = js_sys::Date::new_0();
    let text =
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date());
    Seed::parse(&text).ok().flatten().unwrap_or_default()
}

pub(crate) fn language() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::from_tag(&tag.as_string()?)).unwrap_or_default()
}
