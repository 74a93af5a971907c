//! Settings, and the unfinished edits that are kept when a dialog closes.

mod form;

use form::SettingsDraft;
pub(crate) use form::{Field, GameSettings};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Dialog, Session, reduced_by};
use crate::{
    games::Kind,
    play::{Opponent, Seat, link::Name},
};

/// How the computer's moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pace {
    #[default]
    Normal,
    /// No pause, animation or sound.
    Instant,
    /// The computer waits until it is told to move.
    Step,
}

impl Pace {
    /// The pace for a board that has no button to tell the computer to move.
    pub fn without_waiting(self) -> Self {
        if self == Self::Step { Self::Normal } else { self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Edits that have not started a game yet. They survive closing their dialog, Back and a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drafts {
    settings: Option<SettingsDraft>,
    /// The stored settings from before the open dialog changed them. A refused field falls back to
    /// these, and not to the valid start of its text, such as the 4 of 40.
    settings_before: Option<String>,
    pub editor: Option<EditorDraft>,
    /// A program's output, by the link to the test input that it is for.
    #[serde(default)]
    pub outputs: FxHashMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EditorDraft {
    /// The position that is drawn, in notation.
    pub position: String,
    /// The text of the notation field, if that is not a valid position.
    pub invalid_text: Option<String>,
    pub is_misere: bool,
}

impl Drafts {
    /// The form of these games, if it has been changed since the last new game.
    pub fn settings_of(&self, kinds: &[Kind]) -> Option<GameSettings> {
        self.settings.as_ref()?.form(kinds)
    }

    pub(super) fn clear_settings(&mut self) {
        self.settings = None;
    }
}

#[derive(Clone, Debug)]
pub(crate) enum SettingsAction {
    /// Keeps a changed form for the next game.
    Edit(GameSettings),
    /// Saves the form, and starts a game with it.
    Start(GameSettings),
    SetEditorDraft(Option<EditorDraft>),
    SetOutput {
        link: String,
        output: String,
    },
    /// Changes the opponent of this game and of later ones.
    SetOpponent(Opponent),
    SetPace(Pace),
    SetLanguage(&'static str),
    SetTheme(Theme),
    SetKeysOff(bool),
    SetMuted(bool),
    SetName(Name),
    NameTeam(Seat, String),
}

reduced_by!(SettingsAction, reduce_settings);

impl Session {
    fn reduce_settings(&mut self, action: SettingsAction) {
        match action {
            SettingsAction::Edit(form) => {
                self.save_settings(&form);
                self.drafts.settings = Some(SettingsDraft::of(&form));
            }
            SettingsAction::Start(form) => {
                self.save_settings(&form);
                self.start_with(&form);
            }
            SettingsAction::SetEditorDraft(draft) => self.drafts.editor = draft,
            SettingsAction::SetOutput { link, output } => {
                drop(self.drafts.outputs.insert(link, output))
            }
            SettingsAction::SetOpponent(opponent) => {
                self.storage.set_opponent(opponent);
                self.set_players(Opponent::Human, opponent);
            }
            SettingsAction::SetPace(pace) => {
                self.storage.set_pace(pace);
                self.overrides.pace = None;
            }
            SettingsAction::SetLanguage(tag) => {
                self.storage.set_language(tag);
                self.overrides.language = None;
            }
            SettingsAction::SetTheme(theme) => self.storage.set_theme(theme),
            SettingsAction::SetKeysOff(is_off) => self.storage.set_keys_off(is_off),
            SettingsAction::SetMuted(is_muted) => self.storage.set_muted(is_muted),
            SettingsAction::SetName(name) => self.storage.set_name(&name),
            SettingsAction::NameTeam(seat, name) => self.storage.name_team(seat, &name),
        }
    }

    pub(super) fn reconcile_drafts(&mut self) {
        if self.dialog != Some(Dialog::Settings) {
            self.drafts.settings_before = None;
        }
    }

    /// What Settings shows: the draft, or else the stored settings with the current parameters.
    pub fn settings_form(&self) -> GameSettings {
        let deal = self.shown_setup().deal();
        let stored = || self.storage.settings(&deal.kinds).with_parameters_of(&deal);
        self.drafts.settings_of(&deal.kinds).unwrap_or_else(stored)
    }

    /// Stores the valid fields of a form.
    fn save_settings(&mut self, form: &GameSettings) {
        let stored = self.storage.settings(&form.kinds);
        let linked = stored.clone().with_parameters_of(&self.shown_setup().deal());
        let before = self.settings_form();
        let fallback = self.drafts.settings_before.get_or_insert_with(|| stored.write());
        let mut settings = form.clone().corrected_by(&GameSettings::read(&form.kinds, fallback));
        settings.set(Field::Seed, String::new());
        // A link changes no setting, so a parameter that came from one is stored only if it was typed.
        for field in Field::parameters() {
            if [linked.text(field), before.text(field)] == [form.text(field); 2] {
                settings.set(field, stored.text(field).into());
            }
        }
        self.storage.set_settings(&settings);
    }
}
