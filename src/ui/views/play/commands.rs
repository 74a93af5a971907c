//! The teacher's commands. Each is a key, and a button in the projector view.

use yew::prelude::*;

use crate::{
    play::{Action, Lang, Opponent, Pace, Setup, Show},
    ui::{app::Ui, browser, panels::Panel, views::toggle_projector},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Command {
    Back,
    Forward,
    Reveal,
    Quiz,
    NewGame,
    Volunteer,
    SmallPile,
    SwitchRule,
    MorePiles,
    Swap,
    Wait,
    SelfPlay,
    Teams,
    Edit,
    Games,
    Share,
    TypeMove,
    Keys,
    Projector,
}

/// What the commands need from the play view besides the session.
#[derive(Clone)]
pub(super) struct Console {
    pub ui: Ui,
    /// Tells a waiting computer to move.
    pub release: Option<Callback<()>>,
    /// Opens the field for a typed move, with this text in it.
    pub type_move: Callback<String>,
}

impl Command {
    pub const ALL: [Self; 19] = {
        use Command::*;
        [
            Back, Forward, Reveal, Quiz, NewGame, Volunteer, SmallPile, SwitchRule, MorePiles,
            Swap, Wait, SelfPlay, Teams, Edit, Games, Share, TypeMove, Keys, Projector,
        ]
    };

    fn names(self) -> (&'static str, fn(Lang) -> &'static str) {
        match self {
            Self::Back => ("PageUp", Lang::take_back),
            Self::Forward => ("PageDown", Lang::forward),
            Self::Reveal => ("R", Lang::reveal),
            Self::Quiz => ("T", Lang::quiz),
            Self::NewGame => ("N", Lang::new_game),
            Self::Volunteer => ("V", Lang::volunteer),
            Self::SmallPile => ("O", Lang::one_small_pile),
            Self::SwitchRule => ("M", Lang::switch_rule),
            Self::MorePiles => ("+", Lang::add_pile),
            Self::Swap => ("S", Lang::swap_sides),
            Self::Wait => ("W", Lang::computer_waits),
            Self::SelfPlay => ("C", Lang::self_play),
            Self::Teams => ("A", Lang::teams),
            Self::Edit => ("E", Lang::edit_position),
            Self::Games => ("G", Lang::games),
            Self::Share => ("Q", Lang::share),
            Self::TypeMove => ("/", Lang::type_a_move),
            Self::Keys => ("?", Lang::keys),
            Self::Projector => ("P", Lang::projector),
        }
    }

    pub fn key(self) -> &'static str {
        self.names().0
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.key().eq_ignore_ascii_case(key))
    }

    pub fn label(self, lang: Lang) -> &'static str {
        self.names().1(lang)
    }

    /// Whether it is on, if it is a switch.
    pub(super) fn is_on(self, ui: &Ui) -> Option<bool> {
        match self {
            Self::Quiz => Some(ui.page.show == Show::Quiz),
            Self::Wait => Some(ui.page.pace == Pace::Step),
            Self::SelfPlay => Some(ui.game.setup().you != Opponent::Human),
            _ => None,
        }
    }

    pub(super) fn run(self, Console { ui, release, type_move }: &Console) {
        let (setup, is_on) = (ui.game.setup(), self.is_on(ui) == Some(true));
        let computer =
            if setup.opponent == Opponent::Human { Opponent::Perfect } else { setup.opponent };
        let action = match self {
            Self::Back => Action::StepBack,
            Self::Forward => match release {
                Some(release) if ui.redo_target().is_none() => return release.emit(()),
                _ => Action::Redo,
            },
            Self::Reveal => Action::Show(ui.page.show.next_stage()),
            Self::Quiz => Action::Show(if is_on { Show::Nothing } else { Show::Quiz }),
            Self::NewGame => Action::NewGame(browser::fresh_seed()),
            Self::Volunteer => {
                Action::Start(Setup { you: Opponent::Human, opponent: computer, ..setup.clone() })
            }
            Self::SmallPile => Action::Start(setup.with_small_pile()),
            Self::SwitchRule => Action::Start(setup.with_other_rule()),
            Self::MorePiles => match setup.with_another_pile() {
                Some(setup) => Action::Start(setup),
                None => return ui.open.emit(Some(Panel::Editor)),
            },
            Self::Swap => Action::SwapSides,
            Self::Wait => Action::SetPace(if is_on { Pace::Normal } else { Pace::Step }),
            Self::SelfPlay => {
                Action::SeatPlayers(if is_on { Opponent::Human } else { computer }, computer)
            }
            Self::Teams => return ui.open.emit(Some(Panel::Teams)),
            Self::Edit => return ui.open.emit(Some(Panel::Editor)),
            Self::Games => return ui.open.emit(Some(Panel::Games)),
            Self::Share => return ui.open.emit(Some(Panel::Share)),
            Self::Keys => return ui.open.emit(Some(Panel::Keys)),
            Self::TypeMove => return type_move.emit(String::new()),
            Self::Projector => return toggle_projector(ui),
        };
        ui.send.emit(action);
    }
}

impl Console {
    /// Runs the command of `key`, and says whether it has one.
    pub fn press(&self, key: String) -> bool {
        if matches!(key.as_bytes(), [b'1'..=b'9']) {
            self.type_move.emit(key);
            return true;
        }
        Command::of_key(&key).inspect(|command| command.run(self)).is_some()
    }
}
