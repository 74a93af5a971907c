use yew::prelude::*;

use crate::{
    play::Opponent,
    session::Action,
    ui::{
        store::Ui,
        widgets::{Button, group, paragraph, use_state_until},
    },
};

/// The button that resets the score against `opponent`. That cannot be undone, so it asks first.
#[hook]
pub(super) fn use_reset_score(ui: &Ui, opponent: Opponent) -> Html {
    let lang = ui.lang;
    let score = ui.saved.score(opponent);
    let (is_asking, set_asking): (bool, _) = use_state_until((opponent, score));
    if !is_asking {
        let ask = Button::new(lang.reset_score(), set_asking.reform(|()| true));
        return group("fields", [group("buttons", [ask.enabled(score != [0, 0])])]);
    }
    // Cancel comes last, and so takes over the first button's element and its focus.
    let buttons = [
        Button::new(lang.reset_yes(), ui.on(Action::ResetScore(opponent))),
        Button::new(lang.cancel(), set_asking.reform(|()| false)),
    ];
    group(
        "fields",
        [
            paragraph("note", &lang.reset_question(lang.strength(opponent))),
            group("buttons", buttons),
        ],
    )
}
