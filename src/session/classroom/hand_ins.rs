//! Adding and removing the hand-ins that a teacher is sent.

use std::rc::Rc;

use crate::{
    play::teaching::HandIn,
    session::{Route, Session, TeachPage},
};

/// What became of some hand-ins that were pasted or opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Receipt {
    /// How many were new and intact. The table of grades lists the damaged ones.
    pub added: usize,
    /// Those that were already stored.
    pub repeated: Vec<HandIn>,
    /// Whether it was this device's own work, as when a pupil opens their own hand-in link.
    pub is_own: bool,
}

impl Session {
    pub(in crate::session) fn receive_hand_ins(&mut self, hand_ins: &[HandIn]) {
        let mut receipt = Receipt::default();
        for hand_in in hand_ins {
            if self.storage.add_hand_in(hand_in) {
                receipt.added += usize::from(hand_in.is_intact());
            } else {
                receipt.repeated.push(hand_in.clone());
            }
        }
        if let Route::Teach(TeachPage::Grades(shown)) = &mut self.route {
            if shown.is_none() {
                *shown = HandIn::commonest_assignment(hand_ins).map(Rc::new);
            }
            receipt.is_own = shown.as_ref().is_some_and(|assignment| {
                let work = self.storage.work(assignment);
                let own = HandIn::new(assignment, &self.storage.name(), &work);
                !work.is_blank() && hand_ins == [own]
            });
        }
        self.classroom.receipt = Some(receipt.into());
    }

    pub(super) fn remove_hand_ins(&mut self, hand_ins: &[HandIn]) {
        self.storage.remove_hand_ins(hand_ins);
        self.classroom.receipt = None;
        // Once an assignment has no hand-in left, the table moves on to another.
        if let Route::Teach(TeachPage::Grades(shown)) = &mut self.route {
            let left = self.storage.hand_ins();
            shown.take_if(|assignment| {
                let assignment = assignment.to_string();
                left.iter().all(|hand_in| hand_in.assignment != assignment)
            });
        }
    }
}
