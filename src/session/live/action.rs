//! The actions in a room, and what an answer from the server does.

use std::rc::Rc;

use super::{Failure, Person, RoomRole, Subject, Vote};
use crate::{
    play::{
        link::{Fields, Name},
        teaching::{Assignment, HandIn},
    },
    protocol::{Code, Identity, Refusal, RoomUpdate, Slot},
    session::{Route, Session, reduced_by},
};

#[derive(Clone, Debug)]
pub(crate) enum LiveAction {
    /// The server's answer to [`Session::room_request`].
    Receive(Code, Result<RoomUpdate, Failure>),
    /// Goes to the page that joins this room, and forgets an earlier refusal.
    Join(Code),
    /// On that page, goes on to the room's view if the device has been there before.
    EnterKnownRoom,
    JoinLessonAsNew(Name),
    /// Joins as the pupil with this id, who has joined on this device before.
    JoinLesson(String),
    Vote(Vote),
    ShowTally(bool),
    Remove(Identity),
    Lock(bool),
    Close,
    DismissRefusal,
}

impl Failure {
    /// The refusal, if sending the same request again would only get it again.
    pub fn final_refusal(self) -> Option<Refusal> {
        match self {
            Self::Unreachable | Self::Refused(Refusal::Busy | Refusal::TooFast) => None,
            Self::Refused(refusal) => Some(refusal),
        }
    }
}

reduced_by!(LiveAction, reduce_live);

impl Session {
    fn reduce_live(&mut self, action: LiveAction) {
        match action {
            LiveAction::Receive(code, _)
                if self.room_request().is_none_or(|(own, _)| own != code) => {}
            LiveAction::Receive(code, answer) => self.receive_answer(code, answer),
            LiveAction::Join(code) => {
                (self.live.refusal, self.live.status.failure) = (None, None);
                self.navigate(Route::Join(Some(code)));
            }
            LiveAction::EnterKnownRoom => self.enter_known_room(),
            LiveAction::JoinLessonAsNew(name) => self.join_lesson_as_new(name),
            LiveAction::JoinLesson(id) => self.join_lesson(id),
            LiveAction::Vote(vote) => self.vote(vote),
            LiveAction::ShowTally(is_shown) => self.show_tally(is_shown),
            LiveAction::Remove(id) => {
                if Rc::make_mut(&mut self.live.status.others).remove(&id).is_some() {
                    self.change_membership(|it| it.admission.removed.push(id));
                }
            }
            LiveAction::Lock(_) if !self.knows_pupils() => {}
            LiveAction::Lock(is_locked) => {
                let only = is_locked.then(|| self.live.status.others.keys().cloned().collect());
                self.change_membership(|it| it.admission.only = only);
            }
            LiveAction::Close => {
                self.change_membership(|it| it.admission.is_closed = true);
                self.dialog = None;
            }
            LiveAction::DismissRefusal => self.live.refusal = None,
        }
    }

    /// Whether the server has said who is in the room. Locking it any sooner would shut them out.
    pub fn knows_pupils(&self) -> bool {
        self.live.status.has_answer && self.live.status.failure.is_none()
    }

    pub fn is_room_locked(&self) -> bool {
        self.current_membership().is_some_and(|(_, it)| it.admission.only.is_some())
    }

    pub fn room_subject(&self) -> Option<Subject> {
        Some(self.current_membership()?.1.subject)
    }

    fn receive_answer(&mut self, code: Code, answer: Result<RoomUpdate, Failure>) {
        self.live.status.failure = answer.as_ref().err().copied();
        self.live.status.has_answer |= answer.is_ok();
        let is_settled = self.live.status.failure.is_none_or(|it| it.final_refusal().is_some());
        let closing =
            self.current_membership().filter(|(_, it)| it.admission.is_closed && is_settled);
        match answer {
            Ok(update) if self.room().is_some() => self.receive_update(update),
            Ok(RoomUpdate { slots, .. }) => match (self.place_to_join(), slots.first()) {
                (Some((_, Subject::Friend(series))), Some(host)) => {
                    self.open_hosts_game(&series, host)
                }
                (Some(_), _) => {}
                (None, host) => self.become_guest(code, host),
            },
            Err(failure) => {
                failure.final_refusal().into_iter().for_each(|refusal| self.handle_refusal(refusal))
            }
        }
        // The answer to the closing request has the last of the pupils' work.
        if let Some((room, _)) = closing {
            self.storage.remove_room(room);
            self.live.refusal = None;
        }
    }

    /// Leaves the room. The game, the lesson or the work stays, to go on with alone or by link.
    fn handle_refusal(&mut self, refusal: Refusal) {
        let joining = || self.place_to_join().map(|(room, _)| room);
        // A locked room, or a removal, may leave another pupil at this device in the room.
        let is_only_for_this_pupil =
            self.live.class.is_some() && !matches!(refusal, Refusal::Closed | Refusal::Taken);
        if let Some(room) = self.room().or_else(joining).filter(|_| !is_only_for_this_pupil) {
            self.storage.remove_room(room);
        }
        (self.live.class, self.live.status.failure) = (None, None);
        self.live.refusal = Some(refusal);
    }

    fn receive_update(&mut self, RoomUpdate { is_whole, slots, .. }: RoomUpdate) {
        let Some((room, membership)) = self.current_membership() else { return };
        // After a restart, those who have not come back yet are only away.
        if is_whole {
            Rc::make_mut(&mut self.live.status.others)
                .values_mut()
                .for_each(|it| it.is_present = false);
        }
        if let Route::Lesson { step, .. } = self.route
            && step.index != membership.slide
        {
            self.change_membership(|it| it.slide = step.index);
        }
        let mut admission = membership.admission;
        for slot in slots {
            let is_expected = match (&membership.host, &admission.only) {
                (Some(host), _) => slot.id == *host,
                (None, only) => only.as_ref().is_none_or(|only| only.contains(&slot.id)),
            };
            if !is_expected || admission.removed.contains(&slot.id) {
                continue;
            }
            let person = match (&membership.subject, room.role) {
                (Subject::Friend(series), role) => {
                    // The first guest is the friend, and from now on the seat is kept for them.
                    if role == RoomRole::Host && admission.only.is_none() {
                        admission.only = Some(vec![slot.id.clone()]);
                        self.change_membership(|it| it.admission = admission.clone());
                    }
                    self.receive_friend(series, &slot);
                    Some(Person::default())
                }
                (&Subject::Lesson(lesson), RoomRole::Guest) => {
                    self.follow_teacher(lesson, &slot.state);
                    Some(Person::default())
                }
                (&Subject::Lesson(lesson), RoomRole::Host) => self.receive_votes(lesson, &slot),
                (Subject::Assignment(_), RoomRole::Guest) => Some(Person::default()),
                (Subject::Assignment(assignment), RoomRole::Host) => {
                    self.receive_work(assignment, &slot)
                }
            };
            if let Some(person) = person {
                let others = Rc::make_mut(&mut self.live.status.others);
                others.insert(slot.id, Person { is_present: slot.is_present, ..person });
            }
        }
    }

    /// Stores a pupil's work as a hand-in, in place of what they sent before.
    fn receive_work(&mut self, assignment: &Assignment, slot: &Slot) -> Option<Person> {
        let hand_in = HandIn::from_fields(&Fields::read(&slot.state).ok()?)?;
        let work =
            hand_in.work(assignment).filter(|_| hand_in.assignment == assignment.to_string())?;
        self.storage.set_live_hand_in(&slot.id, &hand_in);
        Some(Person { name: work.name, ..Person::default() })
    }
}
