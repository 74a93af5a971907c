//! The buttons around the board.

use yew::prelude::*;

use super::{
    commands::{Command, Console},
    computer::Computer,
};
use crate::{
    play::{Action, Opponent, Show},
    ui::{
        app::Ui,
        widgets::{Button, Icon, group},
    },
};

pub(super) fn on_a_desk(ui: &Ui, ask_hint: Callback<()>, is_hinting: bool) -> Html {
    let (lang, show) = (ui.lang, ui.page.show);
    let toggle = |label, panel, is_open: bool| {
        Button::new(label, ui.on(Action::Show(if is_open { Show::Nothing } else { panel })))
            .pressed(is_open)
    };
    let buttons = [
        Button::new(lang.undo(), ui.on(Action::Undo))
            .icon(Icon::UNDO)
            .enabled(ui.undo_target().is_some()),
        Button::new(lang.redo(), ui.on(Action::Redo))
            .icon(Icon::REDO)
            .enabled(ui.redo_target().is_some()),
        Button::new(lang.hint(), ask_hint)
            .icon(Icon::HINT)
            .enabled(ui.game.player() == Some(Opponent::Human))
            .pressed(is_hinting),
        toggle(lang.explain(), Show::Analysis, show.tells_outcome()).icon(Icon::EXPLAIN),
        toggle(lang.moves(), Show::Moves, show == Show::Moves).icon(Icon::MOVES),
        // Once the game is over, the ending offers it.
        Button::new(lang.new_game(), ui.deal(Action::NewGame))
            .icon(Icon::NEW)
            .class(if ui.game.winner().is_some() { "apart vacant" } else { "apart" }),
    ];
    html! { <div class="controls" role="group" aria-label={lang.game_controls()}>{for buttons.map(Html::from)}</div> }
}

/// Every command, folded into one corner button.
pub(super) fn on_a_projector(console: &Console) -> Html {
    let lang = console.ui.lang;
    let button = |command: Command| {
        let label = if command == Command::Projector {
            lang.leave_projector()
        } else {
            command.label(lang)
        };
        let owner = console.clone();
        let button =
            Button::new(label, Callback::from(move |()| command.run(&owner))).class("small");
        match command.is_on(&console.ui) {
            Some(is_on) => button.pressed(is_on),
            None => button,
        }
    };
    html! {
        <details class="teacher">
            <summary class="button bare">{Icon::SETTINGS.html()}<span>{lang.teacher_controls()}</span></summary>
            {group("buttons", Command::ALL.map(button))}
        </details>
    }
}

/// The button that lets the computer start, or move.
pub(super) fn offer(ui: &Ui, computer: &Computer) -> Option<Html> {
    let game = &ui.game;
    let may_start =
        game.played() == 0 && game.setup().is_solo() && game.player() == Some(Opponent::Human);
    let button = match &computer.release {
        Some(release) => {
            Button::new(ui.lang.let_computer_move(), release.clone()).class("small primary")
        }
        None if may_start => {
            Button::new(ui.lang.let_computer_start(), ui.on(Action::SwapSides)).class("small")
        }
        None => return None,
    };
    Some(button.into())
}

/// The way back to a game that a new one replaced.
pub(super) fn set_aside(ui: &Ui) -> Option<Html> {
    let lang = ui.lang;
    ui.set_aside.as_ref().filter(|_| ui.refused.is_none()).map(|_| {
        html! {
            <div class="notice">
                <p>{lang.set_aside()}</p>
                {Button::new(lang.go_back_to_it(), ui.on(Action::Resume)).class("small")}
                {Button::new(lang.close(), ui.on(Action::Dismiss)).icon(Icon::CLOSE).class("bare")}
            </div>
        }
    })
}
