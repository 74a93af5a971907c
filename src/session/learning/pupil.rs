//! Who is working on an assignment. A device keeps each pupil's work apart, and a tab has one open.

use serde::{Deserialize, Serialize};

use crate::{
    play::{
        link::Name,
        teaching::{Assignment, SignedWork},
    },
    session::{Route, Session},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::session) struct OpenPupil {
    assignment_id: String,
    work_id: String,
}

#[derive(Clone, Debug)]
pub(crate) enum PupilAction {
    /// Puts a name on the open work. If none is open, it begins new work under that name.
    Name(Name),
    /// Opens the stored work with this id.
    Resume(String),
    /// Closes the open work, so that the page asks who is working.
    Switch,
    /// Erases the open work, and nobody else's.
    Erase,
}

impl Session {
    /// The work that is open in the route's assignment. It is `None` until someone says who they are.
    pub fn open_work(&self) -> Option<SignedWork> {
        let Route::Assignment { assignment, .. } = &self.route else { return None };
        let pupil = self.pupil.as_ref().filter(|pupil| pupil.assignment_id == assignment.id)?;
        Some(self.storage.work(assignment, &pupil.work_id))
    }

    pub(super) fn reduce_pupil(&mut self, action: PupilAction) {
        let Route::Assignment { assignment, .. } = self.route.clone() else { return };
        let open = self.refreshed_work(&assignment);
        match action {
            PupilAction::Name(name) => {
                // Work that another tab has erased must not pass its id on to the next pupil.
                let open = open.filter(|open| self.storage.has_work(&assignment, &open.id));
                let unsigned = open.unwrap_or_else(|| self.begin_work(&assignment));
                self.storage.set_work(&assignment, &SignedWork { name, ..unsigned });
            }
            // Work that was stored without an id gets one now.
            PupilAction::Resume(id) if id.is_empty() => {
                let (stored, id) =
                    (self.storage.work(&assignment, ""), self.begin_work(&assignment).id);
                self.storage.set_work(&assignment, &SignedWork { id, ..stored });
                if self.storage.is_stored() {
                    self.storage.remove_work(&assignment, "");
                }
            }
            PupilAction::Resume(id) => self.open_pupil(&assignment, id),
            PupilAction::Switch => self.pupil = None,
            PupilAction::Erase => {
                open.into_iter().for_each(|open| self.storage.remove_work(&assignment, &open.id));
                self.pupil = None;
            }
        }
    }

    /// The open work as it is stored now, since another tab may have added to it.
    pub(super) fn refreshed_work(&mut self, assignment: &Assignment) -> Option<SignedWork> {
        let id = self.open_work()?.id;
        self.storage.refresh_work(assignment, &id);
        self.open_work()
    }

    /// Opens blank work under a new id. Nothing is stored until it has a name or an input.
    pub(super) fn begin_work(&mut self, assignment: &Assignment) -> SignedWork {
        let id = format!("{}{}", self.fresh_seed(), self.fresh_seed());
        self.open_pupil(assignment, id.clone());
        SignedWork { id, ..SignedWork::default() }
    }

    /// Opens work from a hand-in. What the same pupil has finished on this device stays.
    pub(in crate::session) fn restore_work(&mut self, assignment: &Assignment, signed: SignedWork) {
        let mut work = self.storage.work(assignment, &signed.id).work;
        work.catch_up_with(&signed.work, assignment);
        self.open_pupil(assignment, signed.id.clone());
        self.storage.set_work(assignment, &SignedWork { work, ..signed });
    }

    fn open_pupil(&mut self, assignment: &Assignment, work_id: String) {
        self.pupil = Some(OpenPupil { assignment_id: assignment.id.clone(), work_id });
        self.exercise = None;
    }
}
