//! Adding and removing the hand-ins that a teacher is sent.

use std::rc::Rc;

use crate::{
    play::teaching::{Assignment, HandIn},
    session::{Route, Session, TeachPage},
};

/// What became of some hand-ins that were pasted or opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Receipt {
    /// How many were new and intact. The table of grades lists the damaged ones.
    pub added: usize,
    /// Those that were already stored.
    pub repeated: Vec<HandIn>,
    /// The hand-in, if it was opened as a link. That may be by its own pupil, to go on with the work.
    pub opened: Option<HandIn>,
}

impl Session {
    pub(super) fn receive_hand_ins(&mut self, hand_ins: &[HandIn]) -> Receipt {
        let mut receipt = Receipt::default();
        for hand_in in hand_ins {
            if self.storage.add_hand_in(hand_in) {
                receipt.added += usize::from(hand_in.is_intact());
            } else {
                receipt.repeated.push(hand_in.clone());
            }
        }
        if let Route::Teach(TeachPage::Grades(shown @ None)) = &mut self.route {
            *shown = HandIn::commonest_assignment(hand_ins).map(Rc::new);
        }
        receipt
    }

    pub(in crate::session) fn open_hand_in(&mut self, hand_in: HandIn) {
        let receipt = self.receive_hand_ins(std::slice::from_ref(&hand_in));
        let opened = Some(hand_in).filter(HandIn::is_intact);
        self.classroom.receipt = Some(Receipt { opened, ..receipt }.into());
    }

    pub(super) fn resume_hand_in(&mut self, hand_in: &HandIn) {
        if let Ok(assignment) = Assignment::read(&hand_in.assignment)
            && let Some(mut signed) = hand_in.work(&assignment)
        {
            // Several pupils may bring work without an id to one device.
            if signed.id.is_empty() {
                signed.id = hand_in.checksum();
            }
            self.restore_work(&assignment, signed);
            self.navigate(Route::assignment(&assignment.into(), None));
        }
    }

    pub(super) fn remove_hand_ins(&mut self, hand_ins: &[HandIn]) {
        self.storage.remove_hand_ins(hand_ins);
        self.classroom.receipt = None;
        self.dialog = None;
    }
}
