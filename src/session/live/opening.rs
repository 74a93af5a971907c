//! Opening a room, returning to one, and leaving one.

use std::cmp::Reverse;

use super::{ClassSeat, Room, RoomRole, Subject, membership::Membership};
use crate::{
    protocol::Code,
    session::{Dialog, Reduce, Route, Session, TeachPage},
};

/// After this long, a lesson's room is over. An assignment's may hold work for as long as pupils come to it.
const LESSON_MINUTES: u32 = 24 * 60;
/// After this long, opening a finished game no longer connects to its room.
const FRIEND_MINUTES: u32 = 7 * 24 * 60;
const MOST_OFFERED: usize = 3;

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
            Subject::Lesson(_) if self.code.is_none() && session.route.lesson_step().is_some() => {
                session.dialog = None
            }
            Subject::Lesson(lesson) => {
                let reached = session.membership(room).map_or(0, |it| it.slide);
                session.present(lesson.step(reached.min(lesson.slides().len() - 1)));
            }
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

/// A friend gives up their seat, and can go on by link. A pupil only takes this tab out of the room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LeaveRoom;

impl Reduce for LeaveRoom {
    fn reduce(&self, session: &mut Session) {
        if let (None, Some(room)) = (session.live.class.take(), session.room()) {
            session.storage.remove_room(room);
        }
        session.dialog = None;
    }
}

impl Session {
    /// The latest rooms that the teacher has opened for `subject`, and has not closed.
    pub fn rooms_to_return_to(&self, subject: &Subject) -> Vec<Code> {
        let hosted = self.storage.rooms().into_iter().filter(|room| room.role == RoomRole::Host);
        let mut rooms: Vec<_> =
            hosted.filter_map(|room| Some((room, self.membership(room)?))).collect();
        rooms.retain(|(_, it)| it.subject == *subject && !self.is_past_lesson(it));
        rooms.sort_by_key(|(_, it)| Reverse(it.joined_at));
        rooms.iter().take(MOST_OFFERED).map(|(room, _)| room.code).collect()
    }

    /// Whether the tab's room is that of a game which ended long ago.
    pub fn is_room_outdated(&self) -> bool {
        self.current_membership().is_some_and(|(_, it)| {
            matches!(it.subject, Subject::Friend(_))
                && self.game.reaches_the_end()
                && self.age_of(&it) > FRIEND_MINUTES
        })
    }

    /// Drops the rooms of past lessons, and with them the names of the pupils who used this device.
    pub(super) fn forget_past_lessons(&mut self) {
        for room in self.storage.rooms() {
            if self.membership(room).is_some_and(|it| self.is_past_lesson(&it)) {
                self.storage.remove_room(room);
            }
        }
    }

    fn is_past_lesson(&self, membership: &Membership) -> bool {
        matches!(membership.subject, Subject::Lesson(_)) && self.age_of(membership) > LESSON_MINUTES
    }

    fn age_of(&self, membership: &Membership) -> u32 {
        self.minutes_now().saturating_sub(membership.joined_at)
    }
}
