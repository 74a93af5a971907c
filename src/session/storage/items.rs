//! Reading and writing items through a cache, which keeps the page working if storage is full or blocked.

use std::{
    cell::{Ref, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::{
    VERSION,
    index::{Index, game_meta},
    key::Key,
    parse_version,
};
use crate::session::Device;

/// The browser key that holds the version of the items.
pub(super) const VERSION_KEY: &str = "nimsum";
/// The browser key of every item starts with this.
pub(super) const PREFIX: &str = "nimsum:";

/// A handle on the stored items. Clones share one cache, so that cloning a session copies no item.
#[derive(Clone)]
pub(crate) struct Storage {
    device: Rc<dyn Device>,
    cache: Rc<RefCell<Cache>>,
    /// Whether a later release wrote the storage. It is then neither read nor changed.
    is_from_later_release: bool,
    /// The browser keys of old items that have been converted, until they can be removed.
    pub(super) converted_keys: Option<Rc<[String]>>,
}

#[derive(Default)]
struct Cache {
    items: BTreeMap<Key, Rc<str>>,
    index: Index,
    /// The items whose last change the browser refused.
    unsaved: BTreeSet<Key>,
    has_requested_persistence: bool,
}

impl Cache {
    fn put(&mut self, key: &Key, value: Option<&str>) {
        if self.items.get(key).map(|old| &**old) == value {
            return;
        }
        if let Some(old) = self.items.remove(key) {
            self.index.remove(key, &old);
        }
        if let Some(value) = value {
            self.index.add(key, value);
            self.items.insert(key.clone(), value.into());
        }
    }
}

impl Storage {
    pub fn load(device: Rc<dyn Device>) -> Self {
        let version = device.load(VERSION_KEY).as_deref().and_then(parse_version);
        let is_from_later_release = version > Some(VERSION);
        let mut storage =
            Self { device, cache: Rc::default(), is_from_later_release, converted_keys: None };
        storage.refresh_all();
        if !is_from_later_release {
            storage.migrate();
        }
        storage
    }

    pub fn device(&self) -> &dyn Device {
        &*self.device
    }

    /// Whether every change would still be there after a reload.
    pub fn is_stored(&self) -> bool {
        self.cache.borrow().unsaved.is_empty() && !self.is_from_later_release
    }

    pub fn refresh_all(&mut self) {
        let mut keys: Vec<Key> = self.items().keys().cloned().collect();
        let stored = self.device.keys().into_iter().filter_map(|key| parse_browser_key(&key));
        keys.extend(stored.filter(|key| !self.items().contains_key(key)));
        for key in &keys {
            self.refresh(key);
        }
    }

    pub fn refresh_browser_key(&mut self, key: &str) {
        if let Some(key) = parse_browser_key(key) {
            self.refresh(&key);
        }
    }

    /// Reads an item again, since another tab may have changed it.
    pub(super) fn refresh(&mut self, key: &Key) {
        if self.is_from_later_release {
            return;
        }
        let stored = self.device.load(&browser_key(key));
        let mut cache = self.cache.borrow_mut();
        // An unsaved change is kept, unless another tab has since saved a newer state of the game.
        if cache.unsaved.contains(key) {
            let saved_at = |value: Option<&str>| Some(game_meta(key, value?)?.saved_at);
            let own = saved_at(cache.items.get(key).map(|value| &**value));
            if own.is_none() || saved_at(stored.as_deref()) <= own {
                return;
            }
            cache.unsaved.remove(key);
        }
        cache.put(key, stored.as_deref());
    }

    pub(super) fn get(&self, key: &Key) -> Option<Rc<str>> {
        self.cache.borrow().items.get(key).cloned()
    }

    pub(super) fn items(&self) -> Ref<'_, BTreeMap<Key, Rc<str>>> {
        Ref::map(self.cache.borrow(), |cache| &cache.items)
    }

    pub(super) fn index(&self) -> Ref<'_, Index> {
        Ref::map(self.cache.borrow(), |cache| &cache.index)
    }

    /// Changes an item, or removes it with `None`.
    pub(super) fn set(&mut self, key: &Key, value: Option<&str>) {
        self.cache.borrow_mut().put(key, value);
        if self.write(key) {
            self.retry_unsaved();
            self.finish_migration();
        }
    }

    /// Stores a value from a file, or new progress, unless the stored value should be kept.
    pub(super) fn merge(&mut self, key: &Key, value: &str, now: u64) {
        self.refresh(key);
        if let Some(merged) = key.merge(self.get(key).as_deref(), value, now) {
            self.set(key, Some(&merged));
        }
    }

    /// Writes the cached item to the browser, and returns whether that was accepted.
    fn write(&mut self, key: &Key) -> bool {
        let value = self.get(key);
        let is_written =
            !self.is_from_later_release && self.device.store(&browser_key(key), value.as_deref());
        let mut cache = self.cache.borrow_mut();
        if !is_written {
            cache.unsaved.insert(key.clone());
            return false;
        }
        cache.unsaved.remove(key);
        if value.is_some()
            && key.holds_work()
            && !std::mem::replace(&mut cache.has_requested_persistence, true)
        {
            self.device.request_persistence();
        }
        true
    }

    /// It stops at the first refusal, so that many writes to a full storage still take linear time.
    fn retry_unsaved(&mut self) {
        loop {
            let Some(key) = self.cache.borrow().unsaved.first().cloned() else { return };
            self.refresh(&key);
            if !self.write(&key) {
                return;
            }
        }
    }
}

fn browser_key(key: &Key) -> String {
    format!("{PREFIX}{key}")
}

fn parse_browser_key(key: &str) -> Option<Key> {
    Key::parse(key.strip_prefix(PREFIX)?)
}
