//! Running the teacher's commands.

use yew::prelude::*;

use super::typed::TypedMove;
use crate::{
    games::MAX_COMPONENTS,
    play::{Opponent, Setup},
    session::{Dialog, Display, GameAction, LessonAction, NavAction, Pace, SidePanel},
    ui::{
        commands::Command,
        projector::{press_projector_key, toggle_fullscreen, toggle_projector},
        store::Ui,
    },
};

/// The others would lead away from the lesson's board, or give its answer.
const PUPILS_COMMANDS: [Command; 4] =
    [Command::Undo, Command::Redo, Command::Restart, Command::TypeMove];

/// What the commands need from the play view besides the session.
#[derive(Clone)]
pub(super) struct CommandRunner {
    pub ui: Ui,
    /// Tells a waiting computer to move.
    pub release: Option<Callback<()>>,
    pub typed: TypedMove,
}

impl CommandRunner {
    /// Runs the command for `key`, and returns whether there is one.
    pub fn press(&self, key: &str) -> bool {
        if self.typed.press_before_focus(key, self) {
            return true;
        }
        let games = self.ui.game.position().components().len();
        let starts_a_move = match key.to_ascii_lowercase().as_bytes() {
            [b'1'..=b'9'] => true,
            // Any letter that could name a game in a sum starts a move, so that a typo runs no
            // command.
            [letter @ b'a'..=b'z'] if self.ui.game.player() == Some(Opponent::Human) => {
                games > 1 && usize::from(letter - b'a') < MAX_COMPONENTS
            }
            _ => false,
        };
        if starts_a_move {
            self.typed.open(key, &self.ui);
            return true;
        }
        match Command::of_key(key) {
            // A frame has no room for the dialogs and panels that commands open.
            _ if self.ui.route.display() == Display::Embed => return false,
            None => return false,
            Some(command)
                if self.ui.route.is_pupil_lesson() && !PUPILS_COMMANDS.contains(&command) =>
            {
                return false;
            }
            Some(Command::Projector) => press_projector_key(&self.ui),
            Some(command) => self.run(command),
        }
        true
    }

    /// The clicker goes through the moves. In a lesson it goes through the steps, and stops at each end.
    fn click(&self, is_forward: bool) {
        self.typed.cancel(&self.ui);
        match self.ui.route.lesson_step() {
            // A computer that is waiting moves first, so that no answer is shown in the middle of its turn.
            Some(step) if !is_forward || self.release.is_none() => {
                let next = if is_forward { step.next() } else { step.previous() };
                next.into_iter().for_each(|step| self.ui.send(LessonAction::Present(step)));
            }
            _ => self.run(if is_forward { Command::Redo } else { Command::Undo }),
        }
    }

    pub fn run(&self, command: Command) {
        let ui = &self.ui;
        let setup = ui.game.setup();
        let is_on = command.is_on(ui) == Some(true);
        let computer =
            if setup.opponent.is_computer() { setup.opponent } else { Opponent::Perfect };
        let start = |setup| ui.send(GameAction::start(setup));
        let open = |dialog| ui.send(NavAction::OpenDialog(dialog));
        match command {
            Command::Back | Command::Forward => self.click(command == Command::Forward),
            Command::Undo => ui.send(GameAction::StepBack),
            Command::Redo => match &self.release {
                Some(release) if ui.redo_target().is_none() => release.emit(()),
                _ => ui.send(GameAction::Redo),
            },
            Command::Restart => ui.send(GameAction::Restart),
            Command::Reveal => ui.send(NavAction::Reveal),
            Command::Quiz => {
                ui.send(NavAction::ShowPanel(if is_on {
                    SidePanel::Closed
                } else {
                    SidePanel::Quiz
                }));
            }
            Command::NewGame => ui.send(GameAction::NewGame),
            Command::Volunteer => {
                start(Setup { you: Opponent::Human, opponent: computer, ..setup.clone() });
            }
            Command::SmallPile => start(setup.with_small_pile()),
            Command::SwitchRule => start(setup.with_other_rule()),
            Command::MorePiles => match setup.with_another_pile() {
                Some(larger) => start(larger),
                None => open(Dialog::Editor),
            },
            Command::Swap => ui.send(GameAction::SwapSides),
            Command::Wait => {
                let pace = if is_on { ui.storage.pace().without_waiting() } else { Pace::Step };
                ui.send(GameAction::OverridePace(pace));
            }
            Command::SelfPlay if setup.forbids_help => {}
            Command::SelfPlay => {
                let you = if is_on { Opponent::Human } else { computer };
                ui.send(GameAction::SetPlayers { you, opponent: computer });
            }
            Command::Teams => open(Dialog::Teams),
            Command::Edit => open(Dialog::Editor),
            Command::Games => open(Dialog::Picker),
            Command::MyGames => open(Dialog::MyGames),
            Command::Share => open(Dialog::Share),
            Command::Keys => open(Dialog::Keys),
            Command::TypeMove => self.typed.open("", ui),
            Command::FullScreen => toggle_fullscreen(),
            Command::Projector => toggle_projector(ui).emit(()),
        }
    }
}
