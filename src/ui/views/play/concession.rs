//! The computer's offer to give up, and the quick ending that follows it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    session::{Display, GameAction, Pace},
    ui::{browser::job::use_job, store::Ui, widgets::use_keyed_state},
};

/// The ending is shown in at most this many steps, however long it is.
const MOST_STEPS: usize = 20;
const STEP_MS: u32 = 140;

pub(super) struct Concession {
    /// Accepts the offer, if there is one.
    pub accept: Option<Callback<()>>,
    pub is_playing_out: bool,
}

#[hook]
pub(super) fn use_concession(ui: &Ui) -> Concession {
    let game = &ui.game;
    // On the projector and in a frame, the offer would give away who is winning.
    let asked = (ui.route.display() == Display::Page).then(|| game.clone());
    let job = use_job(asked, async |game, meter| game?.conceded_ending(meter).await);

    // The session has the whole ending at once, so this only steps through moves that are saved.
    let (stride, set_stride): (Option<usize>, _) = use_keyed_state(ui.meta.id);
    let (played, last) = (game.played(), game.moves().len());
    let next = stride.filter(|_| played < last).map(|stride| last.min(played + stride));
    let (go_to, stop) = (ui.callback(GameAction::GoTo), set_stride.clone());
    use_effect_with((next, game.winner()), move |&(next, winner)| {
        if winner.is_some() {
            stop.emit(None);
        }
        let timer = next.map(|next| Timeout::new(STEP_MS, move || go_to.emit(next)));
        move || drop(timer)
    });

    let accept = job.result().cloned().flatten().map(|ending| {
        let (position, is_shown) = (game.current().clone(), ui.game_pace() != Pace::Instant);
        ui.callback(move |()| {
            set_stride.emit(is_shown.then(|| ending.len().div_ceil(MOST_STEPS)));
            GameAction::Concede(ending.clone(), position.clone())
        })
    });
    Concession { accept, is_playing_out: next.is_some() }
}
