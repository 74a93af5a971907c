//! What the page asks of the browser. Any of it may be missing or refused, and play goes on.

pub(crate) mod address_bar;
mod focus;
pub(crate) mod job;
pub(crate) mod screen;
pub(crate) mod sharing;
pub(crate) mod storage;

pub(crate) use focus::{focus, focus_index, focus_nth, focused, refocus};
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{
    Element, Event, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition,
    Window,
};

use crate::play::{Lang, Seed};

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

/// Listens on the window until the result is dropped.
pub(crate) fn listen(event: &'static str, listener: impl FnMut(&Event) + 'static) -> EventListener {
    let options = gloo_events::EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), event, options, listener)
}

/// The text of the input, text area or select that `event` comes from.
pub(crate) fn typed(event: &Event) -> String {
    event
        .target()
        .map(|target| target.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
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

pub(crate) fn select_text(id: &str) {
    if let (Ok(Some(selection)), Some(element)) = (window().get_selection(), element(id)) {
        let _ = selection.select_all_children(&element);
    }
}

/// Saves `text` as a file.
pub(crate) fn download(name: &str, text: &str) {
    let blob = web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    let address = blob.and_then(|blob| web_sys::Url::create_object_url_with_blob(&blob));
    if let (Ok(address), Some(Ok(link))) =
        (address, window().document().map(|document| document.create_element("a")))
    {
        let _ = link.set_attribute("href", &address).and(link.set_attribute("download", name));
        link.unchecked_into::<HtmlElement>().click();
        // Some browsers read the file only after the click has returned.
        gloo_timers::callback::Timeout::new(60_000, move || {
            drop(web_sys::Url::revoke_object_url(&address))
        })
        .forget();
    }
}
