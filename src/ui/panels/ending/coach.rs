//! The coach's advice on the card at the end of a lost game.

use yew::prelude::*;

use crate::{
    play::{
        Seat,
        coach::{Advice, Learner},
        explain::Review,
        path::Stage,
    },
    session::{Display, GameAction, Route},
    ui::{boards::describe_played, browser::job::use_job, store::Ui, widgets::Button},
};

/// A suggestion, and the button that follows it.
pub(super) struct Offer {
    pub reason: String,
    pub button: Button,
    /// The button to the secret, if a first loss calls for it and the advice is another.
    pub secret: Option<Button>,
}

#[hook]
pub(super) fn use_coach(ui: &Ui) -> Option<Offer> {
    let game = &ui.game;
    // On the projector, the teacher decides what is revealed, so there is no coach.
    let is_due = game.winner() == Some(Seat::Other)
        && game.setup().is_against_computer()
        && ui.allows_help()
        && ui.route.display() == Display::Page;
    let job = use_job(is_due.then(|| game.clone()), async |game, meter| {
        Some(Review::of(&game?, meter).await)
    });
    let review = job.result().and_then(Option::as_ref);
    let advice = use_memo((ui.clone(), review.is_some()), |_| {
        let review = review?;
        let has_cleared = |stage| ui.storage.stars(stage).is_some();
        let learner = Learner {
            losses: ui.storage.losses_in_a_row().max(1),
            is_first_loss: !ui.storage.has_lost_twice(),
            has_cleared: &has_cleared,
        };
        Advice::after_loss(game, review, &learner)
    });
    Option::clone(&advice).map(|advice| offer(ui, advice))
}

fn offer(ui: &Ui, advice: Advice) -> Offer {
    let lang = ui.lang;
    let is_first_loss =
        advice != Advice::Secret && ui.game.is_covered_by_secret() && !ui.storage.has_lost_twice();
    let secret = is_first_loss.then(|| Button::new(lang.secret_short(), ui.goes_to(Route::Secret)));
    let (reason, label, on_press): (String, String, Callback<()>) = match advice {
        Advice::Retry(index) => (
            lang.slip(index + 1, describe_played(ui.who(Seat::You), &ui.game.ply(index), lang)),
            lang.try_that_move().into(),
            ui.on(GameAction::GoTo(index)),
        ),
        Advice::SwapSides => {
            let (reason, label) = lang.other_side(ui.game.setup().first);
            (reason.into(), label.into(), ui.on(GameAction::SwapSides))
        }
        Advice::Smaller(setup) => {
            (lang.why_smaller().into(), lang.try_smaller().into(), ui.on(GameAction::Start(setup)))
        }
        Advice::Easier(setup) => (
            lang.strength_help(setup.opponent).into(),
            lang.play_against(lang.strength(setup.opponent)),
            ui.on(GameAction::Start(setup)),
        ),
        Advice::Secret => {
            (lang.why_learn().into(), lang.secret().into(), ui.goes_to(Route::Secret))
        }
        Advice::Learn(Stage::FIRST) => (
            lang.why_learn().into(),
            lang.learn_to_win().into(),
            ui.goes_to(Route::stage(Stage::FIRST)),
        ),
        Advice::Learn(stage) => (
            lang.why_learn().into(),
            lang.labelled(lang.learn(), lang.chapter(stage.chapter)),
            ui.goes_to(Route::stage(stage)),
        ),
    };
    Offer { reason, button: Button::new(&label, on_press), secret }
}
