//! The Hint button's search for a move.

use yew::prelude::*;

use crate::{
    games::Move,
    play::{Confidence, Opponent},
    session::GameAction,
    ui::{boards::describe_move, browser::job::use_job, store::Ui, widgets::use_keyed_state},
};

pub(super) struct Hint {
    pub ask: Callback<()>,
    /// The suggested move, and the sentence that explains it.
    pub answer: Option<(Move, String)>,
    pub progress: Option<u8>,
}

/// A hint lasts until the game changes.
#[hook]
pub(super) fn use_hint(ui: &Ui) -> Hint {
    let (game, lang) = (&ui.game, ui.lang);
    let (is_asked, set_asked): (bool, _) = use_keyed_state(game.clone());
    let decision = is_asked.then(|| game.decision(Opponent::Perfect, game.played()));
    let job = use_job(decision, async |decision, meter| decision?.answer(meter).await);
    let answer = job.result().and_then(Option::as_ref).map(|choice| {
        let instruction = describe_move(game.position(), &choice.mv, lang);
        let text = match choice.confidence {
            Confidence::Wins => lang.hint_wins(instruction),
            Confidence::Stalls if game.played() == 0 => lang.hint_swap(instruction),
            Confidence::Stalls if ui.undo_target().is_some() => lang.hint_undo(instruction),
            Confidence::Stalls => lang.hint_stalls(instruction),
            Confidence::Guess | Confidence::Casual => lang.hint_guess(instruction),
        };
        (choice.mv.clone(), text)
    });
    let note = ui.on(GameAction::SawHint);
    let ask = set_asked.reform(move |()| {
        note.emit(());
        !is_asked
    });
    Hint { ask, answer, progress: job.progress() }
}
