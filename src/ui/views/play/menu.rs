//! The teacher's menu, behind one button in the corner of the projector.

use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::runner::CommandRunner;
use crate::ui::{
    browser,
    commands::Command,
    widgets::{Button, Icon, disclosure, group},
};

const IN_A_LESSON: [Command; 8] = [
    Command::Undo,
    Command::Redo,
    Command::Restart,
    Command::Wait,
    Command::Share,
    Command::FullScreen,
    Command::Keys,
    Command::Projector,
];
/// In a game, a whiteboard without keys finds the other commands under More.
const IN_A_GAME: [Command; 6] = [
    Command::Undo,
    Command::Redo,
    Command::Reveal,
    Command::NewGame,
    Command::Games,
    Command::Projector,
];

/// Renders the menu on the projector, and closes it at a press anywhere else, or at a lesson's next step.
#[hook]
pub(super) fn use_menu(runner: &CommandRunner) -> Option<Html> {
    let close_from_outside = |event: Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.is_none_or(|target| target.closest(".teacher").ok().flatten().is_none()) {
            close();
        }
    };
    browser::use_listener("pointerdown", close_from_outside.into());
    use_effect_with(runner.ui.route.lesson_step(), |_| close());
    runner.ui.route.is_projected().then(|| menu(runner))
}

fn menu(runner: &CommandRunner) -> Html {
    let (lang, is_lesson) = (runner.ui.lang, runner.ui.route.lesson_step().is_some());
    let buttons = |commands: &[Command]| {
        let shown = commands.iter().filter(|&&command| applies(command, runner));
        group("buttons", shown.map(|&command| button(command, runner)))
    };
    let is_rare = |command: &Command| {
        !IN_A_GAME.contains(command) && !matches!(command, Command::Back | Command::Forward)
    };
    let rare: Vec<Command> = Command::VARIANTS.iter().copied().filter(is_rare).collect();
    let on_key = |event: KeyboardEvent| {
        if event.key() == "Escape" {
            return_to_board();
        }
    };
    html! {
        <details class="teacher" onkeydown={on_key}>
            <summary class="button bare">{Icon::SETTINGS.html()}<span>{lang.teacher_controls()}</span></summary>
            <div class="commands">
                {buttons(if is_lesson { &IN_A_LESSON } else { &IN_A_GAME })}
                if !is_lesson {
                    {disclosure(lang.more(), [buttons(&rare)])}
                }
            </div>
        </details>
    }
}

fn applies(command: Command, CommandRunner { ui, release, .. }: &CommandRunner) -> bool {
    match command {
        Command::Undo | Command::Restart => ui.game.played() > 0,
        Command::Redo => ui.redo_target().is_some() || release.is_some(),
        Command::Reveal | Command::SelfPlay => ui.allows_help(),
        Command::Wait => ui.route.lesson_step().is_none() || ui.game.setup().opponent.is_computer(),
        _ => true,
    }
}

fn button(command: Command, runner: &CommandRunner) -> Button {
    let lang = runner.ui.lang;
    let label = match (command, runner.ui.route.lesson_step()) {
        (Command::Projector, Some(_)) => lang.end_lesson(),
        (Command::Projector, None) => lang.leave_projector(),
        (Command::Share, Some(_)) => lang.link_for_pupils(),
        _ => command.label(lang),
    };
    let owner = runner.clone();
    let run = Callback::from(move |()| {
        return_to_board();
        owner.run(command);
    });
    let button = Button::new(label, run).class("small");
    match command.is_on(&runner.ui) {
        Some(is_on) => button.pressed(is_on),
        None => button,
    }
}

fn close() {
    if let Some(menu) = browser::first(".teacher") {
        let _ = menu.remove_attribute("open");
    }
}

fn return_to_board() {
    close();
    browser::focus(browser::TABLE_ID);
}
