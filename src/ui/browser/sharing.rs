//! The clipboard and the system's share sheet. A school's LAN address has neither.

use js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::Callback;

use super::{has, window};

/// Reports whether the text was copied.
pub(crate) fn copy(text: &str, done: Callback<bool>) {
    let navigator = window().navigator();
    if has(&navigator, "clipboard") {
        settle(navigator.clipboard().write_text(text), done);
    } else {
        done.emit(false);
    }
}

pub(crate) fn has_share_sheet() -> bool {
    has(&window().navigator(), "share")
}

pub(crate) fn open_share_sheet(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    // Closing the sheet rejects the promise, which is no error.
    settle(window().navigator().share_with_data(&data), Callback::noop());
}

/// Reports whether `promise` was kept.
pub(super) fn settle(promise: Promise, done: Callback<bool>) {
    spawn_local(async move { done.emit(JsFuture::from(promise).await.is_ok()) });
}
