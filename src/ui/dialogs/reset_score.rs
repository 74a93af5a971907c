//! Resetting a score, after a confirmation.

use yew::prelude::*;

use crate::{
    play::Opponent,
    session::LibraryAction,
    ui::{store::Ui, widgets::ConfirmButton},
};

/// The button that resets the score against `opponent`.
pub(super) fn reset_score(ui: &Ui, opponent: Opponent) -> Html {
    let (lang, score) = (ui.lang, ui.storage.score(opponent));
    let on_confirm = (score != [0, 0]).then(|| ui.on(LibraryAction::ResetScore(opponent)));
    let question = lang.reset_question(lang.strength(opponent));
    // The key cancels an open confirmation when the opponent changes.
    let button = html! {
        <ConfirmButton key={opponent as u8} label={lang.reset_score()} {question} yes={lang.reset_yes()} {on_confirm} {lang} />
    };
    Html::from_iter([button])
}
