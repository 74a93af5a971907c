//! Listening for events on the window, and reading input events.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::window;

/// Listens on the window until the result is dropped.
pub(crate) fn listen(event: &'static str, listener: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), event, options, listener)
}

/// Listens on the window, with the callback of the latest render.
#[hook]
pub(crate) fn use_listener(event: &'static str, callback: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_memo((), |()| {
        listen(event, move |event| {
            let callback = latest.borrow().clone();
            callback.emit(event.clone());
        })
    });
}

/// Whether a key belongs to an input method, which uses Enter, Escape and the arrows itself.
pub(crate) fn is_composing(event: &KeyboardEvent) -> bool {
    // Safari ends the composition before it sends the key, so only this code marks it.
    const INPUT_METHOD_KEY: u32 = 229;
    event.is_composing() || event.key_code() == INPUT_METHOD_KEY
}

/// The text of the input or text area that `event` comes from.
pub(crate) fn input_value(event: &Event) -> String {
    event
        .target()
        .map(|target| target.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}
