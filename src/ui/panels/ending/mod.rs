//! The card at the end of a game.

mod coach;

use std::cmp::Ordering;

use yew::prelude::*;

use crate::{
    play::{Aid, GameResult, Opponent},
    session::{Dialog, GameAction, NavAction, SidePanel},
    ui::{
        store::Ui,
        widgets::{Button, Cell, Icon, confetti, data_table, element, group, paragraph, text},
    },
};
use coach::{Offer, use_coach};

#[derive(Properties, PartialEq)]
pub(crate) struct EndingProps {
    pub ui: Ui,
    pub headline: String,
    pub reason: String,
    /// The button that sends the last move, if a friend is waiting for that.
    pub send: Option<Html>,
    /// Receives the coach's advice, for the play view's live region.
    pub on_advice: Callback<String>,
}

#[component]
pub(super) fn Ending(EndingProps { ui, headline, reason, send, on_advice }: &EndingProps) -> Html {
    let (lang, offer, on_advice) = (ui.lang, use_coach(ui), on_advice.clone());
    use_effect_with(offer.as_ref().map(|offer| offer.reason.clone()), move |advice| {
        on_advice.emit(advice.clone().unwrap_or_default());
        move || on_advice.emit(String::new())
    });
    let has_person_won =
        ui.game.winner().is_some_and(|seat| ui.game.setup().player(seat) == Opponent::Human);
    let offer = offer.filter(|_| ui.game.challenge().is_none());

    let uncounted = lang.why_uncounted(ui.meta.ending).unwrap_or_default();
    let reason = || paragraph("", &lang.sentences(&[reason, uncounted]));
    let mut card = vec![text("h2", "", headline), both_results(ui).unwrap_or_else(reason)];
    let new_game = Button::new(lang.new_game(), ui.on(GameAction::NewGame));
    let review = Button::new(lang.review(), ui.on(NavAction::ShowPanel(SidePanel::Review)));
    let replay = Button::new(lang.replay(), ui.on(GameAction::Restart));
    let swap = |label| Button::new(label, ui.on(GameAction::SwapSides));
    let class = if offer.is_some() { "ending coached" } else { "ending" };
    let buttons = match offer {
        _ if ui.game.is_with_friend() => {
            let label = if ui.has_rematch() { lang.go_to_rematch() } else { lang.rematch() };
            let rematch = swap(label).class(if send.is_some() { "" } else { "primary" });
            group(
                "buttons",
                send.iter().cloned().chain([rematch, review, new_game].map(Html::from)),
            )
        }
        // A lesson has its own button for the next step.
        _ if ui.route.lesson_step().is_some() => group("buttons", [replay]),
        Some(Offer { reason, button, secret }) => {
            card.push(group("offer", [paragraph("", &reason), button.class("primary").into()]));
            group(
                "buttons others",
                [new_game, review, secret.unwrap_or(replay)].map(|it| it.class("small")),
            )
        }
        None if ui.game.challenge().is_some() && !ui.meta.is_own_result() => {
            group("buttons others", [new_game.class("small primary"), replay.class("small")])
        }
        None if ui.game.challenge().is_some() => {
            let answer = Button::new(lang.share_result(), ui.opens(Dialog::Share));
            group(
                "buttons others",
                [answer.class("small primary"), replay.class("small"), new_game.class("small")],
            )
        }
        None if !ui.allows_help() => {
            group("buttons", [replay.class("primary"), swap(lang.swap_sides()), new_game])
        }
        None if has_person_won && ui.can_challenge() => {
            let challenge = Button::new(lang.challenge_friend(), ui.opens(Dialog::Share));
            let others = [review, replay, swap(lang.swap_sides())].map(|it| it.class("small"));
            card.push(group("buttons", [new_game.class("primary"), challenge]));
            group("buttons others", others)
        }
        None => {
            group("buttons", [new_game.class("primary"), review, replay, swap(lang.swap_sides())])
        }
    };
    card.push(buttons);
    if !has_person_won {
        return element("section", class, card);
    }
    card.insert(0, group("trophy", [Icon::TROPHY.html()]));
    Html::from_iter([confetti(), element("section", "ending won", card)])
}

/// Compares the player's result with the one that they were challenged to beat.
fn both_results(ui: &Ui) -> Option<Html> {
    let (lang, challenge) = (ui.lang, ui.game.challenge()?);
    let own = ui.game.result(ui.own_aid())?;
    let theirs = challenge.game.result(challenge.aid)?;
    let sender = ui.sender_of(&ui.game);
    let verdict = match own.compare(theirs) {
        Ordering::Greater => lang.you_did_better().into(),
        Ordering::Equal => lang.results_level().into(),
        Ordering::Less => lang.they_did_better(&sender),
    };
    let row = |name: &str, result: GameResult| {
        let words =
            if result.is_win { lang.won_in(result.moves) } else { lang.lost_after(result.moves) };
        vec![
            Cell::head(name),
            Cell::new(match result.aid {
                Aid::Unaided => words,
                Aid::Retry => lang.on_a_retry(words),
                Aid::Help => lang.with_help(words),
            }),
        ]
    };
    let table = data_table(
        "plain-table",
        lang.both_results(),
        vec![row(lang.you(), own), row(&sender, theirs)],
    );
    Some(group("results", [table, text("b", "", &verdict)]))
}
