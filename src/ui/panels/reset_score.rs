use yew::prelude::*;

use crate::{
    play::Opponent,
    session::Action,
    ui::{
        browser,
        store::Ui,
        widgets::{Button, announced, group, paragraph, use_state_until},
    },
};

/// The button that resets the score against `opponent`. That cannot be undone, so it asks first.
#[hook]
pub(super) fn use_reset_score(ui: &Ui, opponent: Opponent) -> Html {
    let lang = ui.lang;
    let score = ui.saved.score(opponent);
    let (is_asking, set_asking): (bool, _) = use_state_until((opponent, score));
    // Cancel takes over the first button's element and its focus, so a second Enter resets nothing.
    let (question, buttons) = if is_asking {
        let on_reset = ui.send.reform(move |()| {
            // This button is about to go, and would take the focus with it.
            let _ = browser::first(".reset button").map(|button| button.focus());
            Action::ResetScore(opponent)
        });
        let reset = Button::new(lang.reset_yes(), on_reset);
        let cancel = Button::new(lang.cancel(), set_asking.reform(|()| false));
        (
            paragraph("note", &lang.reset_question(lang.strength(opponent))),
            [cancel.into(), reset.into()],
        )
    } else {
        let ask = Button::new(lang.reset_score(), set_asking.reform(|()| true));
        (Html::default(), [ask.enabled(score != [0, 0]).into(), Html::default()])
    };
    group("fields", [announced(question), group::<Html>("buttons reset", buttons)])
}
