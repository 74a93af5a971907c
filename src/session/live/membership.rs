//! What a device remembers of a room, so that it can come back after a reload or a restart of the server.

use std::rc::Rc;

use super::{Room, RoomRole};
use crate::{
    play::{
        Keyword, Round, Seed,
        link::{Fields, Writer},
        teaching::Assignment,
    },
    protocol::{Admission, Code, Identity, MOST_SEATS},
    session::{Lesson, Session},
};

/// What a room is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// The games of this series.
    Friend(Seed),
    Lesson(Lesson),
    Assignment(Rc<Assignment>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Membership {
    pub subject: Subject,
    pub token: String,
    /// A guest's host. If the room comes back with another, the server refuses the guest.
    pub host: Option<Identity>,
    /// A host's rules. They are sent with every request, so a restart gives no seat away.
    pub admission: Admission,
    /// The slide that the class has reached.
    pub slide: usize,
    /// The slide whose tally the teacher has revealed.
    pub tally_slide: Option<usize>,
    /// In minutes since 1970.
    pub joined_at: u32,
}

impl Subject {
    /// Reads the subject from a host's slot, or from a stored membership.
    pub(super) fn read(fields: &Fields) -> Option<Self> {
        if let Some(id) = fields.get("match") {
            return Some(Self::Friend(Round::of_id(&Seed::parse(id).ok()??).series));
        }
        match fields.get("assignment") {
            Some(assignment) => Some(Self::Assignment(Assignment::read(assignment).ok()?.into())),
            None => fields.keyword("plan").ok()?.map(Self::Lesson),
        }
    }

    fn seats(&self) -> usize {
        if matches!(self, Self::Friend(_)) { 1 } else { MOST_SEATS }
    }
}

impl Membership {
    fn read(text: &str) -> Option<Self> {
        let fields = Fields::read_any_length(text);
        let number = |key| fields.get(key)?.parse::<u32>().ok();
        let ids = |key| {
            let ids = fields.get(key)?.split(',').filter_map(|id| id.to_owned().try_into().ok());
            Some(ids.collect::<Vec<Identity>>())
        };
        let subject = Subject::read(&fields)?;
        let admission = Admission {
            seats: subject.seats(),
            only: fields.get("locked").map(|_| ids("only").unwrap_or_default()),
            removed: ids("removed").unwrap_or_default(),
            is_closed: fields.get("closed").is_some(),
        };
        Some(Self {
            subject,
            token: fields.get("token")?.into(),
            host: ids("host").and_then(|mut ids| ids.pop()),
            admission,
            slide: number("slide").unwrap_or(0) as usize,
            tally_slide: number("tally").map(|slide| slide as usize),
            joined_at: number("joined")?,
        })
    }

    fn text(&self) -> String {
        let mut link = Writer::default();
        link.add("token", &self.token);
        link.add("joined", &self.joined_at);
        link.optional("host", self.host.as_ref());
        link.optional("locked", self.admission.only.as_ref().map(|_| "yes"));
        link.list("only", self.admission.only.as_deref().unwrap_or_default(), ",");
        link.list("removed", &self.admission.removed, ",");
        link.optional("closed", self.admission.is_closed.then_some("yes"));
        link.optional("slide", (self.slide > 0).then_some(self.slide));
        link.optional("tally", self.tally_slide);
        // This comes last, where `Storage::room_of_series` looks for it.
        match &self.subject {
            Subject::Friend(series) => link.add("match", series),
            Subject::Lesson(lesson) => link.add("plan", &lesson.word()),
            Subject::Assignment(assignment) => link.unescaped("assignment", Some(assignment)),
        }
        link.finish()
    }
}

impl Session {
    pub(super) fn membership(&self, room: Room) -> Option<Membership> {
        Membership::read(&self.storage.room(room)?)
    }

    /// The room that the tab is in, with what the device remembers of it.
    pub(super) fn current_membership(&self) -> Option<(Room, Membership)> {
        let room = self.room()?;
        Some((room, self.membership(room)?))
    }

    /// Stores a new membership. It is the host's, unless it names another `host`.
    pub(super) fn add_membership(
        &mut self,
        code: Code,
        subject: Subject,
        host: Option<Identity>,
    ) -> Room {
        let room =
            Room { code, role: if host.is_some() { RoomRole::Guest } else { RoomRole::Host } };
        self.forget_past_lessons();
        let device = self.storage.device();
        let membership = Membership {
            token: format!("{:016x}{:016x}", device.entropy(), device.entropy()),
            host,
            admission: Admission { seats: subject.seats(), ..Admission::default() },
            subject,
            slide: 0,
            tally_slide: None,
            joined_at: self.minutes_now(),
        };
        self.storage.set_room(room, &membership.text());
        room
    }

    /// Changes the membership of the tab's room, as it is stored now.
    pub(super) fn change_membership(&mut self, change: impl FnOnce(&mut Membership)) {
        self.room().into_iter().for_each(|room| self.storage.refresh_room(room));
        if let Some((room, mut membership)) = self.current_membership() {
            change(&mut membership);
            self.storage.set_room(room, &membership.text());
        }
    }

    pub(super) fn minutes_now(&self) -> u32 {
        (self.storage.device().now() / 60_000) as u32
    }
}
