//! The state of the page, and the one reducer that changes it.
//!
//! It names no browser type: storage, the clock and chance come through a [`Device`].

mod action;
mod collecting;
mod dealing;
mod device;
mod friends;
mod hand_ins;
mod homework;
mod lab_options;
mod language;
mod marks;
mod navigation;
mod page;
mod plans;
mod practice;
mod presenting;
mod record;
mod recording;
mod reducer;
mod saved;
mod settings;
mod sheet_options;
mod stages;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use action::{Action, Step};
pub(crate) use device::Device;
pub(crate) use friends::StaleLink;
pub(crate) use hand_ins::Receipt;
pub(crate) use lab_options::LabOptions;
pub(crate) use language::Languages;
pub(crate) use navigation::{Arrival, HistoryEntry};
pub(crate) use page::{Pace, Page, Panel, Show, View};
pub(crate) use plans::{Plan, Slide};
pub(crate) use practice::PracticeEvent;
pub(crate) use presenting::PlanStep;
pub(crate) use record::{Ending, GameId, Record, Standing};
pub(crate) use saved::{Backup, BackupError, LONGEST_TEAM_NAME, MOST_HAND_INS, Theme};
pub(crate) use settings::{Field, GameSettings};
pub(crate) use sheet_options::{AnswerKey, SheetOptions};
pub(crate) use state::Session;
