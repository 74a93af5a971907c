//! Saving every item to a text file, and loading such a file.

use std::{fmt::Write, rc::Rc};

use super::{Storage, VERSION, key::Key, migration, parse_version};

const FIRST_WORD: &str = "nimsum ";
/// A file without this line has been cut short.
const LAST_LINE: &str = "end";

/// A file whose every line has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Backup(Rc<[(Key, String)]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    NotOurs,
    Newer,
    CutShort,
    /// The line with this number cannot be read.
    Damaged(usize),
}

impl Backup {
    /// This is twenty times what browsers store for a site, because a file also holds what did not fit.
    pub const MOST_MEGABYTES: u32 = 100;

    pub fn check_size(bytes: f64) -> Result<(), BackupError> {
        if bytes > f64::from(Self::MOST_MEGABYTES << 20) {
            Err(BackupError::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Checks the first line of a file, so that another kind of file need not be read whole.
    pub fn check_start(start: &str) -> Result<(), BackupError> {
        let first_line = start.trim_start().lines().next().unwrap_or_default().trim_end();
        match first_line.strip_prefix(FIRST_WORD).and_then(parse_version) {
            Some(version) if version > VERSION => Err(BackupError::Newer),
            Some(_) => Ok(()),
            None => Err(BackupError::NotOurs),
        }
    }

    pub fn read(text: &str) -> Result<Self, BackupError> {
        Self::check_start(text)?;
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let lines: Vec<(usize, &str)> = lines.skip(1).collect();
        let Some(((_, LAST_LINE), lines)) = lines.split_last() else {
            return Err(BackupError::CutShort);
        };
        let mut items = Vec::new();
        for &(number, line) in lines {
            let (name, value) = line.split_once(' ').unwrap_or((line, ""));
            if let Some(converted) = migration::convert_item(name, value) {
                items.extend(converted);
                continue;
            }
            let key = Key::parse(name).filter(|key| key.accepts(value));
            items.push((key.ok_or(BackupError::Damaged(number))?, value.into()));
        }
        Ok(Self(items.into()))
    }

    pub fn game_count(&self) -> usize {
        self.0.iter().filter(|(key, _)| matches!(key, Key::Game(_))).count()
    }
}

impl Storage {
    /// Writes an item to a line. Damaged items are left out, or the file could not be loaded.
    pub fn export(&self) -> String {
        let mut text = format!("{FIRST_WORD}v={VERSION}\n");
        for (key, value) in self.items().iter() {
            if key.accepts(value.trim()) && !value.contains('\n') {
                let _ = writeln!(text, "{key} {value}");
            }
        }
        text + LAST_LINE + "\n"
    }

    /// Merges a file into storage. [`Key::merge`] says which copy of each item is kept.
    pub fn import(&mut self, backup: &Backup) {
        self.refresh_all();
        let now = self.next_save_time();
        for (key, value) in backup.0.iter() {
            match key {
                Key::HandIn(id) => drop(self.add_hand_in_link(id, value)),
                _ => self.merge(key, value, now),
            }
        }
        self.drop_points_of_saved_games();
    }
}
