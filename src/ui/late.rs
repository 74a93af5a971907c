//! What the first move does not need.
//!
//! The app is built twice from one source. Only the whole build sets a flag, so in the opening
//! build the optimiser drops everything that [`is_whole`] guards: every panel, every other view,
//! and every board but that of small Nim. When one is wanted, the opening build asks `static/boot.js` for the
//! whole one, and hands the session over to it.

use std::sync::atomic::{AtomicBool, Ordering};

use web_sys::Event;
use yew::prelude::*;

use super::{
    app::{Ui, UiProps},
    browser,
    panels::Panel,
};
use crate::play::Keyword;

static IS_WHOLE: AtomicBool = AtomicBool::new(false);

const WANTED: &str = "nimsum-wanted";
const TAKEOVER: &str = "nimsum-takeover";
/// The attribute of the app's root in which the opening build leaves its state.
const BATON: &str = "data-baton";

pub(super) fn make_whole() {
    IS_WHOLE.store(true, Ordering::Relaxed);
}

#[inline(always)]
pub(crate) fn is_whole() -> bool {
    IS_WHOLE.load(Ordering::Relaxed)
}

/// What `draw` gives in the whole build, and a request for that build in the opening one.
#[inline(always)]
pub(crate) fn late(ui: &Ui, draw: impl FnOnce() -> Html) -> Html {
    if is_whole() { draw() } else { fetch(ui) }
}

fn fetch(ui: &Ui) -> Html {
    html! { <Fetching ui={ui.clone()} /> }
}

#[component]
fn Fetching(UiProps { ui }: &UiProps) -> Html {
    use_effect_with(ui.clone(), |_| announce(WANTED));
    html! { <p class="fetching" role="status">{ui.lang.loading()}</p> }
}

fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = browser::window().dispatch_event(&event);
    }
}

/// What the opening build passes to the whole one.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Baton {
    pub session: String,
    pub panel: Option<Panel>,
    /// Which of the page's controls had the focus.
    pub focus: Option<u32>,
}

impl Baton {
    /// Gives the state away when the whole build asks for it, for as long as the result is kept.
    pub fn offer(
        state: impl Fn() -> (String, Option<Panel>) + 'static,
    ) -> gloo_events::EventListener {
        browser::listen(TAKEOVER, move |_| {
            let ((session, panel), focus) = (state(), browser::focus_index());
            let baton = [
                focus.map(|index| index.to_string()).unwrap_or_default(),
                panel.map_or("", Panel::word).into(),
                session,
            ];
            if let Some(root) = browser::element(super::ROOT_ID) {
                let _ = root.set_attribute(BATON, &baton.join("\n"));
            }
        })
    }

    /// Runs `stop` when the whole build takes over.
    pub fn on_takeover(stop: impl FnOnce() + 'static) {
        gloo_events::EventListener::once(&browser::window(), TAKEOVER, |_| stop()).forget();
    }

    /// Asks the opening build for its state, if it is running.
    pub fn take() -> Option<Self> {
        announce(TAKEOVER);
        let baton = browser::element(super::ROOT_ID)?.get_attribute(BATON)?;
        let mut lines = baton.splitn(3, '\n');
        Some(Self {
            focus: lines.next()?.parse().ok(),
            panel: Panel::parse(lines.next()?).ok(),
            session: lines.next()?.into(),
        })
    }
}
