//! The settings and the teams' names.

use strum::{VariantArray, VariantNames};

use super::Saved;
use crate::{
    games::{Deal, Kind, MAX_COMPONENTS},
    play::{Keyword, Opponent, Seat, Seed, Setup, link::Name},
    session::{GameSettings, Pace, record::exact},
};

/// In characters.
pub(crate) const LONGEST_TEAM_NAME: usize = 30;
pub(super) const TEAMS: [&str; 2] = ["team-1", "team-2"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Saved {
    fn choice<T: Keyword + Default>(&self, name: &str) -> T {
        self.get(name).and_then(exact).unwrap_or_default()
    }

    pub fn language(&self) -> Option<&str> {
        self.get("language")
    }

    pub fn set_language(&mut self, tag: &str) {
        self.set("language", Some(tag));
    }

    pub fn theme(&self) -> Theme {
        self.choice("theme")
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.set("theme", Some(theme.word()));
    }

    pub fn pace(&self) -> Pace {
        self.choice("pace")
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.set("pace", Some(pace.word()));
    }

    pub fn opponent(&self) -> Opponent {
        self.choice("opponent")
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.set("opponent", Some(opponent.word()));
    }

    /// Whether the single-key commands are turned off, as speech input may need.
    pub fn keys_off(&self) -> bool {
        self.get("keys") == Some("off")
    }

    pub fn set_keys_off(&mut self, off: bool) {
        self.set("keys", Some(if off { "off" } else { "on" }));
    }

    pub fn is_muted(&self) -> bool {
        self.get("sound") == Some("off")
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.set("sound", Some(if muted { "off" } else { "on" }));
    }

    /// What the person calls themselves in the links that they send.
    pub fn name(&self) -> Name {
        Name::new(self.get("name").unwrap_or_default()).unwrap_or_default()
    }

    pub fn set_name(&mut self, name: &Name) {
        self.set("name", Some(name));
    }

    /// The name of a person or a team. An empty one is a numbered player.
    pub fn team(&self, seat: Seat) -> &str {
        self.get(TEAMS[seat.index()]).unwrap_or_default()
    }

    /// A name that is too long is refused, and never cut.
    pub fn name_team(&mut self, seat: Seat, name: &str) {
        let name = name.replace(char::is_control, " ");
        if name.trim().chars().count() <= LONGEST_TEAM_NAME {
            self.set(TEAMS[seat.index()], Some(name.trim()));
        }
    }

    pub fn settings(&self, kinds: &[Kind]) -> GameSettings {
        GameSettings::read(kinds, self.get(&settings_name(kinds)).unwrap_or_default())
    }

    pub fn set_settings(&mut self, settings: &GameSettings) {
        self.set(&settings_name(&settings.kinds), Some(&settings.write()));
        self.set_usual_game(&settings.kinds);
    }

    /// Remembers which game a visit without a link opens on.
    pub fn set_usual_game(&mut self, kinds: &[Kind]) {
        self.set("usual-game", Some(&Deal::names(kinds)));
    }

    /// The game to deal when a link names none.
    pub fn usual_setup(&self, seed: Seed) -> Setup {
        let names = self.get("usual-game").unwrap_or_default().split('+').take(MAX_COMPONENTS);
        let kinds: Result<Vec<Kind>, _> = names.map(Kind::parse).collect();
        let base = Setup { seed, opponent: self.opponent(), ..Setup::default() };
        self.settings(kinds.as_deref().unwrap_or(&[Kind::Nim])).setup_or_usual(&base)
    }
}

fn settings_name(kinds: &[Kind]) -> String {
    ["settings:", &Deal::names(kinds)].concat()
}
