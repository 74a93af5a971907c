//! Full screen and the wake lock. iPhones lack the first, and older browsers the second.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{has, listen, when_settled, window};

/// Calls a method that returns a promise, if the browser has it, and passes the result to `then`.
fn call(object: &JsValue, method: &str, argument: &JsValue, then: impl FnOnce(JsValue) + 'static) {
    let method = Reflect::get(object, &method.into()).ok().filter(JsValue::is_function);
    let Some(method) = method else { return };
    if let Ok(promise) = method.unchecked_into::<Function>().call1(object, argument) {
        when_settled(Promise::resolve(&promise), |result| result.map_or((), then));
    }
}

pub(crate) fn is_fullscreen() -> bool {
    window().document().is_some_and(|document| has(&document, "fullscreenElement"))
}

/// Whether the page is in a window, and may ask for the full screen.
pub(crate) fn can_go_fullscreen() -> bool {
    !is_fullscreen()
        && window().document().is_some_and(|document| has(&document, "fullscreenEnabled"))
}

pub(crate) fn set_fullscreen(wanted: bool) {
    let Some(document) = window().document() else { return };
    match document.document_element() {
        Some(root) if wanted => call(&root, "requestFullscreen", &JsValue::UNDEFINED, drop),
        _ if is_fullscreen() => call(&document, "exitFullscreen", &JsValue::UNDEFINED, drop),
        _ => {}
    }
}

/// Keeps the screen awake until it is dropped.
pub(crate) struct WakeLock {
    _held: Rc<RefCell<Option<Sentinel>>>,
    _listener: EventListener,
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED, drop);
    }
}

impl WakeLock {
    pub fn hold() -> Self {
        let held = Rc::new(RefCell::new(None));
        let slot = Rc::downgrade(&held);
        let request = move || {
            let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).unwrap_or_default();
            let slot = slot.clone();
            call(&locks, "request", &"screen".into(), move |lock| {
                let sentinel = Sentinel(lock);
                if let Some(slot) = slot.upgrade() {
                    slot.replace(Some(sentinel));
                }
            });
        };
        request();
        // The browser releases the lock whenever the tab is hidden.
        Self { _held: held, _listener: listen("visibilitychange", move |_| request()) }
    }
}
