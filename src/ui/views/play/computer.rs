//! The opponent's turn: choosing the computer's move, or showing the move that a friend has sent.

use yew::prelude::*;

use super::pacing::{Pause, use_pacing};
use crate::{
    games::Move,
    play::{Choice, Confidence, Decision, Opponent},
    session::{GameAction, Pace},
    theory::Meter,
    ui::{browser::job::use_job, store::Ui},
};

pub(crate) struct Computer {
    /// The move that is highlighted before it is made.
    pub pick: Option<Move>,
    /// How certain the computer is of its latest move, or `None` while it is thinking.
    pub confidence: Option<Confidence>,
    pub progress: Option<u8>,
    /// Tells the computer to move, if it is waiting to be told.
    pub release: Option<Callback<()>>,
}

async fn decide(decision: Decision, meter: &Meter) -> Option<Choice> {
    decision.answer(meter).await
}

#[hook]
pub(crate) fn use_computer(ui: &Ui) -> Computer {
    let game = &ui.game;
    let to_move = game.player().filter(|&player| player != Opponent::Human);
    // On a person's turn this asks about the computer's last position, so its confidence stays
    // known.
    let asked = if to_move.is_some() { game.played() } else { game.played().saturating_sub(1) };
    let job = use_job(game.decision(to_move.unwrap_or(game.setup().opponent), asked), decide);
    let choice: Option<&Choice> = job.result().and_then(Option::as_ref);

    let mv = choice.filter(|_| to_move.is_some()).map(|choice| choice.mv.clone());
    let sent = game.moves().get(game.played()).filter(|_| to_move == Some(Opponent::Friend));
    let position = game.current().clone();
    let play = ui.callback(move |mv| GameAction::Play(mv, position.clone()));
    // In a room, the friend's move is being made now, so there is nothing to lead up to.
    let pace =
        if game.is_with_friend() && ui.room().is_some() { Pace::Instant } else { ui.game_pace() };
    let pacing = use_pacing(game, pace, mv.or(sent.cloned()), Pause::Short, play);
    Computer {
        pick: pacing.pick,
        confidence: job
            .result()
            .map(|_| choice.map_or(Confidence::Casual, |choice| choice.confidence)),
        progress: job.progress(),
        release: to_move.and(pacing.release),
    }
}
