//! The buttons around the board.

use strum::VariantArray;
use yew::prelude::*;

use super::{computer::Computer, runner::CommandRunner};
use crate::{
    play::{Opponent, path::Stage},
    session::{Dialog, Display, GameAction, NavAction, Route, SidePanel},
    ui::{
        browser::{self, address_bar::whole_link},
        commands::Command,
        store::Ui,
        widgets::{Button, Icon, group},
    },
};

pub(super) fn page_controls(ui: &Ui, ask_hint: Callback<()>, is_hinting: bool) -> Html {
    let (lang, show) = (ui.lang, ui.route.side_panel());
    let is_over = ui.game.winner().is_some();
    let may_help = !ui.game.is_ongoing_with_friend();
    let is_explained = show.reveals_outcome();
    let explain =
        NavAction::ShowPanel(if is_explained { SidePanel::Closed } else { SidePanel::Analysis });
    let buttons = [
        Button::new(lang.undo(), ui.on(GameAction::Undo))
            .icon(Icon::UNDO)
            .enabled(ui.undo_target().is_some()),
        Button::new(lang.redo(), ui.on(GameAction::Redo))
            .icon(Icon::REDO)
            .enabled(ui.redo_target().is_some()),
        Button::new(lang.hint(), ask_hint)
            .icon(Icon::HINT)
            .enabled(ui.game.player() == Some(Opponent::Human) && may_help)
            .pressed(is_hinting),
        Button::new(lang.explain(), ui.on(explain))
            .pressed(is_explained)
            .icon(Icon::EXPLAIN)
            .enabled(may_help),
        Button::new(lang.more(), ui.opens(Dialog::More)).icon(Icon::MORE),
        // Once the game is over, the ending's card has this button.
        Button::new(lang.new_game(), ui.on(GameAction::NewGame))
            .icon(Icon::NEW)
            .class(if is_over { "apart vacant" } else { "apart" }),
    ];
    html! { <div class="controls" role="group" aria-label={lang.game_controls()}>{for buttons.map(Html::from)}</div> }
}

/// A menu of every command, behind one button in the corner.
pub(super) fn projector_controls(runner: &CommandRunner) -> Html {
    let lang = runner.ui.lang;
    let button = |command: Command| {
        let label = if command == Command::Projector {
            lang.leave_projector()
        } else {
            command.label(lang)
        };
        let owner = runner.clone();
        let button = Button::new(
            label,
            Callback::from(move |()| {
                close_menu();
                owner.run(command);
            }),
        )
        .class("small");
        match command.is_on(&runner.ui) {
            Some(is_on) => button.pressed(is_on),
            None => button,
        }
    };
    let on_key = |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close_menu();
        }
    };
    html! {
        <details class="teacher" onkeydown={on_key}>
            <summary class="button bare">{Icon::SETTINGS.html()}<span>{lang.teacher_controls()}</span></summary>
            {group("buttons", Command::VARIANTS.iter().copied().map(button))}
        </details>
    }
}

fn close_menu() {
    if let Some(menu) = browser::first(".teacher") {
        let _ = menu.remove_attribute("open");
    }
    browser::focus(browser::TABLE_ID);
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
    if game.awaits_friend() {
        let other_seat = Button::new(ui.lang.take_other_seat(), ui.on(GameAction::TakeOtherSeat));
        let other_seat = ui.may_be_on_wrong_side().then(|| other_seat.class("small").into());
        // Once the game is over, the ending's card has this button.
        let offers = || [send_move(ui)].into_iter().chain(other_seat).collect();
        return game.is_ongoing_with_friend().then(offers);
    }
    let swap = Button::new(ui.lang.let_friend_start(), ui.on(GameAction::SwapSides));
    game.moves().is_empty().then(|| swap.class("small").into())
}

pub(super) fn send_move(ui: &Ui) -> Html {
    let label = if ui.game.moves().is_empty() { ui.lang.send_game() } else { ui.lang.send_move() };
    let button = Button::new(label, ui.opens(Dialog::Share)).icon(Icon::SHARE).class("primary");
    let link = whole_link(&ui.game.for_friend(ui.storage.name()).link());
    html! { <span class="send-move" data-link={link}>{button}</span> }
}

pub(super) fn frame_controls(ui: &Ui) -> Html {
    let restart = Button::new(ui.lang.restart(), ui.on(GameAction::Restart));
    restart.icon(Icon::NEW).class("small restart").into()
}
