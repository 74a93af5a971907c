//! The way from a room's code to a seat in it.

use super::{ClassSeat, Room, RoomRole, Subject};
use crate::{
    games::notation::fold,
    play::link::Fields,
    protocol::{Code, Refusal, Slot},
    session::{Route, Session},
};

/// Reads a code as people type it or paste it, which may be as a whole invitation.
pub(crate) fn read_code(text: &str) -> Option<Code> {
    let text = fold(text);
    let from_link = text
        .split_once("room=")
        .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_alphanumeric()).next());
    Code::parse(&from_link.unwrap_or(&text).replace(|c: char| !c.is_alphanumeric(), ""))
}

impl Session {
    /// The code that the tab is trying to join, unless it has been refused.
    pub(super) fn code_to_join(&self) -> Option<Code> {
        let Route::Join(code) = self.route else { return None };
        code.filter(|_| self.live.refusal.is_none())
    }

    /// This device's place in the room that it is joining. Whoever invited a friend has their own
    /// seat. A teacher joins as a pupil, to see what the class sees.
    pub(super) fn place_to_join(&self) -> Option<(Room, Subject)> {
        let code = self.code_to_join()?;
        let place =
            |role| Some((Room { code, role }, self.membership(Room { code, role })?.subject));
        let as_host =
            place(RoomRole::Host).filter(|(_, subject)| matches!(subject, Subject::Friend(_)));
        as_host.or_else(|| place(RoomRole::Guest))
    }

    /// Whether the tab has reached a lesson's room, and so must ask who is joining.
    pub fn lesson_to_join(&self) -> Option<Room> {
        self.place_to_join()
            .filter(|(_, subject)| matches!(subject, Subject::Lesson(_)))
            .map(|(room, _)| room)
    }

    /// Learns what the room is for from the host's slot, and becomes a guest.
    pub(super) fn become_guest(&mut self, code: Code, host: Option<&Slot>) {
        // Another tab may just have joined, and its token must not be replaced.
        self.storage.refresh_room(Room { code, role: RoomRole::Guest });
        let subject = host.and_then(|host| Subject::read(&Fields::read(&host.state).ok()?));
        match host.zip(subject) {
            _ if self.place_to_join().is_some() => {}
            Some((host, subject)) => {
                // A friend may invite again in a new room, which then replaces the old one.
                if let Subject::Friend(series) = &subject {
                    self.storage
                        .room_of_series(series)
                        .into_iter()
                        .for_each(|old| self.storage.remove_room(old));
                }
                self.add_membership(code, subject, Some(host.id.clone()));
            }
            None => self.live.refusal = Some(Refusal::Malformed),
        }
        self.enter_known_room();
    }

    /// Goes to the view of a room that the device knows. That needs no server.
    pub(super) fn enter_known_room(&mut self) {
        match self.place_to_join() {
            Some((room, Subject::Friend(series))) => {
                let games = self.storage.games_of_series(&series).into_iter();
                let latest = games
                    .max_by_key(|(meta, game)| (game.round().map(|it| it.number), meta.saved_at));
                match latest {
                    Some((meta, _)) if self.resume(meta.id) => self.show_game(),
                    // A guest gets the game from the host's slot, once the server has given them the seat.
                    _ if room.role == RoomRole::Guest => {}
                    _ => self.live.refusal = Some(Refusal::NoRoom),
                }
            }
            Some((room, Subject::Assignment(assignment))) => {
                self.navigate(Route::assignment(&assignment, None));
                self.live.class = Some(ClassSeat { room, pupil: None });
            }
            Some((_, Subject::Lesson(_))) | None => {}
        }
    }
}
