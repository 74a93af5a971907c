//! What the device remembers: settings, progress, games and classwork. See `docs/storage.md`.
//!
//! Each setting and each game is an item of its own, so two tabs do not overwrite each other.

mod backup;
mod classwork;
mod games;
mod index;
mod items;
mod key;
mod migration;
mod preferences;
mod progress;
mod rooms;

pub(crate) use backup::{Backup, BackupError};
pub(crate) use items::Storage;
pub(crate) use preferences::LONGEST_TEAM_NAME;

/// The version of the stored items and of the saved file.
const VERSION: u32 = 3;

/// Reads the number at the start of a text such as `v=3`.
fn parse_version(text: &str) -> Option<u32> {
    text.strip_prefix("v=")?.split('&').next()?.parse().ok()
}
