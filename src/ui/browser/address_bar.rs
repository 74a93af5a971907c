//! Keeping the address bar in step with the game.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::{AFTER_PAINT_MS, now, window};

// Safari refuses more than 100 writes in 10 s. This many are made at once, so that a reload
// straight after a move loses nothing; the rest of a burst is spaced out.
const PROMPT_WRITES: u32 = 40;
const WINDOW_MS: f64 = 10_000.0;
const SPACING_MS: u32 = 300;

/// The query and the fragment.
pub(crate) fn read() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The address of the page itself, without query or fragment.
pub(crate) fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

#[derive(Default)]
pub(crate) struct AddressBar(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    wanted: Option<String>,
    wanted_entry: u32,
    written_entry: u32,
    window_start: f64,
    writes_in_window: u32,
    timer: Option<Timeout>,
}

impl AddressBar {
    /// Shows `fragment`, as a new entry in the history if `entry` has changed.
    /// `None` leaves the address alone.
    pub fn show(&self, fragment: Option<String>, entry: u32, after_paint: bool) {
        let mut state = self.0.borrow_mut();
        if entry != state.wanted_entry {
            // The game that is being left must be complete in its own entry.
            state.write();
        }
        (state.wanted, state.wanted_entry) = (fragment, entry);
        if now() - state.window_start > WINDOW_MS {
            (state.window_start, state.writes_in_window) = (now(), 0);
        }
        let is_prompt = state.writes_in_window < PROMPT_WRITES;
        if is_prompt && !after_paint {
            state.write();
        }
        if state.wanted.is_some() && state.timer.is_none() {
            state.timer = Some(Self::write_later(
                &self.0,
                if is_prompt { AFTER_PAINT_MS } else { SPACING_MS },
            ));
        }
    }

    /// Drops a write that is still waiting, because the user has gone to another entry.
    pub fn abandon(&self) {
        let mut state = self.0.borrow_mut();
        (state.wanted, state.written_entry) = (None, state.wanted_entry);
    }

    pub fn flush(&self) {
        self.0.borrow_mut().write();
    }

    fn write_later(state: &Rc<RefCell<State>>, delay_ms: u32) -> Timeout {
        let state = Rc::downgrade(state);
        Timeout::new(delay_ms, move || {
            let Some(shared) = state.upgrade() else { return };
            let mut state = shared.borrow_mut();
            state.write();
            state.timer = state.wanted.is_some().then(|| Self::write_later(&shared, SPACING_MS));
        })
    }
}

impl State {
    fn write(&mut self) {
        let (Some(fragment), Ok(history)) = (&self.wanted, window().history()) else { return };
        let fragment = ["#", fragment].concat();
        // The query is dropped: its keys would otherwise fill in for those left at their defaults.
        let address = site() + &fragment;
        if read() != fragment {
            self.writes_in_window += 1;
            let _ = if self.wanted_entry == self.written_entry {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&address))
            } else {
                history.push_state_with_url(&JsValue::NULL, "", Some(&address))
            };
        }
        // Browsers refuse by throwing or in silence, so look at the result.
        if read() == fragment {
            (self.wanted, self.written_entry) = (None, self.wanted_entry);
        }
    }
}
