//! What the device remembers: settings, progress and games. `docs/storage.md` is the reference.
//!
//! Each setting and each game is an item of its own, so two tabs overwrite nothing of each other's.

mod backup;
mod classwork;
mod games;
mod items;
mod preferences;
mod progress;
mod score;
mod version1;

pub(crate) use backup::{Backup, BackupError};
pub(crate) use classwork::MOST_HAND_INS;
pub(crate) use items::Saved;
pub(crate) use preferences::{LONGEST_TEAM_NAME, Theme};
