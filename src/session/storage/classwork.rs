//! A teacher's collection and hand-ins, and a pupil's work.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{Storage, key::Key};
use crate::play::{
    link::Fields,
    teaching::{Assignment, Collection, HandIn, Work},
};

impl Storage {
    /// The collection as text, which is quicker to compare than to read.
    pub fn collection_text(&self) -> Rc<str> {
        self.get(&Key::Collection).unwrap_or_default()
    }

    pub fn collection(&self) -> Collection {
        Collection::read(&self.collection_text()).unwrap_or_default()
    }

    pub fn set_collection(&mut self, collection: &Collection) {
        self.set(&Key::Collection, Some(&collection.to_string()));
    }

    pub fn work(&self, assignment: &Assignment) -> Work {
        let item = self.get(&work_key(assignment)).unwrap_or_default();
        item.split_once(' ').map(|(_, work)| Work::read(work)).unwrap_or_default()
    }

    pub fn refresh_work(&mut self, assignment: &Assignment) {
        self.refresh(&work_key(assignment));
    }

    pub fn set_work(&mut self, assignment: &Assignment, work: Option<&Work>) {
        let item = work.map(|work| format!("{assignment} {work}"));
        self.set(&work_key(assignment), item.as_deref());
    }

    /// The assignments that have been begun on this device.
    pub fn assignments(&self) -> Vec<Assignment> {
        let items = self.items();
        let work = items.iter().filter(|(key, _)| matches!(key, Key::Work(_)));
        work.filter_map(|(_, item)| Assignment::read(item.split(' ').next()?).ok()).collect()
    }

    pub fn hand_ins(&self) -> Vec<HandIn> {
        self.keyed_hand_ins().into_iter().map(|(_, hand_in)| hand_in).collect()
    }

    /// Returns `false` if the hand-in was already stored.
    pub fn add_hand_in(&mut self, hand_in: &HandIn) -> bool {
        self.add_hand_in_link(&hand_in.checksum(), &hand_in.link())
    }

    /// Among thousands of hand-ins, two may share a checksum. The second then gets a longer key.
    pub(super) fn add_hand_in_link(&mut self, checksum: &str, link: &str) -> bool {
        let mut id = checksum.trim_end_matches('+').to_owned();
        loop {
            let key = Key::HandIn(id.clone());
            self.refresh(&key);
            match self.get(&key) {
                Some(stored) if *stored == *link => return false,
                Some(_) => id.push('+'),
                None => {
                    self.set(&key, Some(link));
                    return true;
                }
            }
        }
    }

    pub fn remove_hand_ins(&mut self, hand_ins: &[HandIn]) {
        let unwanted: FxHashSet<&HandIn> = hand_ins.iter().collect();
        for (key, hand_in) in self.keyed_hand_ins() {
            if unwanted.contains(&hand_in) {
                self.set(&key, None);
            }
        }
    }

    fn keyed_hand_ins(&self) -> Vec<(Key, HandIn)> {
        let read = |(key, link): (&Key, &Rc<str>)| {
            Some((key.clone(), HandIn::from_fields(&Fields::read_any_length(link))?))
        };
        let items = self.items();
        items.iter().filter(|(key, _)| matches!(key, Key::HandIn(_))).filter_map(read).collect()
    }
}

fn work_key(assignment: &Assignment) -> Key {
    Key::Work(assignment.id.clone())
}
