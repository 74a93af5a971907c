//! One room: who may be in it, who may read what, and who is present.

use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::protocol::{Admission, Identity, MOST_SEATS, Order, Refusal, RoomUpdate, Slot};

/// A device counts as present for this long after its last request, which covers the gap before its next.
const PRESENCE_GRACE: Duration = Duration::from_secs(4);
/// What is charged for a room or a slot besides its text. It is more than they take.
pub(super) const OVERHEAD_BYTES: usize = 1024;
const IDENTITY_BYTES: usize = size_of::<Identity>() + Identity::DIGITS;

pub(super) struct Room {
    pub host: Identity,
    /// `None` while the host has not come back to a room that a guest has rebuilt.
    admission: Option<Admission>,
    /// In the order of arrival, the host's among them.
    slots: Vec<StoredSlot>,
    /// The versions start at random, so that a cursor from before a restart is not taken for one of them.
    first_version: u64,
    version: u64,
    pub last_used: Instant,
    wake_host: watch::Sender<()>,
    wake_guests: watch::Sender<()>,
}

struct StoredSlot {
    shown: Slot,
    order: Order,
    /// The room's version when this slot last changed.
    version: u64,
    open_requests: usize,
    last_seen: Instant,
}

impl Room {
    pub fn new(host: Identity, first_version: u64, now: Instant) -> Self {
        Self {
            host,
            admission: None,
            slots: Vec::new(),
            first_version,
            version: first_version,
            last_used: now,
            wake_host: watch::Sender::new(()),
            wake_guests: watch::Sender::new(()),
        }
    }

    /// What the room counts for against the limit on memory.
    pub fn bytes(&self) -> usize {
        let slots = self.slots.iter().map(|slot| slot_bytes(&slot.shown.state));
        OVERHEAD_BYTES + self.admission.as_ref().map_or(0, admission_bytes) + slots.sum::<usize>()
    }

    /// How many bytes a write would add.
    pub fn growth(&self, id: &Identity, state: &str, admission: Option<&Admission>) -> usize {
        let old_slot = self.slot(id).map_or(0, |slot| slot_bytes(&slot.shown.state));
        let old_rules = admission.and(self.admission.as_ref()).map_or(0, admission_bytes);
        let new = slot_bytes(state) + admission.map_or(0, admission_bytes);
        new.saturating_sub(old_slot + old_rules)
    }

    pub fn has_seen_host(&self) -> bool {
        self.admission.is_some()
    }

    pub fn is_closed(&self) -> bool {
        self.admission.as_ref().is_some_and(|admission| admission.is_closed)
    }

    /// Whether a device with this cursor is up to date with its own slot, so that it has nothing to write.
    pub fn is_up_to_date(&self, id: &Identity, cursor: u64) -> bool {
        (self.first_version..=self.version).contains(&cursor) && self.slot(id).is_some()
    }

    /// Whether this guest may be in the room, or with `None`, whether a newcomer may.
    pub fn admit(&self, guest: Option<&Identity>) -> Result<(), Refusal> {
        let open = Admission { seats: MOST_SEATS, ..Admission::default() };
        let admission = self.admission.as_ref().unwrap_or(&open);
        let seats = admission.seats.min(MOST_SEATS);
        let is_among = |list: &[Identity]| guest.is_some_and(|guest| list.contains(guest));
        // The seats go to those who came first.
        let guests = self.slots.iter().map(|slot| &slot.shown.id).filter(|&id| *id != self.host);
        let earlier = guests.take_while(|&id| Some(id) != guest).count();
        match &admission.only {
            _ if admission.is_closed => Err(Refusal::Closed),
            _ if is_among(&admission.removed) => Err(Refusal::Removed),
            Some(only) if !is_among(only) && only.len() < seats => Err(Refusal::Locked),
            Some(only) if !is_among(only) => Err(Refusal::Full),
            _ if earlier >= seats => Err(Refusal::Full),
            _ => Ok(()),
        }
    }

