//! Opening a room, and a teacher's return to one.

use super::{ClassSeat, Room, RoomRole, Subject};
use crate::{
    protocol::Code,
    session::{Dialog, Reduce, Route, Session, TeachPage},
};

/// After this long, a teacher is no longer offered the way back to a room.
const RETURN_MINUTES: u32 = 24 * 60;

/// Opens a new room for `subject`, or with a `code` goes back to the teacher's earlier one.
#[derive(Clone, Debug)]
pub(crate) struct OpenRoom {
    pub subject: Subject,
    pub code: Option<Code>,
}

impl Reduce for OpenRoom {
    fn reduce(&self, session: &mut Session) {
        // A second tap must not open a second room.
        if session.room().is_some() {
            return;
        }
        let room = match self.code {
            Some(code) => Room { code, role: RoomRole::Host },
            None => {
                let code = Code::from_entropy(session.storage.device().entropy());
                session.add_membership(code, self.subject.clone(), None)
            }
        };
        session.live.refusal = None;
        match &self.subject {
            Subject::Friend(_) => return session.save_game(),
            Subject::Lesson(_) if matches!(session.route, Route::Lesson { .. }) => {
                session.dialog = None
            }
            Subject::Lesson(lesson) => session.present(lesson.step(0)),
            Subject::Assignment(assignment) => {
                session.navigate(Route::Teach(TeachPage::Grades(Some(assignment.clone()))));
            }
        }
        session.live.class = Some(ClassSeat { room, pupil: None });
        // The first slide of a lesson shows the code itself.
        if self.code.is_none() && session.route.lesson_step().is_none_or(|step| step.index > 0) {
            session.dialog = Some(Dialog::Room);
        }
    }
}

impl Session {
    /// The last room that the teacher has opened for `subject` in the past day, and has not closed.
    pub fn room_to_return_to(&self, subject: &Subject) -> Option<Code> {
        let hosted = self.storage.rooms().into_iter().filter(|room| room.role == RoomRole::Host);
        let (room, membership) = hosted
            .filter_map(|room| Some((room, self.membership(room)?)))
            .filter(|(_, membership)| membership.subject == *subject)
            .max_by_key(|(_, membership)| membership.joined_at)?;
        (self.minutes_now().saturating_sub(membership.joined_at) < RETURN_MINUTES)
            .then_some(room.code)
    }
}
