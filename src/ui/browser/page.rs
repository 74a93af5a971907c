//! The window and its document.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, Window};

use crate::play::Day;

pub(crate) fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub(crate) fn is_visible() -> bool {
    window().document().is_some_and(|document| !document.hidden())
}

pub(crate) fn element(id: &str) -> Option<HtmlElement> {
    Some(window().document()?.get_element_by_id(id)?.unchecked_into())
}

/// The first element that `selector` matches.
pub(crate) fn first(selector: &str) -> Option<HtmlElement> {
    Some(window().document()?.query_selector(selector).ok()??.unchecked_into())
}

/// The elements inside `parent` that `selector` matches.
pub(crate) fn all_within(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect()
}

/// Sets a style, or removes it if `value` is empty. The Content-Security-Policy forbids `style`
/// attributes, but allows this.
pub(crate) fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}

/// The computed font size, in pixels.
pub(crate) fn font_size(element: &Element) -> f32 {
    let style = window().get_computed_style(element).ok().flatten();
    let size = style.and_then(|style| style.get_property_value("font-size").ok());
    js_sys::parse_float(&size.unwrap_or_default()) as f32
}

pub(crate) fn is_framed() -> bool {
    window().parent().is_ok_and(|parent| parent != Some(window()))
}

/// Whether the page is in a frame that does not have the focus. Focusing or scrolling an element
/// would then scroll the outer page.
pub(crate) fn is_in_unfocused_frame() -> bool {
    is_framed() && window().document().is_none_or(|document| document.has_focus() != Ok(true))
}

/// Scrolls as little as it takes to show `element`.
pub(crate) fn scroll_into_view(element: &Element) {
    if is_in_unfocused_frame() {
        return;
    }
    // The browser would scroll the outer page too, while its reader may be somewhere else on it.
    if let Some(pane) = element.closest(".room").ok().flatten().filter(|_| is_framed()) {
        let (inner, outer) = (element.get_bounding_client_rect(), pane.get_bounding_client_rect());
        let overhang =
            |before: f64, after: f64| if before < 0.0 { before } else { after.clamp(0.0, before) };
        return pane.scroll_by_with_x_and_y(
            overhang(inner.left() - outer.left(), inner.right() - outer.right()),
            overhang(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
        );
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls the element `id` to the middle of its pane, as far as that goes.
pub(crate) fn centre(id: &str, pane: &Element) {
    let Some(element) = element(id) else { return };
    let middle = |element: &Element| {
        let bounds = element.get_bounding_client_rect();
        (bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0)
    };
    let (to, from) = (middle(&element), middle(pane));
    pane.scroll_by_with_x_and_y(to.0 - from.0, to.1 - from.1);
}

/// Sets an attribute of `<html>`.
pub(crate) fn set_root_attribute(name: &str, value: &str) {
    // Setting `lang` restyles the whole page even if the value is the same.
    let root = window().document().and_then(|document| document.document_element());
    if let Some(root) = root.filter(|root| root.get_attribute(name).as_deref() != Some(value)) {
        let _ = root.set_attribute(name, value);
    }
}

pub(crate) fn print() {
    let _ = window().print();
}

pub(crate) fn set_title(title: &str) {
    if let Some(document) = window().document() {
        document.set_title(title);
    }
}

/// Whether `object` has the property `name`. Calling a missing method would throw.
pub(crate) fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

/// Milliseconds since the page opened.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Calls `done` with the promise's value, or with `None` if it is rejected.
pub(crate) fn when_settled(promise: Promise, done: impl FnOnce(Option<JsValue>) + 'static) {
    spawn_local(async move { done(JsFuture::from(promise).await.ok()) });
}

/// The local date, such as `2026-12-25`.
pub(crate) fn today() -> Day {
    let now = js_sys::Date::new_0();
    let day = Day::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8);
    day.unwrap_or_default()
}
