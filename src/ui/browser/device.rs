//! The browser's `localStorage`, clock and random numbers, for the session.

use web_sys::Storage;

use super::{has, is_framed, today, when_settled, window};
use crate::{play::Day, session::Device};

pub(crate) struct BrowserDevice(Option<Storage>);

impl BrowserDevice {
    pub fn new() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Device for BrowserDevice {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // `Storage::key` can take linear time for each key.
        js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn store(&self, key: &str, value: Option<&str>) -> bool {
        let Some(storage) = &self.0 else { return false };
        match value {
            Some(value) => storage.set_item(key, value).is_ok(),
            None => storage.remove_item(key).is_ok(),
        }
    }

    fn request_persistence(&self) {
        // Only a page on HTTPS has this API. Firefox asks the user, which a frame should not cause.
        let navigator = window().navigator();
        if !is_framed()
            && has(&navigator, "storage")
            && has(&navigator.storage(), "persist")
            && let Ok(answer) = navigator.storage().persist()
        {
            when_settled(answer, drop);
        }
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Day {
        today()
    }

    fn entropy(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
    }
}
