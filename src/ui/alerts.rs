//! The messages that appear above any view.

use yew::prelude::*;

use super::{
    dialogs::save_file_button,
    store::Ui,
    widgets::{Button, alert, use_keyed_state},
};
use crate::session::{Display, GameAction, NavAction, Route, TeachPage};

/// Why the link in the address bar was refused, if it was.
pub(super) fn link_error(ui: &Ui) -> Option<Html> {
    let error = ui.link.error.as_ref()?;
    let lang = ui.lang;
    let (headline, consequence) = match error.is_only_about_the_page() {
        true => (lang.link_flawed(), ""),
        false => (lang.link_refused(), lang.other_game_shown()),
    };
    let mut buttons = Vec::new();
    if let Some(game) = &error.playable {
        let label = match game.played() {
            0 => lang.play_from_start().into(),
            moves => lang.play_up_to(moves),
        };
        buttons.push(Button::new(&label, ui.on(NavAction::OpenValidPart)).class("primary"));
    }
    buttons.push(Button::close(lang, ui.on(NavAction::DismissLinkError)));
    let cause = lang.sentences(&[&lang.link_error(error), consequence]);
    Some(alert(html! { <><strong>{headline}</strong>{" "}{cause}</> }, buttons))
}

/// Offers the intended seed, if a chat app has attached words to the end of the link.
#[hook]
pub(super) fn use_seed_offer(ui: &Ui) -> Option<Html> {
    let (lang, setup) = (ui.lang, ui.game.setup());
    let (is_dismissed, dismiss): (bool, _) = use_keyed_state(setup.seed.clone());
    if is_dismissed || !ui.route.shows_game() {
        return None;
    }
    let meant = setup.seed.without_tail()?;
    let label = lang.use_seed(&meant);
    let buttons = vec![
        Button::new(&label, ui.on(GameAction::start(setup.with_seed(meant)))).class("primary"),
        Button::close(lang, dismiss.reform(|()| true)),
    ];
    Some(alert(lang.seed_has_tail(&setup.seed).into(), buttons))
}

/// Says that work is not being saved. If it is closed, it comes back in the next view or dialog.
#[hook]
pub(super) fn use_storage_warning(ui: &Ui) -> Option<Html> {
    let lang = ui.lang;
    let (is_dismissed, dismiss): (bool, _) = use_keyed_state((ui.route.view_name(), ui.dialog));
    // Browsers often block storage in a frame, where nobody expects a game to be kept.
    if is_dismissed || ui.storage.is_stored() || ui.route.display() == Display::Embed {
        return None;
    }
    let message = match ui.route {
        Route::Assignment { .. } => lang.work_not_stored(),
        Route::Teach(TeachPage::Grades(_)) => lang.hand_ins_not_stored(),
        _ => lang.not_stored(),
    };
    let close = Button::new(lang.dismiss(), dismiss.reform(|()| true));
    Some(alert(message.into(), vec![save_file_button(ui), close]))
}
