//! Preferences in `localStorage`, which may be blocked, full, corrupt or from a later release.

use web_sys::Storage;

use super::window;
use crate::play::{Preferences, Stored};

const KEY: &str = "nimsum";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stored() -> Option<Stored> {
    Some(Preferences::read(&storage()?.get_item(KEY).ok()??))
}

pub(crate) fn load() -> Option<Box<Preferences>> {
    match stored()? {
        Stored::Readable(preferences) => Some(preferences),
        Stored::Newer => None,
    }
}

pub(crate) fn save(preferences: &Preferences) {
    let needed = match stored() {
        Some(Stored::Newer) => false,
        Some(Stored::Readable(stored)) => *stored != *preferences,
        None => *preferences != Preferences::default(),
    };
    if let Some(storage) = storage().filter(|_| needed) {
        let _ = storage.set_item(KEY, &preferences.write());
    }
}
