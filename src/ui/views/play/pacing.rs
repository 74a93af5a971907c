//! Slows the computer's move so that it can be followed: a pause, a highlight, and then the move.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{games::Move, play::Match, session::Pace, ui::widgets::use_keyed_state};

const PICK_MS: u32 = 650;

/// The wait before a move is shown, in milliseconds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pause {
    Short = 450,
    ForReading = 2500,
}

pub(crate) struct Pacing {
    /// The move, once it is time to highlight it.
    pub pick: Option<Move>,
    /// Ends the pause, if the pace makes the computer wait to be told.
    pub release: Option<Callback<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Released,
    Picked,
}

/// Calls `play` with `mv` after the delays that `pace` asks for.
#[hook]
pub(crate) fn use_pacing(
    game: &Match,
    pace: Pace,
    mv: Option<Move>,
    pause: Pause,
    play: Callback<Move>,
) -> Pacing {
    // A different game or pause restarts the turn, and dropping the timer cancels the move.
    let (progress, set_progress) = use_keyed_state((game.clone(), pause));
    let advance = set_progress.reform(Some);
    let show_pick = advance.clone();
    use_effect_with((mv.clone(), progress, pace, game.clone()), move |(mv, progress, pace, _)| {
        let timer = mv.clone().and_then(|mv| {
            let play = move || play.emit(mv);
            let pick = move || show_pick.emit(Progress::Picked);
            match (pace, progress) {
                (Pace::Instant, _) => Some(Timeout::new(0, play)),
                (_, Some(Progress::Picked)) => Some(Timeout::new(PICK_MS, play)),
                (_, Some(Progress::Released)) => Some(Timeout::new(0, pick)),
                (Pace::Normal, None) => Some(Timeout::new(pause as u32, pick)),
                (Pace::Step, None) => None,
            }
        });
        move || drop(timer)
    });
    let waits = pace == Pace::Step && progress.is_none();
    Pacing {
        pick: mv.filter(|_| progress == Some(Progress::Picked)),
        release: waits.then(|| advance.reform(|()| Progress::Released)),
    }
}
