//! All the rooms, and the limits on them. The time is passed in, so that tests need not wait.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    net::IpAddr,
    time::{Duration, Instant},
};

use tokio::sync::watch;
use tracing::{info, warn};

use super::{
    options::Limits,
    rates::Rate,
    room::{OVERHEAD_BYTES, Room},
};
use crate::protocol::{Code, Identity, Member, Order, Refusal, Request, Role, RoomUpdate};

/// A host can be sent the whole room in one answer, so this also limits that.
const MOST_ROOM_BYTES: usize = 8 << 20;
/// A shorter token could be guessed from its identity.
const SHORTEST_TOKEN: usize = 20;

pub(crate) struct Rooms {
    rooms: HashMap<Code, Room>,
    limits: Limits,
    /// The sum of [`Room::bytes`].
    bytes: usize,
    open_requests: usize,
    new_rooms: Rate,
    wrong_codes: Rate,
    minute_start: Instant,
    /// How many requests a limit has refused in this minute.
    refused: u32,
}

/// The first answer to a request, and if that has no news, the means to wait for some.
pub(crate) struct Entered {
    pub update: RoomUpdate,
    pub poll: Option<Poll>,
}

/// An open request. It must be given back to [`Rooms::leave`].
pub(crate) struct Poll {
    code: Code,
    id: Identity,
    cursor: u64,
    pub changes: watch::Receiver<()>,
}

impl Rooms {
    pub fn new(limits: Limits, now: Instant) -> Self {
        Self {
            rooms: HashMap::new(),
            limits,
            bytes: 0,
            open_requests: 0,
            new_rooms: Rate::new(limits.new_rooms_per_minute),
            wrong_codes: Rate::new(limits.wrong_codes_per_minute),
            minute_start: now,
            refused: 0,
        }
    }

    pub fn enter(
        &mut self,
        code: Code,
        request: Request,
        client: IpAddr,
        now: Instant,
    ) -> Result<Entered, Refusal> {
        let Request { member, cursor, order } = request;
        let entered = match member {
            None => self.preview(code, client).map(|update| Entered { update, poll: None }),
            Some(member) => self.enter_as(code, member, (cursor, order), client, now),
        };
        self.refused += u32::from(matches!(entered, Err(Refusal::Busy | Refusal::TooFast)));
        entered
    }

    fn preview(&mut self, code: Code, client: IpAddr) -> Result<RoomUpdate, Refusal> {
        // Past the limit a right code is refused too, or guessing could go on.
        self.wrong_codes.check(client)?;
        let Some(room) = self.rooms.get(&code).filter(|room| room.has_seen_host()) else {
            self.wrong_codes.count(client);
            return Err(Refusal::NoRoom);
        };
        room.read(None, None)
    }

    fn enter_as(
        &mut self,
        code: Code,
        Member { token, role, state }: Member,
        (cursor, order): (Option<u64>, Order),
        client: IpAddr,
        now: Instant,
    ) -> Result<Entered, Refusal> {
        let id = Identity::of_token(&token);
        let (host, admission) = match role {
            _ if token.len() < SHORTEST_TOKEN => return Err(Refusal::Malformed),
            Role::Host(admission) => (id.clone(), Some(admission)),
            Role::Guest(host) if host == id => return Err(Refusal::Malformed),
            Role::Guest(host) => (host, None),
        };
        self.open_room(code, host, client, now)?;
        let free_bytes = self.free_bytes();
        let room = self.rooms.get_mut(&code).ok_or(Refusal::NoRoom)?;
        if admission.is_none() || room.is_closed() {
            room.admit(Some(&id))?;
        }
        let cursor = cursor.filter(|&cursor| room.is_up_to_date(&id, cursor));
        let bytes_before = room.bytes();
        let free_bytes = free_bytes.min(MOST_ROOM_BYTES.saturating_sub(bytes_before));
        match cursor {
            Some(_) if self.open_requests >= self.limits.max_requests => return Err(Refusal::Busy),
            Some(_) => {}
            None if room.growth(&id, &state, admission.as_ref()) > free_bytes => {
                return Err(Refusal::Busy);
            }
            None => room.write(&id, state, admission, order, now),
        }
        let changes = room.begin_request(&id, now);
        let update = room.read(Some(&id), cursor);
        if room.is_closed() {
            room.drop_slots();
            info!("a room was closed");
        }
        self.bytes = self.bytes + room.bytes() - bytes_before;
        match (update, cursor) {
            (Ok(update), Some(cursor)) if update.slots.is_empty() => {
                self.open_requests += 1;
                Ok(Entered { update, poll: Some(Poll { code, id, cursor, changes }) })
            }
            (update, _) => {
                room.end_request(&id, now);
                Ok(Entered { update: update?, poll: None })
            }
        }
    }

    /// Makes sure that the room exists, with this host. After a restart, its first device rebuilds it.
    fn open_room(
        &mut self,
        code: Code,
        host: Identity,
        client: IpAddr,
        now: Instant,
    ) -> Result<(), Refusal> {
        let current_host = self.rooms.get(&code).map(|room| &room.host);
        if current_host == Some(&host) {
            return Ok(());
        }
        // A failed try counts too, since it tells that the code is in use.
        self.new_rooms.check(client)?;
        self.new_rooms.count(client);
        if current_host.is_some() {
            return Err(Refusal::Taken);
        }
        if self.rooms.len() >= self.limits.max_rooms || self.free_bytes() < OVERHEAD_BYTES {
            return Err(Refusal::Busy);
        }
        // A cursor must stay below 2^53, which is the largest exact number in JavaScript.
        let room = Room::new(host, RandomState::new().hash_one(code) >> 12, now);
        self.bytes += room.bytes();
        self.rooms.insert(code, room);
        info!(rooms = self.rooms.len(), "a room was opened");
        Ok(())
    }

    fn free_bytes(&self) -> usize {
        (usize::from(self.limits.max_memory) << 20).saturating_sub(self.bytes)
    }

    pub fn read(&self, poll: &Poll) -> Result<RoomUpdate, Refusal> {
        self.rooms.get(&poll.code).ok_or(Refusal::NoRoom)?.read(Some(&poll.id), Some(poll.cursor))
    }

    pub fn leave(&mut self, poll: &Poll, now: Instant) {
        self.open_requests -= 1;
        if let Some(room) = self.rooms.get_mut(&poll.code) {
            room.end_request(&poll.id, now);
        }
    }

    /// Updates who is present, drops the rooms that have expired, and resets the rates each minute.
    pub fn sweep(&mut self, now: Instant) {
        let (lifetime, count) =
            (Duration::from_secs(self.limits.expire_after.into()), self.rooms.len());
        self.rooms.retain(|_, room| {
            room.update_presence(now);
            let is_kept = now.duration_since(room.last_used) <= lifetime;
            self.bytes -= if is_kept { 0 } else { room.bytes() };
            is_kept
        });
        if self.rooms.len() < count {
            info!(expired = count - self.rooms.len(), rooms = self.rooms.len(), "rooms expired");
        }
        if now.duration_since(self.minute_start) >= Duration::from_secs(60) {
            self.minute_start = now;
            self.new_rooms.start_next_minute();
            self.wrong_codes.start_next_minute();
            let refused = std::mem::take(&mut self.refused);
            if refused > 0 {
                warn!(refused, "limits refused some requests in the last minute");
            }
        }
    }
}
