//! The buttons around the board.

use yew::prelude::*;

use super::computer::Computer;
use crate::{
    play::{Opponent, path::Stage},
    session::{Action, Dialog, Display, GameAction, LessonAction, NavAction, Route, SidePanel},
    ui::{
        browser::address_bar::whole_link,
        store::Ui,
        widgets::{Button, Icon, SendButton},
    },
};

pub(super) fn page_controls(ui: &Ui, ask_hint: Callback<()>, is_hinting: bool) -> Html {
    let (lang, show) = (ui.lang, ui.route.side_panel());
    let is_over = ui.game.winner().is_some();
    let may_help = ui.allows_help();
    let is_explained = show.reveals_outcome();
    let explain =
        NavAction::ShowPanel(if is_explained { SidePanel::Closed } else { SidePanel::Analysis });
    let redo = Button::new(lang.redo(), ui.on(GameAction::Redo));
    let history = [undo_button(ui), redo.icon(Icon::REDO).enabled(ui.redo_target().is_some())];
    let help = [
        Button::new(lang.hint(), ask_hint)
            .icon(Icon::HINT)
            .enabled(ui.game.player() == Some(Opponent::Human))
            .pressed(is_hinting),
        Button::new(lang.explain(), ui.on(explain)).pressed(is_explained).icon(Icon::EXPLAIN),
    ];
    let help = help.into_iter().filter(|_| may_help);
    let history = history.into_iter().filter(|_| !ui.game.is_ongoing_with_friend());
    let others = [
        Button::new(lang.more(), ui.opens(Dialog::More)).icon(Icon::MORE),
        // Once the game is over, the ending's card has this button.
        Button::new(lang.new_game(), ui.on(GameAction::NewGame))
            .icon(Icon::NEW)
            .class(if is_over { "apart vacant" } else { "apart" }),
    ];
    // New game would leave a friend in the room without a word. More has the way out.
    let count = if ui.room().is_some() { 1 } else { others.len() };
    controls(ui, history.chain(help).chain(others.into_iter().take(count)).collect())
}

fn controls(ui: &Ui, buttons: Vec<Button>) -> Html {
    let buttons = buttons.into_iter().map(Html::from);
    html! { <div class="controls" role="group" aria-label={ui.lang.game_controls()}>{for buttons}</div> }
}

/// A pupil's controls in a lesson: none of them helps, and none leads away from the board.
pub(super) fn pupil_controls(ui: &Ui) -> Html {
    let (lang, is_alone) = (ui.lang, ui.game.setup().is_against_computer());
    let players = |label, opponent, is_on| {
        let choose = ui.on(LessonAction::ChooseOpponent(opponent));
        Button::new(label, choose).pressed(is_on)
    };
    let buttons = [
        players(lang.play_alone(), Opponent::Perfect, is_alone),
        players(lang.play_in_pairs(), Opponent::Human, !is_alone),
        undo_button(ui),
        Button::new(lang.restart(), ui.on(GameAction::Restart)).icon(Icon::NEW),
    ];
    controls(ui, buttons.into())
}

fn undo_button(ui: &Ui) -> Button {
    let undo = Button::new(ui.lang.undo(), ui.on(GameAction::Undo));
    undo.icon(Icon::UNDO).enabled(ui.undo_target().is_some())
}

/// The buttons beside the status, which lead to the path or let the computer start or move.
pub(super) fn offer(ui: &Ui, computer: &Computer) -> Option<Html> {
    let game = &ui.game;
    let may_start =
        game.played() == 0 && game.setup().is_solo() && ui.may_move() && game.challenge().is_none();
    let button = match &computer.release {
        None if game.is_with_friend() => return offer_with_friend(ui),
        Some(release) => {
            Button::new(ui.lang.let_computer_move(), release.clone()).class("small primary")
        }
        None if ui.is_invited() => {
            let start = Button::new(ui.lang.start_here(), ui.goes_to(Route::stage(Stage::FIRST)));
            start.class("small invitation")
        }
        None if may_start && ui.route.display() != Display::Embed => {
            Button::new(ui.lang.let_computer_start(), ui.on(GameAction::SwapSides)).class("small")
        }
        None => return None,
    };
    let onward = ui.stage_to_resume().map(|stage| {
        Button::new(&ui.lang.stage_number(stage.number()), ui.goes_to(Route::stage(stage)))
            .icon(Icon::PLAY)
            .class("small")
    });
    Some([button].into_iter().chain(onward).map(Html::from).collect())
}

fn offer_with_friend(ui: &Ui) -> Option<Html> {
    let game = &ui.game;
    // Once the game is over, the ending's card has the buttons.
    if !game.is_ongoing_with_friend() {
        return None;
    }
    if ui.needs_link_sent() {
        let other_seat = Button::new(ui.lang.take_other_seat(), ui.on(GameAction::TakeOtherSeat));
        let other_seat = ui.may_be_on_wrong_side().then(|| other_seat.class("small").into());
        return Some([send_move(ui)].into_iter().chain(other_seat).collect());
    }
    let swap = Button::new(ui.lang.let_friend_start(), ui.on(GameAction::SwapSides));
    (ui.may_swap_sides() && !game.awaits_friend()).then(|| swap.class("small").into())
}

pub(super) fn send_move(ui: &Ui) -> Html {
    let lang = ui.lang;
    let labels = match ui.game.moves() {
        [] => (lang.send_game(), lang.copy_game()),
        _ => (lang.send_move(), lang.copy_move()),
    };
    let on_done = ui.callback(|is_sent| match is_sent {
        true => Action::from(GameAction::NoteShared),
        false => NavAction::OpenDialog(Dialog::Share).into(),
    });
    html! { <SendButton link={whole_link(&ui.link_for_friend(&ui.game))} {labels} {on_done} {lang} /> }
}

pub(super) fn frame_controls(ui: &Ui) -> Html {
    let restart = Button::new(ui.lang.restart(), ui.on(GameAction::Restart));
    restart.icon(Icon::NEW).class("small restart").into()
}
