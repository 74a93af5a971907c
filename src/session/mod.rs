//! The state of the page, and the reducer that changes it.
//!
//! [`Session`] is the whole state. Each folder here is one feature, with its own state and its own
//! action enum. No browser type is named: storage, the clock and random numbers come through a
//! [`Device`], so the tests run natively.

mod action;
mod classroom;
mod device;
mod game;
mod language;
mod learning;
mod live;
mod navigation;
mod route;
mod settings;
mod state;
mod storage;
#[cfg(test)]
mod tests;

use action::reduced_by;
pub(crate) use action::{Action, Reduce, StorageChanged};
pub(crate) use classroom::{
    ClassAction, Lesson, LessonAction, LessonStep, Question, Receipt, Slide,
};
pub(crate) use device::Device;
pub(crate) use game::{
    Ending, GameAction, GameId, GameMeta, LibraryAction, SavedGame, Scoring, StaleLink,
};
pub(crate) use language::Languages;
pub(crate) use learning::{LearnAction, PracticeEvent, PupilAction, PuzzleResult};
pub(crate) use live::{
    Failure, LeaveRoom, LessonPupil, LiveAction, OpenRoom, Person, Presence, Room, RoomRole,
    Subject, Tally, Vote, read_code,
};
pub(crate) use navigation::{Arrival, Dialog, HistoryEntry, HistoryState, NavAction};
pub(crate) use route::{
    Audience, Display, GeneratedSheet, LabOptions, Route, Section, SheetOptions, SheetSource,
    SidePanel, TeachPage,
};
pub(crate) use settings::{EditorDraft, Field, GameSettings, Pace, SettingsAction, Theme};
pub(crate) use state::Session;
pub(crate) use storage::{Backup, BackupError, LONGEST_TEAM_NAME};
