//! The card at the end of a game.

use yew::prelude::*;

use super::{coach::Offer, status::result};
use crate::{
    play::Opponent,
    session::{Action, Panel, Show},
    ui::{
        panels::daily_result,
        store::Ui,
        widgets::{Button, Icon, element, group, paragraph, text},
    },
};

const CONFETTI: usize = 22;

pub(crate) fn confetti() -> Html {
    group("confetti", (0..CONFETTI).map(|_| text("i", "", "")))
}

pub(super) fn ending(ui: &Ui, offer: Option<Offer>) -> Html {
    let Some(winner) = ui.game.winner() else { return Html::default() };
    let lang = ui.lang;
    let has_person_won = ui.game.setup().player(winner) == Opponent::Human;
    let daily = daily_result(ui, ui.game.setup()).filter(|_| has_person_won);
    let offer = offer.or_else(|| {
        let button = Button::new(lang.share_result(), ui.opens(Panel::Share));
        daily.map(|reason| Offer { reason, button })
    });

    let (headline, reason) = result(ui);
    let uncounted = lang.why_uncounted(ui.summary.ending).unwrap_or_default();
    let mut card =
        vec![text("h2", "", &headline), paragraph("", &lang.sentences(&[&reason, uncounted]))];
    let new_game = Button::new(lang.new_game(), ui.on(Action::NewGame));
    let review = Button::new(lang.review(), ui.on(Action::Show(Show::Review)));
    let replay = Button::new(lang.replay(), ui.on(Action::Replay));
    let class = if offer.is_some() { "ending coached" } else { "ending" };
    let buttons = match offer {
        Some(Offer { reason, button }) => {
            card.push(group("offer", [paragraph("", &reason), button.class("primary").into()]));
            group("buttons others", [new_game, review, replay].map(|it| it.class("small")))
        }
        None => {
            let swap = Button::new(lang.swap_sides(), ui.on(Action::SwapSides));
            group("buttons", [new_game.class("primary"), review, replay, swap])
        }
    };
    card.push(buttons);
    if !has_person_won {
        return element("section", class, card);
    }
    card.insert(0, group("trophy", [Icon::TROPHY.html()]));
    Html::from_iter([confetti(), element("section", "ending won", card)])
}
