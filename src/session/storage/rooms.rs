//! The rooms that the device has been in. `session/live` reads and writes their text.

use std::rc::Rc;

use super::{Storage, key::Key};
use crate::{
    play::{Seed, link::Writer},
    protocol::Code,
    session::{Room, RoomRole},
};

impl Storage {
    pub fn room(&self, room: Room) -> Option<Rc<str>> {
        self.get(&room_key(room))
    }

    pub fn has_room(&self, room: Room) -> bool {
        self.room(room).is_some()
    }

    pub fn rooms(&self) -> Vec<Room> {
        self.room_items().iter().filter_map(|(name, _)| parse_room(name)).collect()
    }

    /// The room in which two friends play this series of games.
    pub fn room_of_series(&self, series: &Seed) -> Option<Room> {
        let mut last_key = Writer::default();
        last_key.add("match", series);
        let last_key = last_key.finish();
        self.room_items()
            .iter()
            .find(|(_, text)| text.ends_with(&last_key))
            .and_then(|(name, _)| parse_room(name))
    }

    pub fn refresh_room(&mut self, room: Room) {
        self.refresh(&room_key(room));
    }

    pub fn set_room(&mut self, room: Room, text: &str) {
        self.set(&room_key(room), Some(text));
    }

    /// A guest's room takes the names and the votes of this device's pupils with it.
    pub fn remove_room(&mut self, room: Room) {
        self.set(&room_key(room), None);
        if room.role == RoomRole::Guest {
            for (id, _) in self.room_pupils(room.code) {
                self.set(&pupil_key(room.code, &id), None);
            }
        }
    }

    pub fn room_pupil(&self, code: Code, id: &str) -> Option<Rc<str>> {
        self.get(&pupil_key(code, id))
    }

    /// The id and the text of each pupil who has joined this lesson's room on the device.
    pub fn room_pupils(&self, code: Code) -> Vec<(String, Rc<str>)> {
        let prefix = format!("{code}-pupil-");
        let pupil =
            |(name, text): (String, Rc<str>)| Some((name.strip_prefix(&prefix)?.into(), text));
        self.room_items().into_iter().filter_map(pupil).collect()
    }

    pub fn set_room_pupil(&mut self, code: Code, id: &str, text: &str) {
        self.set(&pupil_key(code, id), Some(text));
    }

    /// These keys sort after all others, so this does not go through the saved games.
    fn room_items(&self) -> Vec<(String, Rc<str>)> {
        let item = |(key, text): (&Key, &Rc<str>)| match key {
            Key::Room(name) => Some((name.clone(), text.clone())),
            _ => None,
        };
        self.items().iter().rev().map_while(item).collect()
    }
}

fn room_key(Room { code, role }: Room) -> Key {
    Key::Room(format!("{code}-{}", if role == RoomRole::Host { "host" } else { "guest" }))
}

fn parse_room(name: &str) -> Option<Room> {
    let (code, role) = match name.split_once('-')? {
        (code, "host") => (code, RoomRole::Host),
        (code, "guest") => (code, RoomRole::Guest),
        _ => return None,
    };
    Some(Room { code: Code::parse(code)?, role })
}

fn pupil_key(code: Code, id: &str) -> Key {
    Key::Room(format!("{code}-pupil-{id}"))
}
