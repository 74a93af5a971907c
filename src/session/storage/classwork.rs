//! A teacher's collection, class list and hand-ins, and the pupils' work.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Storage, key::Key};
use crate::{
    play::{
        link::{Fields, Name},
        teaching::{Assignment, ClassList, Collection, HandIn, ListedName, SignedWork, Work},
    },
    protocol::Identity,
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

    /// The work with this id, which is blank if none is stored.
    pub fn work(&self, assignment: &Assignment, id: &str) -> SignedWork {
        let item = self.get(&work_key(assignment, id)).unwrap_or_default();
        let mut fields = item.split(' ').skip(1);
        let work = fields.next().map(Work::read).unwrap_or_default();
        let name = match fields.next() {
            Some(name) => Name::decode(name).unwrap_or_default(),
            // Work without an id was handed in under the device's one name.
            None if id.is_empty() => self.name(),
            None => Name::default(),
        };
        SignedWork { id: id.into(), name, work }
    }

    pub fn has_work(&self, assignment: &Assignment, id: &str) -> bool {
        self.get(&work_key(assignment, id)).is_some()
    }

    /// Every pupil's work on `assignment`.
    pub fn works(&self, assignment: &Assignment) -> Vec<SignedWork> {
        let work = |key: &Key| {
            let Key::Work(ids) = key else { return None };
            Some(self.work(assignment, ids.strip_prefix(&assignment.id)?.trim_start_matches('-')))
        };
        self.items().keys().filter_map(work).collect()
    }

    pub fn refresh_work(&mut self, assignment: &Assignment, id: &str) {
        self.refresh(&work_key(assignment, id));
    }

    pub fn set_work(
        &mut self,
        assignment: &Assignment,
        SignedWork { id, name, work }: &SignedWork,
    ) {
        let item = format!("{assignment} {work} {}", name.encode());
        self.set(&work_key(assignment, id), Some(&item));
    }

    pub fn remove_work(&mut self, assignment: &Assignment, id: &str) {
        self.set(&work_key(assignment, id), None);
    }

    /// The assignments that have been begun on this device.
    pub fn assignments(&self) -> Vec<Assignment> {
        let items = self.items();
        let work = items.iter().filter(|(key, _)| matches!(key, Key::Work(_)));
        let begun = work.filter_map(|(_, item)| Assignment::read(item.split(' ').next()?).ok());
        // The keys begin with the assignment's id, so its pupils come together.
        begun.dedup_by(|a, b| a.id == b.id).collect()
    }

    pub fn class_list(&self) -> ClassList {
        ClassList::from_stored(&self.get(&Key::ClassList).unwrap_or_default())
    }

    pub fn set_class_list(&mut self, list: &ClassList) {
        self.set(&Key::ClassList, Some(&*list.to_string()).filter(|text| !text.is_empty()));
    }

    /// The name on the class list that the teacher has picked for the pupil with this key.
    pub fn listed_name(&self, pupil: String) -> Option<ListedName> {
        ListedName::new(&self.get(&Key::ListedName(pupil))?).ok()
    }

    pub fn set_listed_name(&mut self, pupil: String, name: &ListedName) {
        self.set(&Key::ListedName(pupil), Some(name));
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

    /// Work in a room arrives after every input, so each slot has one item, which the next replaces.
    pub fn set_live_hand_in(&mut self, slot: &Identity, hand_in: &HandIn) {
        let (key, link) = (Key::HandIn(slot.to_string()), hand_in.link());
        if self.get(&key).as_deref() != Some(&link) {
            self.set(&key, Some(&link));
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

fn work_key(assignment: &Assignment, id: &str) -> Key {
    Key::Work(format!("{}-{id}", assignment.id).trim_end_matches('-').into())
}
