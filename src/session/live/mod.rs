//! Live rooms: a game with a friend, a lesson or an assignment, shared through the optional server.
//!
//! The session does no networking. [`Session::room_request`] says what to send, and the page passes
//! each answer back as [`LiveAction::Receive`]. A device sends the same text that a link would carry,
//! and reads what arrives as it reads a link.

mod action;
mod friend;
mod joining;
mod lesson;
mod membership;
mod opening;
mod request;

use std::{collections::BTreeMap, rc::Rc};

pub(crate) use action::LiveAction;
pub(crate) use joining::read_code;
pub(crate) use lesson::{LessonPupil, Tally, Vote};
pub(crate) use membership::Subject;
pub(crate) use opening::{LeaveRoom, OpenRoom};
use serde::{Deserialize, Serialize};

use super::{Route, Session, TeachPage};
use crate::{
    play::link::Name,
    protocol::{Code, Identity, Refusal},
};

/// The room that a tab is in, and as whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub code: Code,
    pub role: RoomRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RoomRole {
    /// The friend who invited, or the teacher.
    Host,
    Guest,
}

/// The value of `data-live`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Presence {
    Waiting,
    Connected,
    Offline,
}

#[derive(Clone, Default)]
pub(crate) struct Live {
    /// The class's room. The browser's history keeps it. A friend's room goes with the game instead.
    pub(super) class: Option<ClassSeat>,
    /// The room that `status` is about.
    room: Option<Room>,
    pub status: RoomStatus,
    /// Why this tab was turned away from a room, until that is dismissed.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ClassSeat {
    room: Room,
    /// In a lesson, the id of the pupil at this tab. In an assignment, the open work says who that is.
    pupil: Option<String>,
}

/// What the server has said about the room.
#[derive(Clone, Default)]
pub(crate) struct RoomStatus {
    has_answer: bool,
    pub failure: Option<Failure>,
    /// The friend, the teacher or the pupils.
    pub others: Rc<BTreeMap<Identity, Person>>,
    /// The number of the game that the friend is at.
    friends_round: Option<u32>,
    /// Whether the friend's copy of the game contradicts this device's.
    pub is_disputed: bool,
    /// On a pupil's device: whether the teacher is showing the tally or the answer.
    pub is_vote_over: bool,
}

/// Why a request failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Unreachable,
    Refused(Refusal),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub name: Name,
    pub is_present: bool,
    /// A pupil's answers, by the index of the slide.
    votes: BTreeMap<usize, Vote>,
}

impl Session {
    pub fn room(&self) -> Option<Room> {
        self.live.room
    }

    pub fn presence(&self) -> Option<Presence> {
        let RoomStatus { failure, others, .. } = &self.live.status;
        self.room().map(|_| match failure {
            Some(_) => Presence::Offline,
            None if others.values().any(|person| person.is_present) => Presence::Connected,
            None => Presence::Waiting,
        })
    }

    /// Whether this game is a rematch that the friend has yet to agree to.
    pub fn awaits_acceptance(&self) -> bool {
        self.friends_round().is_some_and(|(own, theirs)| theirs < own)
            && self.game.moves().is_empty()
    }

    /// Whether the friend has gone on to a rematch.
    pub fn friend_is_ahead(&self) -> bool {
        self.friends_round().is_some_and(|(own, theirs)| theirs > own)
    }

    /// The number of this device's game and of the friend's, while the server can tell.
    fn friends_round(&self) -> Option<(u32, u32)> {
        let theirs =
            self.live.status.friends_round.filter(|_| self.live.status.failure.is_none())?;
        Some((self.game.round()?.number, theirs))
    }

    pub fn may_invite(&self) -> bool {
        self.room().is_none() && self.game.is_ongoing_with_friend() && !self.may_be_on_wrong_side()
    }

    /// Whether the teacher decides which step of the lesson this tab shows.
    pub fn follows_teacher(&self) -> bool {
        self.route.is_pupil_lesson() && self.room().is_some()
    }

    /// Works out which room the tab is in. It leaves a class's room when it leaves that room's view.
    pub(super) fn reconcile_room(&mut self) {
        let role_of_view = match self.route {
            Route::Lesson { .. } | Route::Teach(TeachPage::Grades(_)) => Some(RoomRole::Host),
            Route::PupilLesson(_) | Route::Assignment { .. } => Some(RoomRole::Guest),
            _ => None,
        };
        let class = self.live.class.take();
        self.live.class =
            class.filter(|it| Some(it.room.role) == role_of_view && self.storage.has_room(it.room));
        let room = match (&self.live.class, &self.route) {
            (Some(class), _) => Some(class.room),
            (None, Route::Play { .. }) => {
                self.game.round().and_then(|it| self.storage.room_of_series(&it.series))
            }
            _ => None,
        };
        if std::mem::replace(&mut self.live.room, room) != room {
            self.live.status = RoomStatus::default();
        }
    }

    /// Returns to a history entry's room. An entry from before a teacher opened theirs does not take them out of it.
    pub(super) fn restore_class_seat(&mut self, from_history: Option<ClassSeat>, left: &Route) {
        let lesson = |route: &Route| route.lesson_step().map(|step| step.lesson);
        let stays = |seat: &ClassSeat| {
            seat.room.role == RoomRole::Host && lesson(left) == lesson(&self.route)
        };
        self.live.class = from_history.or(self.live.class.take().filter(stays));
        self.live.refusal = None;
    }

    /// A link with a room's code leads to the page that joins it. A teacher's own address leads back to their view.
    pub(super) fn open_room_link(&mut self, code: Code, is_teachers_view: bool) -> Option<Route> {
        let room = Room { code, role: RoomRole::Host };
        if is_teachers_view && self.storage.has_room(room) {
            self.live.class = Some(ClassSeat { room, pupil: None });
            return None;
        }
        Some(Route::Join(Some(code)))
    }
}
