//! The buttons around the board.

use strum::VariantArray;
use yew::prelude::*;

use super::{computer::Computer, console::Console};
use crate::{
    play::Opponent,
    session::{Action, Show, Step},
    ui::{
        commands::Command,
        store::Ui,
        widgets::{Button, Icon, group},
    },
};

pub(super) fn on_a_desk(ui: &Ui, ask_hint: Callback<()>, is_hinting: bool) -> Html {
    let (lang, show) = (ui.lang, ui.page.show);
    let is_over = ui.game.winner().is_some();
    let toggle = |label, panel, is_open: bool| {
        Button::new(label, ui.on(Action::Show(if is_open { Show::Nothing } else { panel })))
            .pressed(is_open)
    };
    let buttons =
        [
            Button::new(lang.undo(), ui.on(Action::Step(Step::Undo)))
                .icon(Icon::UNDO)
                .enabled(ui.undo_target().is_some()),
            Button::new(lang.redo(), ui.on(Action::Step(Step::Redo)))
                .icon(Icon::REDO)
                .enabled(ui.redo_target().is_some()),
            Button::new(lang.hint(), ask_hint)
                .icon(Icon::HINT)
                .enabled(ui.game.player() == Some(Opponent::Human))
                .pressed(is_hinting),
            toggle(lang.explain(), Show::Analysis, show.tells_outcome()).icon(Icon::EXPLAIN),
            toggle(lang.moves(), Show::Moves, show == Show::Moves).icon(Icon::MOVES),
            // Once the game is over, the ending offers these two.
            Button::new(lang.swap_sides(), ui.on(Action::SwapSides))
                .icon(Icon::SWAP)
                .class(if is_over { "vacant" } else { "" }),
            Button::new(lang.new_game(), ui.on(Action::NewGame))
                .icon(Icon::NEW)
                .class(if is_over { "apart vacant" } else { "apart" }),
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
            Button::new(label, Callback::from(move |()| owner.run(command))).class("small");
        match command.is_on(&console.ui) {
            Some(is_on) => button.pressed(is_on),
            None => button,
        }
    };
    html! {
        <details class="teacher">
            <summary class="button bare">{Icon::SETTINGS.html()}<span>{lang.teacher_controls()}</span></summary>
            {group("buttons", Command::VARIANTS.iter().copied().map(button))}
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
