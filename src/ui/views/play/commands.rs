//! The teacher's commands. Each is a key, and a button in the projector view.

use yew::prelude::*;

use crate::{
    play::{Action, Lang, Opponent, Pace, Page, Setup, Show, View},
    ui::{
        app::Ui,
        browser::{self, screen},
        panels::Panel,
    },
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
pub(super) struct Desk {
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

    pub(super) fn run(self, Desk { ui, release, type_move }: &Desk) {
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

/// Must be called from a key press or a click, or the browser refuses the full screen.
pub(crate) fn toggle_projector(ui: &Ui) {
    let entering = ui.page.view != View::Projector;
    screen::set_fullscreen(entering);
    let view = if entering { View::Projector } else { View::Play };
    ui.send.emit(Action::Visit(Page { show: ui.page.show, ..ui.page.at(view) }));
}

/// Runs the command of each key that nothing on the page has a better use for.
#[hook]
pub(super) fn use_keys(desk: Desk) {
    let latest = use_mut_ref(|| desk.clone());
    latest.replace(desk);
    use_memo((), |()| {
        browser::listen("keydown", move |event| {
            let desk = latest.borrow().clone();
            if on_key(wasm_bindgen::JsCast::unchecked_ref(event), &desk).is_some() {
                event.prevent_default();
            }
        })
    });
}

fn on_key(event: &KeyboardEvent, desk: &Desk) -> Option<()> {
    let within = |selector| {
        browser::focused().is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
    };
    if event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || within("dialog, input:not([type=radio]), textarea")
    {
        return None;
    }
    // A form's autofill sends key events that have no key.
    let key = browser::has(event, "key").then(|| event.key())?;
    let is_page_key = key.starts_with("Page");
    let scrolls_panel = is_page_key && within(".aside") && desk.ui.page.view != View::Projector;
    if scrolls_panel || (!is_page_key && (desk.ui.preferences.keys_off || event.repeat())) {
        return None;
    }
    if matches!(key.as_bytes(), [b'1'..=b'9']) {
        desk.type_move.emit(key);
    } else {
        Command::ALL
            .into_iter()
            .find(|command| command.key().eq_ignore_ascii_case(&key))?
            .run(desk);
    }
    Some(())
}
