//! The hand-ins that a teacher is sent.

use std::rc::Rc;

use super::{MOST_HAND_INS, Session};
use crate::play::teaching::HandIn;

/// What became of the hand-ins that were last pasted or opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Receipt {
    /// How many were new and whole. The table names the damaged ones.
    pub added: usize,
    /// Those that were there already, letter for letter.
    pub repeated: Vec<HandIn>,
    /// How many there was no room for.
    pub refused: usize,
    /// Whether it was the work on this very device, as when a pupil opens their own link.
    pub is_own: bool,
}

impl Session {
    /// Keeps the new ones. A table that has no assignment yet takes theirs.
    pub(super) fn receive_hand_ins(&mut self, hand_ins: &[HandIn]) {
        self.saved.refresh(None);
        let mut receipt = Receipt::default();
        let mut room = MOST_HAND_INS.saturating_sub(self.saved.hand_in_count());
        for hand_in in hand_ins {
            if self.saved.has_hand_in(hand_in) {
                receipt.repeated.push(hand_in.clone());
            } else if room > 0 {
                self.saved.keep_hand_in(hand_in);
                room -= 1;
                receipt.added += usize::from(hand_in.is_whole());
            } else {
                receipt.refused += 1;
            }
        }
        if self.page.assignment.is_none() {
            self.page.assignment = HandIn::commonest_assignment(hand_ins).map(Rc::new);
        }
        receipt.is_own = self.page.assignment.as_ref().is_some_and(|assignment| {
            let work = self.saved.work(assignment);
            !work.is_blank() && hand_ins == [HandIn::new(assignment, &self.saved.name(), &work)]
        });
        self.receipt = Some(receipt.into());
    }

    pub(super) fn drop_hand_ins(&mut self, hand_ins: &[HandIn]) {
        hand_ins.iter().for_each(|hand_in| self.saved.drop_hand_in(hand_in));
        self.receipt = None;
        let shown = self.page.assignment.as_ref().map(ToString::to_string);
        if self.saved.hand_ins().iter().all(|left| Some(&left.assignment) != shown.as_ref()) {
            self.page.assignment = None;
        }
    }
}
