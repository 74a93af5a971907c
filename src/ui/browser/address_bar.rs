//! Keeping the address bar and the browser's history in step with the session.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;

use super::{is_framed, now, window};
use crate::session::{HistoryEntry, HistoryState};

// Safari refuses more than 100 history writes in 10 s. This many are made at once, and later ones
// are throttled.
const IMMEDIATE_WRITES: u32 = 40;
const WINDOW_MS: f64 = 10_000.0;
const SPACING_MS: u32 = 300;

/// The query and the fragment.
pub(crate) fn read() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The state of the current history entry, if this page made the entry.
pub(crate) fn state() -> Option<HistoryState> {
    serde_wasm_bindgen::from_value(window().history().ok()?.state().ok()?).ok()
}

pub(crate) fn back() {
    let _ = window().history().and_then(|history| history.back());
}

/// The address of the page itself, without query or fragment.
pub(crate) fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// Who can open a link to this copy of the site.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    Anyone,
    ThisComputer,
    /// The page was opened from a file.
    Nobody,
}

pub(crate) fn reach() -> Reach {
    let host = window().location().hostname().unwrap_or_default();
    let is_loopback = ["localhost", "[::1]", "0.0.0.0"].contains(&&*host)
        || host.ends_with(".localhost")
        || host.starts_with("127.");
    match site().starts_with("http") {
        false => Reach::Nobody,
        true if is_loopback => Reach::ThisComputer,
        true => Reach::Anyone,
    }
}

/// The full link to share. If the page was opened from a file, it is only the fragment.
pub(crate) fn whole_link(fragment: &str) -> String {
    // A chat app may attach the words after a link to its last value, and `v` ignores them.
    match reach() {
        Reach::Nobody => format!("{fragment}&v=1"),
        _ => format!("{}#{fragment}&v=1", site()),
    }
}

#[derive(Default)]
pub(crate) struct AddressBar(Rc<RefCell<Writes>>);

#[derive(Default)]
struct Writes {
    waiting: Option<HistoryEntry>,
    /// The number of the entry that the browser is at.
    number: u32,
    window_start: f64,
    writes_in_window: u32,
    timer: Option<Timeout>,
}

impl AddressBar {
    /// Replaces the current history entry if `entry` has its number, and otherwise pushes a new
    /// one.
    pub fn update(&self, entry: HistoryEntry) {
        let mut writes = self.0.borrow_mut();
        let is_new = entry.state.number != writes.number;
        if is_new
            && writes
                .waiting
                .as_ref()
                .is_some_and(|waiting| waiting.state.number != entry.state.number)
        {
            // The entry that is being left gets its pending write first.
            writes.write();
        }
        let can_wait = entry.can_wait;
        writes.waiting = Some(entry);
        if now() - writes.window_start > WINDOW_MS {
            writes.window_start = now();
            writes.writes_in_window = 0;
        }
        // A history write is slow, so it waits until after the render if nothing could be lost.
        let is_immediate = writes.writes_in_window < IMMEDIATE_WRITES;
        if is_new || (is_immediate && !can_wait) {
            writes.write();
        }
        if writes.waiting.is_some() && writes.timer.is_none() {
            writes.timer =
                Some(Self::write_later(&self.0, if is_immediate { 0 } else { SPACING_MS }));
        }
    }

    /// Replaces the entry that the browser has just arrived at, in place of any pending write.
    pub fn replace(&self, entry: HistoryEntry) {
        self.0.borrow_mut().number = entry.state.number;
        self.update(entry);
    }

    pub fn flush(&self) {
        self.0.borrow_mut().write();
    }

    fn write_later(writes: &Rc<RefCell<Writes>>, delay_ms: u32) -> Timeout {
        let writes = Rc::downgrade(writes);
        Timeout::new(delay_ms, move || {
            let Some(shared) = writes.upgrade() else { return };
            let mut writes = shared.borrow_mut();
            writes.write();
            writes.timer = writes.waiting.is_some().then(|| Self::write_later(&shared, SPACING_MS));
        })
    }
}

impl Writes {
    fn write(&mut self) {
        let Some(entry) = self.waiting.take() else { return };
        let (Some(fragment), Ok(history)) = (&entry.fragment, window().history()) else { return };
        let fragment = ["#", fragment].concat();
        let is_shown = || read() == fragment && state().as_ref() == Some(&entry.state);
        if !is_shown() {
            self.writes_in_window += 1;
            // The query is dropped, or its keys would override the defaults that the fragment
            // leaves out.
            let address = site() + &fragment;
            // A game's id needs all 64 bits, which a JavaScript number does not have.
            let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
            let state = entry.state.serialize(&serializer).unwrap_or_default();
            // In a frame, new entries would get in the way of the outer page's Back button.
            let _ = if entry.state.number == self.number || is_framed() {
                history.replace_state_with_url(&state, "", Some(&address))
            } else {
                history.push_state_with_url(&state, "", Some(&address))
            };
        }
        // A browser may refuse a write without throwing, so this checks the result.
        if is_shown() {
            self.number = entry.state.number;
        } else {
            self.waiting = Some(entry);
        }
    }
}
