//! What the first move does not need.
//!
//! The app is built twice from one source. Only the whole build sets a flag, so in the opening
//! build the optimiser drops everything that [`is_whole`] guards: every panel, every other view,
//! and the board and the solver of every game but Nim. When one is wanted, the opening build asks
//! `static/boot.js` for the whole one, and passes it the [`super::baton`].

use std::sync::atomic::{AtomicBool, Ordering};

use yew::prelude::*;

use super::{
    app::{Ui, UiProps},
    browser,
};
use crate::{
    play::{Choice, Decision},
    theory::{Meter, boxed},
};

static IS_WHOLE: AtomicBool = AtomicBool::new(false);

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
    if is_whole() { draw() } else { fetching(ui) }
}

pub(crate) async fn answer(decision: Decision, meter: &Meter) -> Option<Choice> {
    let work = if is_whole() {
        boxed(decision.answer(meter))
    } else {
        boxed(decision.answer_in_nim(meter))
    };
    work.await
}

/// A note that the whole build is loading, which also asks for it.
pub(super) fn fetching(ui: &Ui) -> Html {
    html! { <Fetching ui={ui.clone()} /> }
}

#[component]
fn Fetching(UiProps { ui }: &UiProps) -> Html {
    use_effect_with(ui.clone(), |_| browser::announce("nimsum-wanted"));
    html! { <p class="fetching" role="status">{ui.lang.loading()}</p> }
}
