//! What the first move does not need.
//!
//! The app is built twice. The whole build draws these parts. The opening build never refers to
//! them, so the linker leaves them out; when one is wanted, it asks `static/boot.js` for the
//! whole build and hands the session over to it.

use web_sys::Event;
use yew::prelude::*;

use super::{
    app::{Ui, UiProps},
    browser,
    panels::{self, Panel, analysis::Solving},
    views,
};
use crate::{games::Move, play::Keyword};

const WANTED: &str = "nimsum-wanted";
const TAKEOVER: &str = "nimsum-takeover";
/// The attribute of the app's root in which the opening build leaves its state.
const BATON: &str = "data-baton";

pub(crate) enum Part<'a> {
    /// Any view but the game.
    View,
    Dialog(Panel),
    Beside(&'a Solving, Option<Move>),
}

pub(crate) type Draw = fn(&Ui, Part<'_>) -> Html;

pub(super) fn draw(ui: &Ui, part: Part<'_>) -> Html {
    match part {
        Part::View => views::other(ui),
        Part::Dialog(panel) => panels::show(panel, ui),
        Part::Beside(solving, preview) => panels::beside(ui, solving, preview),
    }
}

pub(super) fn fetch(ui: &Ui, _: Part<'_>) -> Html {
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