    /// Replaces a slot's state, and with a host's `admission`, the rules.
    pub fn write(
        &mut self,
        id: &Identity,
        state: String,
        admission: Option<Admission>,
        order: Order,
        now: Instant,
    ) {
        let index = self.index_of(id).unwrap_or_else(|| {
            let shown = Slot { id: id.clone(), state: String::new(), is_present: false };
            self.slots.push(StoredSlot {
                shown,
                order,
                version: 0,
                open_requests: 0,
                last_seen: now,
            });
            self.slots.len() - 1
        });
        let slot = &mut self.slots[index];
        if slot.order.page == order.page && slot.order.number > order.number {
            return;
        }
        slot.order = order;
        if slot.shown.state != state {
            slot.shown.state = state;
            self.announce(index);
        }
        if admission.is_some() && admission != self.admission {
            self.admission = admission;
            self.evict_refused_guests();
        }
    }

    /// A closed room keeps its slots for the host's last read, and `drop_slots` follows that.
    fn evict_refused_guests(&mut self) {
        let mut index = 0;
        while let Some(StoredSlot { shown: Slot { id, .. }, .. }) = self.slots.get(index) {
            if *id == self.host || matches!(self.admit(Some(id)), Ok(()) | Err(Refusal::Closed)) {
                index += 1;
            } else {
                self.slots.remove(index);
            }
        }
        self.slots.shrink_to_fit();
        self.wake_guests.send_replace(());
    }

    pub fn drop_slots(&mut self) {
        self.slots = Vec::new();
        self.wake_host.send_replace(());
    }

    /// The slots that `reader` may see, or those of them that have changed since `cursor`.
    pub fn read(
        &self,
        reader: Option<&Identity>,
        cursor: Option<u64>,
    ) -> Result<RoomUpdate, Refusal> {
        let is_host = reader == Some(&self.host);
        if !is_host || self.slot(&self.host).is_none() {
            self.admit(reader)?;
        }
        let visible = self.slots.iter().filter(|slot| (slot.shown.id == self.host) != is_host);
        let changed = visible.filter(|slot| cursor.is_none_or(|cursor| slot.version > cursor));
        let slots = changed.map(|slot| slot.shown.clone()).collect();
        Ok(RoomUpdate { cursor: self.version, is_whole: cursor.is_none(), slots })
    }

    /// Notes that a request has begun. The result wakes it whenever there may be something to read.
    pub fn begin_request(&mut self, id: &Identity, now: Instant) -> watch::Receiver<()> {
        self.last_used = now;
        if let Some(index) = self.index_of(id) {
            self.slots[index].open_requests += 1;
            self.set_present(index, true);
        }
        if *id == self.host { self.wake_host.subscribe() } else { self.wake_guests.subscribe() }
    }

    pub fn end_request(&mut self, id: &Identity, now: Instant) {
        if let Some(index) = self.index_of(id) {
            let slot = &mut self.slots[index];
            (slot.open_requests, slot.last_seen) = (slot.open_requests.saturating_sub(1), now);
        }
    }

    /// Marks the devices that have stopped asking as away.
    pub fn update_presence(&mut self, now: Instant) {
        for index in 0..self.slots.len() {
            let slot = &self.slots[index];
            if slot.open_requests > 0 {
                self.last_used = now;
            } else if now.duration_since(slot.last_seen) > PRESENCE_GRACE {
                self.set_present(index, false);
            }
        }
    }

    fn set_present(&mut self, index: usize, is_present: bool) {
        if std::mem::replace(&mut self.slots[index].shown.is_present, is_present) != is_present {
            self.announce(index);
        }
    }

    /// Gives a changed slot the next version, and wakes those who can read it.
    fn announce(&mut self, index: usize) {
        self.version += 1;
        let slot = &mut self.slots[index];
        slot.version = self.version;
        let readers = if slot.shown.id == self.host { &self.wake_guests } else { &self.wake_host };
        readers.send_replace(());
    }

    fn index_of(&self, id: &Identity) -> Option<usize> {
        self.slots.iter().position(|slot| slot.shown.id == *id)
    }

    fn slot(&self, id: &Identity) -> Option<&StoredSlot> {
        Some(&self.slots[self.index_of(id)?])
    }
}

fn slot_bytes(state: &str) -> usize {
    OVERHEAD_BYTES + state.len()
}

fn admission_bytes(admission: &Admission) -> usize {
    IDENTITY_BYTES * (admission.only.as_ref().map_or(0, Vec::len) + admission.removed.len())
}
