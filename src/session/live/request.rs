//! What a tab sends to its room.

use super::{Room, Subject, membership::Membership};
use crate::{
    play::teaching::HandIn,
    protocol::{Code, Member, Role},
    session::{Route, Session},
};

impl Session {
    /// The room to talk to, and as whom. With no member, the tab only asks what the room is for.
    pub fn room_request(&self) -> Option<(Code, Option<Member>)> {
        if self.is_room_outdated() {
            return None;
        }
        if let Some((room, membership)) = self.current_membership() {
            let (pupil_id, state) = self.own_state(room, &membership)?;
            return Some((room.code, Some(member(membership, &pupil_id, state))));
        }
        let code = self.code_to_join()?;
        match self.place_to_join() {
            None => Some((code, None)),
            // The friend asks for the seat first, and has no game to send yet.
            Some((room, Subject::Friend(_))) => {
                Some((code, Some(member(self.membership(room)?, "", String::new()))))
            }
            Some(_) => None,
        }
    }

    /// Whether answers may wait a moment to be read together. Each one has the table of grades marked again.
    pub fn reads_room_in_batches(&self) -> bool {
        self.current_membership().is_some_and(|(_, it)| {
            it.host.is_none() && matches!(it.subject, Subject::Assignment(_))
        })
    }

    /// The id of the pupil, if the tab has one, and the text for its slot. A pupil without a name sends nothing.
    fn own_state(&self, room: Room, membership: &Membership) -> Option<(String, String)> {
        let without_pupil = |state| Some((String::new(), state));
        match (&membership.subject, &membership.host) {
            (Subject::Friend(_), _) => without_pupil(self.link_for_friend(&self.game)),
            (Subject::Lesson(_), None) => without_pupil(self.teachers_state()?),
            (Subject::Assignment(assignment), None) => without_pupil(assignment.link()),
            (Subject::Lesson(_), Some(_)) => {
                let id = self.live.class.as_ref()?.pupil.clone()?;
                let state = self.storage.room_pupil(room.code, &id)?.to_string();
                Some((id, state))
            }
            (Subject::Assignment(assignment), Some(_)) => {
                // Work on another assignment is none of this teacher's business.
                let is_shown = matches!(&self.route, Route::Assignment { assignment: shown, .. } if shown == assignment);
                let work = self.open_work().filter(|work| is_shown && !work.name.is_empty())?;
                Some((work.id.clone(), HandIn::new(assignment, &work).link()))
            }
        }
    }
}

/// Each pupil at a device gets a token, and so a slot, of their own.
fn member(membership: Membership, pupil_id: &str, state: String) -> Member {
    let Membership { token, host, admission, .. } = membership;
    Member { token: token + pupil_id, role: host.map_or(Role::Host(admission), Role::Guest), state }
}
