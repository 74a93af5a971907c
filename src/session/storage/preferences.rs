//! The stored settings and names.

use std::rc::Rc;

use super::{
    Storage,
    key::{Key, Preference},
};
use crate::{
    games::{Deal, Kind, MAX_COMPONENTS},
    play::{Keyword, Opponent, Seat, Seed, Setup, link::Name},
    session::{GameSettings, Pace, Theme},
};

/// The limit on a team's name, in characters.
pub(crate) const LONGEST_TEAM_NAME: usize = Name::MOST_CHARS;
const TEAMS: [Preference; 2] = [Preference::Team1, Preference::Team2];

impl Storage {
    /// An absent preference is the empty text.
    fn preference(&self, preference: Preference) -> Rc<str> {
        self.get(&Key::Preference(preference)).unwrap_or_default()
    }

    fn set_preference(&mut self, preference: Preference, value: &str) {
        self.set(&Key::Preference(preference), Some(value));
    }

    fn choice<T: Keyword + Default>(&self, preference: Preference) -> T {
        T::from_word(&self.preference(preference)).unwrap_or_default()
    }

    pub fn language(&self) -> Option<Rc<str>> {
        self.get(&Key::Preference(Preference::Language))
    }

    pub fn set_language(&mut self, tag: &str) {
        self.set_preference(Preference::Language, tag);
    }

    pub fn theme(&self) -> Theme {
        self.choice(Preference::Theme)
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.set_preference(Preference::Theme, theme.word());
    }

    pub fn pace(&self) -> Pace {
        self.choice(Preference::Pace)
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.set_preference(Preference::Pace, pace.word());
    }

    pub fn opponent(&self) -> Opponent {
        self.choice(Preference::Opponent)
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.set_preference(Preference::Opponent, opponent.word());
    }

    /// Whether the single-key commands are turned off, since speech input can trigger them.
    pub fn keys_off(&self) -> bool {
        *self.preference(Preference::Keys) == *"off"
    }

    pub fn set_keys_off(&mut self, is_off: bool) {
        self.set_preference(Preference::Keys, if is_off { "off" } else { "on" });
    }

    pub fn is_muted(&self) -> bool {
        *self.preference(Preference::Sound) == *"off"
    }

    pub fn set_muted(&mut self, is_muted: bool) {
        self.set_preference(Preference::Sound, if is_muted { "off" } else { "on" });
    }

    /// The name that goes into links for a friend or a teacher.
    pub fn name(&self) -> Name {
        Name::new(&self.preference(Preference::Name)).unwrap_or_default()
    }

    pub fn set_name(&mut self, name: &Name) {
        self.set_preference(Preference::Name, name);
    }

    /// The name of a team, which is empty if none has been given.
    pub fn team(&self, seat: Seat) -> Name {
        Name::new(&self.preference(TEAMS[seat.index()])).unwrap_or_default()
    }

    /// A name that is too long is ignored, and never cut short.
    pub fn name_team(&mut self, seat: Seat, name: &str) {
        if let Ok(name) = Name::new(name) {
            self.set_preference(TEAMS[seat.index()], &name);
        }
    }

    pub fn settings(&self, kinds: &[Kind]) -> GameSettings {
        match self.get(&Key::Settings(Deal::names(kinds))) {
            Some(text) => GameSettings::read(kinds, &text),
            None => GameSettings::initial(kinds),
        }
    }

    pub fn has_settings(&self, kinds: &[Kind]) -> bool {
        self.get(&Key::Settings(Deal::names(kinds))).is_some()
    }

    pub fn set_settings(&mut self, settings: &GameSettings) {
        self.set(&Key::Settings(Deal::names(&settings.kinds)), Some(&settings.write()));
        self.set_usual_game(&settings.kinds);
    }

    /// Remembers which game a visit without a link opens.
    pub fn set_usual_game(&mut self, kinds: &[Kind]) {
        self.set_preference(Preference::UsualGame, &Deal::names(kinds));
    }

    /// The game to deal when a link names none.
    pub fn usual_setup(&self, seed: Seed) -> Setup {
        let names = self.preference(Preference::UsualGame);
        if names.is_empty() && !self.has_settings(&[Kind::Nim]) {
            return Setup { opponent: self.opponent(), ..Setup::first_game(seed) };
        }
        let kinds: Result<Vec<Kind>, _> =
            names.split('+').take(MAX_COMPONENTS).map(Kind::parse).collect();
        let base = Setup { seed, opponent: self.opponent(), ..Setup::default() };
        self.settings(kinds.as_deref().unwrap_or(&[Kind::Nim])).setup_or_default(&base)
    }
}
