//! The items of storage, and a copy of them that serves when storage will not.

use std::rc::Rc;

use super::games::GAME;
use crate::session::Device;

pub(super) const VERSION: u32 = 2;
/// Version 1 kept everything under this key. Later ones keep only their number there.
pub(super) const VERSION_KEY: &str = "nimsum";
const PREFIX: &str = "nimsum:";

type Item = (Rc<str>, Rc<str>);

#[derive(Clone)]
pub(crate) struct Saved {
    pub(super) device: Rc<dyn Device>,
    /// Sorted by name, which is the key without its prefix.
    items: Rc<Vec<Item>>,
    /// The names of the items whose last change storage has not taken.
    unsaved: Vec<String>,
    /// Whether a later release wrote the storage, which is then neither read nor changed.
    is_newer: bool,
}

/// The number in a text that starts `v=2`.
pub(super) fn version_of(text: &str) -> Option<u32> {
    text.strip_prefix("v=")?.split('&').next()?.parse().ok()
}

impl Saved {
    pub fn load(device: Rc<dyn Device>) -> Self {
        let marker = device.load(VERSION_KEY);
        let version = marker.as_deref().map(|marker| version_of(marker).unwrap_or(1));
        let mut saved = Self {
            device,
            items: Rc::default(),
            unsaved: Vec::new(),
            is_newer: version > Some(VERSION),
        };
        saved.refresh(None);
        if let Some(old) = marker
            && version < Some(VERSION)
        {
            saved.migrate(&old);
        }
        // The old item goes only once all of it is safe. Until then, every load migrates it again.
        if version != Some(VERSION) && saved.is_stored() {
            saved.device.store(VERSION_KEY, Some(&format!("v={VERSION}")));
        }
        saved
    }

    /// Whether everything would still be there after a reload.
    pub fn is_stored(&self) -> bool {
        self.unsaved.is_empty() && !self.is_newer
    }

    /// Reads the item with that storage `key` again, or else every item.
    pub fn refresh(&mut self, key: Option<&str>) {
        let Some(key) = key else {
            let known: Vec<String> = self.items.iter().map(|(name, _)| key_of(name)).collect();
            for key in self.device.keys().iter().chain(&known) {
                self.refresh(Some(key));
            }
            return;
        };
        if let Some(name) = key.strip_prefix(PREFIX) {
            self.refresh_item(name);
        }
    }

    pub(super) fn refresh_item(&mut self, name: &str) {
        if self.is_newer {
            return;
        }
        let stored = self.device.load(&key_of(name));
        // An unsaved change stands, unless another tab has since gone on with the same game.
        let time = |value: Option<&str>| value?.split_once(' ')?.0.parse::<u64>().ok();
        let is_overtaken = name.starts_with(GAME)
            && time(self.get(name)).is_some_and(|own| time(stored.as_deref()) > Some(own));
        if is_overtaken || !self.unsaved.iter().any(|unsaved| unsaved == name) {
            self.unsaved.retain(|unsaved| unsaved != name);
            self.remember(name, stored.as_deref());
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        Some(&self.items[self.find(name).ok()?].1)
    }

    /// The items whose names start with `prefix`, each with the rest of its name.
    pub(super) fn starting_with(&self, prefix: &str) -> impl Iterator<Item = (&str, &str)> {
        let first = self.find(prefix).unwrap_or_else(|index| index);
        let items = self.items[first..].iter();
        items.map_while(move |(name, value)| Some((name.strip_prefix(prefix)?, &**value)))
    }

    /// Changes or removes an item. Storage is also offered again whatever it refused before.
    pub(super) fn set(&mut self, name: &str, value: Option<&str>) {
        for waiting in self.unsaved.clone() {
            self.refresh_item(&waiting);
        }
        self.remember(name, value);
        let mut unsaved = std::mem::take(&mut self.unsaved);
        unsaved.retain(|other| other != name);
        unsaved.push(name.into());
        // Newest first, and only until one is refused, so that full storage costs one try.
        while let Some(name) = unsaved.last() {
            if self.is_newer || !self.device.store(&key_of(name), self.get(name)) {
                break;
            }
            unsaved.pop();
        }
        self.unsaved = unsaved;
    }

    fn remember(&mut self, name: &str, value: Option<&str>) {
        if self.get(name) == value {
            return;
        }
        let place = self.find(name);
        let items = Rc::make_mut(&mut self.items);
        match (place, value) {
            (Ok(index), Some(value)) => items[index].1 = value.into(),
            (Ok(index), None) => drop(items.remove(index)),
            (Err(index), Some(value)) => items.insert(index, (name.into(), value.into())),
            (Err(_), None) => {}
        }
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.items.binary_search_by(|(other, _)| (**other).cmp(name))
    }
}

fn key_of(name: &str) -> String {
    [PREFIX, name].concat()
}
