//! The first wrong case on a board, where the computer shows why the answer is wrong.

use yew::prelude::*;

use crate::{
    play::{Keyword, RuleChoice, programming::Mismatch},
    session::GameAction,
    ui::{
        boards::AllBoards,
        store::Ui,
        table::Table,
        views::play::{
            pacing::{Pause, use_pacing},
            table_of,
        },
        widgets::{Button, Icon, group, use_keyed_state},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct RefutationProps {
    pub ui: Ui,
    pub mismatch: Mismatch,
}

#[component]
pub(super) fn Refutation(RefutationProps { ui, mismatch }: &RefutationProps) -> Html {
    let (lang, whole) = (ui.lang, &mismatch.refutation);
    let (shown, set_shown): (usize, _) = use_keyed_state(mismatch.clone());
    let mut game = whole.clone();
    game.go_to(shown);
    let (next, advance) = (whole.moves().get(shown).cloned(), set_shown.reform(move |_| shown + 1));
    let pause = if shown == 0 { Pause::ForReading } else { Pause::Short };
    let pacing = use_pacing(&game, ui.pace().without_waiting(), next, pause, advance);

    let again = Button::new(lang.show_again(), set_shown.reform(|()| 0)).icon(Icon::UNDO);
    let setup = whole.setup().clone();
    let play = Button::new(lang.play_this(), ui.on(GameAction::start(setup))).icon(Icon::PLAY);
    let buttons =
        [(!whole.moves().is_empty()).then_some(again), (!whole.start().is_over()).then_some(play)];
    html! {
        <div class="replay" data-rule={RuleChoice::from(game.rule()).word()} data-position={game.position().to_string()}>
            <div class="felt"><Table ..table_of(&AllBoards, &game, pacing.pick, lang) /></div>
            {group("buttons", buttons.into_iter().flatten().map(|button| button.class("small")))}
        </div>
    }
}
