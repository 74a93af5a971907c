//! A teacher's collection and the hand-ins that they were sent, and a pupil's work.

use super::Saved;
use crate::play::{
    link::Fields,
    teaching::{Assignment, Collection, HandIn, Work},
};

pub(crate) const MOST_HAND_INS: usize = 1_000;
pub(super) const COLLECTION: &str = "collection";
pub(super) const WORK: &str = "work:";
pub(super) const HAND_IN: &str = "hand-in:";

impl Saved {
    /// The collection as text, which [`Collection::read`] may take a while over.
    pub fn collection_text(&self) -> &str {
        self.get(COLLECTION).unwrap_or_default()
    }

    pub fn collection(&self) -> Collection {
        Collection::read(self.collection_text()).unwrap_or_default()
    }

    pub fn set_collection(&mut self, collection: &Collection) {
        self.set(COLLECTION, Some(&collection.to_string()));
    }

    pub fn work(&self, assignment: &Assignment) -> Work {
        let item = self.get(&work_name(assignment)).and_then(|item| item.split_once(' '));
        item.map(|(_, work)| Work::read(work)).unwrap_or_default()
    }

    pub fn refresh_work(&mut self, assignment: &Assignment) {
        self.refresh_item(&work_name(assignment));
    }

    pub fn set_work(&mut self, assignment: &Assignment, work: Option<&Work>) {
        let item = work.map(|work| format!("{assignment} {work}"));
        self.set(&work_name(assignment), item.as_deref());
    }

    /// The assignments that have been begun on this device.
    pub fn assignments(&self) -> impl Iterator<Item = Assignment> {
        let items = self.starting_with(WORK);
        items.filter_map(|(_, item)| Assignment::read(item.split(' ').next()?).ok())
    }

    pub fn hand_ins(&self) -> Vec<HandIn> {
        let read = |(_, link)| HandIn::of_fields(&Fields::read_any_length(link));
        self.starting_with(HAND_IN).filter_map(read).collect()
    }

    pub fn hand_in_count(&self) -> usize {
        self.starting_with(HAND_IN).count()
    }

    pub fn has_hand_in(&self, hand_in: &HandIn) -> bool {
        self.get(&hand_in_name(hand_in)).is_some()
    }

    pub fn keep_hand_in(&mut self, hand_in: &HandIn) {
        self.set(&hand_in_name(hand_in), Some(&hand_in.link()));
    }

    pub fn drop_hand_in(&mut self, hand_in: &HandIn) {
        self.set(&hand_in_name(hand_in), None);
    }
}

fn work_name(assignment: &Assignment) -> String {
    [WORK, &assignment.id].concat()
}

fn hand_in_name(hand_in: &HandIn) -> String {
    [HAND_IN, &hand_in.id()].concat()
}
