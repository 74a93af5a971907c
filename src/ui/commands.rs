//! The teacher's commands. Each is a key, and the projector's menu offers those that apply.

use strum::VariantArray;

use crate::{
    play::Opponent,
    session::{Pace, SidePanel},
    ui::{store::Ui, text::Lang},
};

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(crate) enum Command {
    Back,
    Forward,
    Undo,
    Redo,
    Restart,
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
    MyGames,
    Share,
    TypeMove,
    Keys,
    FullScreen,
    Projector,
}

impl Command {
    fn names(self) -> (&'static str, fn(Lang) -> &'static str) {
        match self {
            Self::Back => ("PageUp", Lang::clicker_back),
            Self::Forward => ("PageDown", Lang::clicker_forward),
            Self::Undo => ("Z", Lang::take_back),
            Self::Redo => ("Y", Lang::forward),
            Self::Restart => ("X", Lang::replay),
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
            Self::MyGames => ("L", Lang::my_games),
            Self::Share => ("Q", Lang::share),
            Self::TypeMove => ("/", Lang::type_a_move),
            Self::Keys => ("?", Lang::keys),
            Self::FullScreen => ("F", Lang::full_screen),
            Self::Projector => ("P", Lang::projector),
        }
    }

    pub fn key(self) -> &'static str {
        self.names().0
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|command| command.key().eq_ignore_ascii_case(key))
    }

    pub fn label(self, lang: Lang) -> &'static str {
        self.names().1(lang)
    }

    /// Whether the command is on, or `None` if it is not a toggle.
    pub fn is_on(self, ui: &Ui) -> Option<bool> {
        match self {
            Self::Quiz => Some(ui.route.side_panel() == SidePanel::Quiz),
            Self::Wait => Some(ui.game_pace() == Pace::Step),
            Self::SelfPlay => Some(ui.game.setup().you != Opponent::Human),
            _ => None,
        }
    }
}
