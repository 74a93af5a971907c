//! The computer's offer to give up, and the quick ending that follows it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    play::Match,
    session::{Display, GameAction, Pace},
    ui::{browser::job::use_job, store::Ui, widgets::use_keyed_state},
};

/// The ending is shown in at most this many steps, however long it is.
const MOST_STEPS: usize = 20;
const STEP_MS: u32 = 140;

pub(super) struct Concession {
    /// Accepts the offer, if there is one.
    pub accept: Option<Callback<()>>,
    /// Whether the game ended because the offer was accepted.
    pub is_accepted: bool,
    /// The earlier state of the game to put on the board, while its ending is being shown.
    pub playback: Option<Match>,
}

/// Numbers of moves: where the playback is, how far each step takes it, and where it ends.
#[derive(Clone, Copy, PartialEq)]
struct Playback {
    at: usize,
    stride: usize,
    end: usize,
}

#[hook]
pub(super) fn use_concession(ui: &Ui) -> Concession {
    let game = &ui.game;
    // On the projector and in a frame, the offer would give away who is winning.
    let asked = (ui.route.display() == Display::Page && ui.allows_help()).then(|| game.clone());
    let job = use_job(asked, async |game, meter| game?.conceded_ending(meter).await);

    // The session ends the game at once, so nothing is lost if the playback is cut short.
    let (playback, set_playback): (Option<Playback>, _) = use_keyed_state(ui.meta.id);
    let playback = playback.filter(|it| game.winner().is_some() && it.end == game.played());
    let running = playback.filter(|it| it.at < it.end && ui.game_pace() != Pace::Instant);
    let advance =
        set_playback.reform(|it: Playback| Some(Playback { at: it.at + it.stride, ..it }));
    use_effect_with(running, move |&running| {
        let timer = running.map(|it| Timeout::new(STEP_MS, move || advance.emit(it)));
        move || drop(timer)
    });

    let accept = job.result().cloned().flatten().map(|ending| {
        let (position, at) = (game.current().clone(), game.played());
        ui.callback(move |()| {
            let stride = ending.len().div_ceil(MOST_STEPS);
            set_playback.emit(Some(Playback { at, stride, end: at + ending.len() }));
            GameAction::Concede(ending.clone(), position.clone())
        })
    });
    let rewound = |playback: Playback| {
        let mut earlier = game.clone();
        earlier.go_to(playback.at);
        earlier
    };
    Concession { accept, is_accepted: playback.is_some(), playback: running.map(rewound) }
}
