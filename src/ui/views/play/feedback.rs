//! The animation and the sound of a move.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::flight::fly_to;
use crate::{
    play::{Match, Opponent, Seat},
    session::Pace,
    ui::{
        boards::taken,
        browser::{self, sound},
    },
};

/// Pitches in hertz. Each side has its own, so one can hear who has moved.
const YOUR_MOVE: [f32; 2] = [660.0, 880.0];
const OTHER_MOVE: [f32; 2] = [440.0, 330.0];
const WIN: [f32; 5] = [523.0, 659.0, 784.0, 1047.0, 1319.0];
const LOSS: [f32; 2] = [392.0, 330.0];

/// The tune that replaces a move's usual sound.
#[derive(Clone, Copy)]
pub(crate) enum Fanfare {
    Nothing,
    Win,
    Loss,
}

impl Fanfare {
    pub fn of(game: &Match) -> Self {
        match game.winner().map(|seat| game.setup().player(seat)) {
            Some(Opponent::Human) => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Nothing,
        }
    }
}

/// Animates and sounds each single move that is made in `game`.
#[hook]
pub(crate) fn use_feedback(game: &Match, pace: Pace, is_muted: bool, fanfare: Fanfare) {
    let allow_sound = Callback::from(move |_| {
        if !is_muted {
            sound::allow();
        }
    });
    browser::use_listener("pointerup", allow_sound.clone());
    browser::use_listener("keydown", allow_sound);
    let before = use_mut_ref(|| game.clone()).replace(game.clone());
    use_effect_with(game.clone(), move |game| {
        let is_one_move = game.played() == before.played() + 1
            && game.position_at(before.played()) == *before.current();
        // A timer lets the browser paint the move first.
        let game = game.clone();
        let timer = (is_one_move && pace != Pace::Instant)
            .then(|| Timeout::new(0, move || react(&game, is_muted, fanfare)));
        move || drop(timer)
    });
}

fn react(game: &Match, is_muted: bool, fanfare: Fanfare) {
    let Some(ply) = game.last_ply() else { return };
    if let Some((kind, _)) = taken(&ply) {
        fly_to(ply.seat, kind.class());
    }
    if is_muted {
        return;
    }
    match fanfare {
        Fanfare::Win => sound::play(&WIN, 0.11),
        Fanfare::Loss => sound::play(&LOSS, 0.2),
        Fanfare::Nothing if ply.seat == Seat::You => sound::play(&YOUR_MOVE, 0.04),
        Fanfare::Nothing => sound::play(&OTHER_MOVE, 0.04),
    }
}
