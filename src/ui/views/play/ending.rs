//! The card at the end of a game.

use yew::prelude::*;

use super::status::result;
use crate::{
    play::Opponent,
    session::{Action, Show, View},
    ui::{
        store::Ui,
        widgets::{Button, Icon, element, group, paragraph, text},
    },
};

const CONFETTI: usize = 22;

pub(super) fn ending(ui: &Ui) -> Html {
    let Some(winner) = ui.game.winner() else { return Html::default() };
    let lang = ui.lang;
    let (headline, reason) = result(ui);
    let uncounted = lang.why_uncounted(ui.summary.ending).unwrap_or_default();
    let buttons = [
        Button::new(lang.new_game(), ui.on(Action::NewGame)).class("primary"),
        Button::new(lang.review(), ui.on(Action::Show(Show::Review))),
        Button::new(lang.replay(), ui.on(Action::Replay)),
        Button::new(lang.swap_sides(), ui.on(Action::SwapSides)),
    ];
    let mut card = vec![
        text("h2", "", &headline),
        paragraph("", &lang.sentences(&[&reason, uncounted])),
        group("buttons", buttons),
    ];
    if ui.game.setup().player(winner) == Opponent::Human {
        card.insert(0, group("trophy", [Icon::TROPHY.html()]));
        let confetti = group("confetti", (0..CONFETTI).map(|_| text("i", "", "")));
        return Html::from_iter([confetti, element("section", "ending won", card)]);
    }
    if ui.game.setup().is_solo() && ui.page.view == View::Play {
        let learn = ui.on(Action::visit(ui.page.at(View::Learn)));
        card.push(Button::new(lang.learn_to_win(), learn).class("small link-like").into());
    }
    element("section", "ending", card)
}
