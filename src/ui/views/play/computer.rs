//! The computer's turn: think, pause, show the pick, and make it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    games::Move,
    play::{Choice, Confidence, Decision, Opponent},
    session::{Action, Pace, Step},
    theory::Meter,
    ui::{browser::job::use_job, store::Ui, widgets::use_state_until},
};

const PAUSE_MS: u32 = 450;
const PICK_MS: u32 = 650;

pub(crate) struct Computer {
    /// The move that it is about to make.
    pub pick: Option<Move>,
    /// How sure it is of its latest move, or `None` while it works that out.
    pub confidence: Option<Confidence>,
    pub progress: Option<u8>,
    /// Tells it to move, if it is waiting for that.
    pub release: Option<Callback<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Released,
    Picked,
}

async fn decide(decision: Decision, meter: &Meter) -> Option<Choice> {
    decision.answer(meter).await
}

#[hook]
pub(crate) fn use_computer(ui: &Ui) -> Computer {
    let (game, pace) = (&ui.game, ui.pace());
    let to_move = game.player().filter(|&player| player != Opponent::Human);
    // On a person's turn this is the computer's last position, so what it knew there stays known.
    let asked = if to_move.is_some() { game.played() } else { game.played().saturating_sub(1) };
    let job = use_job(game.decision(to_move.unwrap_or(game.setup().opponent), asked), decide);
    let choice: Option<&Choice> = job.result().and_then(Option::as_ref);

    // Whatever changes the game starts the turn afresh, and dropping the timer cancels the reply.
    let (stage, set_stage) = use_state_until(game.clone());
    let advance = set_stage.reform(Some);
    let mv = choice.filter(|_| to_move.is_some()).map(|choice| choice.mv.clone());
    let send = ui.send.clone();
    let position = game.current().clone();
    let show_pick = advance.clone();
    use_effect_with((mv.clone(), stage, pace, game.clone()), move |(mv, stage, pace, _)| {
        let timer = mv.clone().and_then(|mv| {
            let play = move || send.emit(Action::Step(Step::Play(mv, position)));
            let pick = move || show_pick.emit(Stage::Picked);
            match (pace, stage) {
                (Pace::Instant, _) => Some(Timeout::new(0, play)),
                (_, Some(Stage::Picked)) => Some(Timeout::new(PICK_MS, play)),
                (_, Some(Stage::Released)) => Some(Timeout::new(0, pick)),
                (Pace::Normal, None) => Some(Timeout::new(PAUSE_MS, pick)),
                (Pace::Step, None) => None,
            }
        });
        move || drop(timer)
    });

    let waits = to_move.is_some() && pace == Pace::Step && stage.is_none();
    Computer {
        pick: mv.filter(|_| stage == Some(Stage::Picked)),
        confidence: job
            .result()
            .map(|_| choice.map_or(Confidence::Casual, |choice| choice.confidence)),
        progress: job.progress(),
        release: waits.then(|| advance.reform(|()| Stage::Released)),
    }
}
