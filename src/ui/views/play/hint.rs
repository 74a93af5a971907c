use std::cell::Cell;

use yew::prelude::*;

use crate::{
    games::Move,
    play::{Confidence, Opponent},
    ui::{app::Ui, boards::words, browser::job::use_job, late},
};

pub(super) struct Hint {
    pub ask: Callback<()>,
    /// The move, and what can be said for it.
    pub answer: Option<(Move, String)>,
    pub progress: Option<u8>,
}

/// A hint lasts until the game changes.
#[hook]
pub(super) fn use_hint(ui: &Ui) -> Hint {
    let (game, lang) = (&ui.game, ui.lang);
    let asked = use_memo(game.clone(), |_| Cell::new(false));
    let redraw = use_force_update();
    let question = asked.get().then(|| game.question(Opponent::Perfect, game.played()));
    let job = use_job(question, async |question, meter| late::answer(question?, meter).await);
    let answer = job.result().and_then(Option::as_ref).map(|choice| {
        let order = words(game.position(), &choice.mv, lang).order;
        let text = match choice.confidence {
            Confidence::Wins => lang.hint_wins(order),
            Confidence::Stalls => lang.hint_stalls(order),
            Confidence::Guess | Confidence::Casual => lang.hint_guess(order),
        };
        (choice.mv.clone(), text)
    });
    let ask = Callback::from(move |()| {
        asked.set(!asked.get());
        redraw.force_update();
    });
    Hint { ask, answer, progress: job.progress() }
}
