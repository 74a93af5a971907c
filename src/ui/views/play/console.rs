//! Running the teacher's commands.

use yew::prelude::*;

use crate::{
    games::MAX_COMPONENTS,
    play::{Opponent, Setup},
    session::{Action, Pace, Panel, PlanStep, Show, Step, View},
    ui::{
        commands::Command,
        projector::{press_projector_key, toggle_fullscreen, toggle_projector},
        store::Ui,
    },
};

/// What the commands need from the play view besides the session.
#[derive(Clone)]
pub(super) struct Console {
    pub ui: Ui,
    /// Tells a waiting computer to move.
    pub release: Option<Callback<()>>,
    /// Opens the field for a typed move, with this text in it.
    pub type_move: Callback<String>,
}

impl Console {
    /// Runs the command of `key`, and says whether it has one.
    pub fn press(&self, key: String) -> bool {
        let games = self.ui.game.position().components().len();
        let starts_a_move = match key.to_ascii_lowercase().as_bytes() {
            [b'1'..=b'9'] => true,
            // Even the letter of a game that this sum lacks, so that a slip runs no command.
            [letter @ b'a'..=b'z'] if self.ui.game.player() == Some(Opponent::Human) => {
                games > 1 && usize::from(letter - b'a') < MAX_COMPONENTS
            }
            _ => false,
        };
        if starts_a_move {
            self.type_move.emit(key);
            return true;
        }
        match Command::of_key(&key) {
            // A frame has no room for what they open.
            _ if self.ui.page.view == View::Embed => return false,
            None => return false,
            Some(Command::Projector) => press_projector_key(&self.ui),
            Some(command) => self.run(command),
        }
        true
    }

    pub fn run(&self, command: Command) {
        let ui = &self.ui;
        let setup = ui.game.setup();
        let is_on = command.is_on(ui) == Some(true);
        let computer =
            if setup.opponent.is_computer() { setup.opponent } else { Opponent::Perfect };
        let open = |panel| Action::Open(Some(panel));
        let action = match command {
            // In a lesson the clicker goes by its steps, and stops at each end.
            Command::Back | Command::Forward if ui.page.presented_step().is_some() => {
                let go = if command == Command::Back { PlanStep::previous } else { PlanStep::next };
                let Some(step) = ui.page.presented_step().and_then(go) else { return };
                Action::Present(step)
            }
            Command::Back => Action::StepBack,
            Command::Forward => match &self.release {
                Some(release) if ui.redo_target().is_none() => return release.emit(()),
                _ => Action::Step(Step::Redo),
            },
            Command::Reveal => Action::Reveal,
            Command::Quiz => Action::Show(if is_on { Show::Nothing } else { Show::Quiz }),
            Command::NewGame => Action::NewGame,
            Command::Volunteer => {
                Action::start(Setup { you: Opponent::Human, opponent: computer, ..setup.clone() })
            }
            Command::SmallPile => Action::start(setup.with_small_pile()),
            Command::SwitchRule => Action::start(setup.with_other_rule()),
            Command::MorePiles => {
                setup.with_another_pile().map_or(open(Panel::Editor), Action::start)
            }
            Command::Swap => Action::SwapSides,
            Command::Wait => Action::OverridePace(match (is_on, ui.saved.pace()) {
                (false, _) => Pace::Step,
                (true, Pace::Step) => Pace::Normal,
                (true, usual) => usual,
            }),
            Command::SelfPlay => {
                Action::SeatPlayers(if is_on { Opponent::Human } else { computer }, computer)
            }
            Command::Teams => open(Panel::Teams),
            Command::Edit => open(Panel::Editor),
            Command::Games => open(Panel::Picker),
            Command::MyGames => open(Panel::MyGames),
            Command::Share => open(Panel::Share),
            Command::Keys => open(Panel::Keys),
            Command::TypeMove => return self.type_move.emit(String::new()),
            Command::FullScreen => return toggle_fullscreen(),
            Command::Projector => return toggle_projector(ui).emit(()),
        };
        ui.send.emit(action);
    }
}
