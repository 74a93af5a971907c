//! The hand-over from the opening build to the whole one. They share no memory, so it is by text.

use gloo_events::EventListener;
use yew::prelude::*;

use super::{ROOT_ID, app::Ui, browser, panels::Panel};
use crate::play::Keyword;

const TAKEOVER: &str = "nimsum-takeover";
/// The attribute of the app's root in which the opening build leaves its state.
const ATTRIBUTE: &str = "data-baton";

#[derive(Clone, PartialEq)]
pub(super) struct Baton {
    pub session: String,
    panel: Option<Panel>,
    /// Which of the page's controls had the focus.
    focus: Option<u32>,
}

impl Baton {
    /// Asks the opening build for its state, if it is running. That also stops it.
    pub fn take() -> Option<Self> {
        browser::announce(TAKEOVER);
        let text = browser::element(ROOT_ID)?.get_attribute(ATTRIBUTE)?;
        let mut lines = text.splitn(3, '\n');
        Some(Self {
            focus: lines.next()?.parse().ok(),
            panel: Panel::parse(lines.next()?).ok(),
            session: lines.next()?.into(),
        })
    }
}

fn leave(ui: &Ui, panel: Option<Panel>) {
    let focus = browser::focus_index().map(|index| index.to_string()).unwrap_or_default();
    let text = [focus.as_str(), panel.map_or("", Panel::word), &ui.snapshot()].join("\n");
    if let Some(root) = browser::element(ROOT_ID) {
        let _ = root.set_attribute(ATTRIBUTE, &text);
    }
}

/// Runs `stop` when the whole build takes over. Yew destroys an app only after the event, so
/// [`use_baton`] still hears it.
pub(super) fn on_takeover(stop: impl FnOnce() + 'static) {
    EventListener::once(&browser::window(), TAKEOVER, |_| stop()).forget();
}

/// In the opening build, hands over when asked. In the whole one, carries on from there.
#[hook]
pub(super) fn use_baton(ui: &Ui, panel: Option<Panel>, received: Option<Baton>) {
    let (giver, open) = (ui.clone(), ui.open.clone());
    browser::use_listener(TAKEOVER, Callback::from(move |_| leave(&giver, panel)));
    use_effect_with(received, move |baton| {
        if let Some(baton) = baton {
            browser::focus_nth(baton.focus);
            open.emit(baton.panel);
        }
    });
}
