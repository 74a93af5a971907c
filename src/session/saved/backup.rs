//! Everything that is saved, as a file to take to another device.

use std::rc::Rc;

use super::{
    Saved,
    classwork::{COLLECTION, HAND_IN, MOST_HAND_INS},
    games::{self, GAME},
    items::{VERSION, version_of},
    preferences::TEAMS,
    progress::extent,
    score::{POINTS, parse_points},
};
use crate::{
    play::{Keyword, Seat},
    session::Record,
};

const FIRST_WORD: &str = "nimsum ";
/// It shows that the file was not cut short.
const LAST_LINE: &str = "end";

/// A file that has been read and checked.
#[derive(Clone)]
pub(crate) struct Backup {
    games: Rc<[Record]>,
    others: Rc<[(String, String)]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    NotOurs,
    Newer,
    CutShort,
    /// The number of a line that cannot be read.
    Damaged(usize),
}

impl Backup {
    /// Browsers store no more than this for a site.
    pub const MOST_MEGABYTES: u32 = 5;

    pub fn check_size(bytes: f64) -> Result<(), BackupError> {
        if bytes > f64::from(Self::MOST_MEGABYTES << 20) {
            Err(BackupError::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn read(text: &str) -> Result<Self, BackupError> {
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let first = lines.next().and_then(|(_, line)| line.strip_prefix(FIRST_WORD));
        match first.and_then(version_of) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::NotOurs),
        }
        let lines: Vec<(usize, &str)> = lines.collect();
        let Some(((_, LAST_LINE), lines)) = lines.split_last() else {
            return Err(BackupError::CutShort);
        };

        let mut games = Vec::new();
        let mut others = Vec::new();
        for &(number, line) in lines {
            let damaged = BackupError::Damaged(number);
            let (name, value) = line.split_once(' ').unwrap_or((line, ""));
            if let Some(id) = name.strip_prefix(GAME) {
                games.push(read_game(id, value).ok_or(damaged)?);
            } else if is_sound(name, value) {
                others.push((name.into(), value.into()));
            } else {
                return Err(damaged);
            }
        }
        Ok(Self { games: games.into(), others: others.into() })
    }

    /// How many whole games it holds.
    pub fn game_count(&self) -> usize {
        self.games.iter().filter(|record| !record.link.is_empty()).count()
    }
}

fn read_game(id: &str, value: &str) -> Option<Record> {
    let (summary, link) = games::parse(id, value)?;
    let record = Record { summary, link: link.into() };
    (link.is_empty() || record.game().is_some()).then_some(record)
}

/// Whether this is an item that the page reads. An unknown word in a setting counts as the default.
fn is_sound(name: &str, value: &str) -> bool {
    const SINGLE: [&str; 11] = [
        "name",
        COLLECTION,
        "language",
        "theme",
        "pace",
        "opponent",
        "keys",
        "sound",
        "usual-game",
        "team-1",
        "team-2",
    ];
    if name.starts_with(POINTS) {
        parse_points(value).is_some()
    } else {
        ["settings:", HAND_IN].iter().any(|prefix| name.starts_with(prefix))
            || SINGLE.contains(&name)
            || extent(name, value).is_some()
    }
}

impl Saved {
    /// An item to a line. Whatever in storage is damaged is left out, so the file can be read.
    pub fn export(&self) -> String {
        let mut text = format!("{FIRST_WORD}v={VERSION}\n");
        for (name, value) in self.starting_with("") {
            let is_readable = match name.strip_prefix(GAME) {
                Some(id) => read_game(id, value).is_some(),
                None => is_sound(name, value),
            };
            if is_readable && !value.contains('\n') {
                text.extend([name, " ", value, "\n"]);
            }
        }
        text + LAST_LINE + "\n"
    }

    /// Takes the file's settings, the further progress, and of each game the longer or else the newer copy.
    pub fn import(&mut self, backup: &Backup) {
        self.refresh(None);
        for (name, value) in backup.others.iter() {
            let team = TEAMS.iter().position(|team| team == name);
            if extent(name, value).is_some() {
                self.advance(name, value);
            } else if let Some(team) = team {
                self.name_team(Seat::ALL[team], value);
            } else if name == COLLECTION && !self.collection().items.is_empty() {
                // The one that is being worked on stays.
            } else if !name.starts_with(HAND_IN) || self.hand_in_count() < MOST_HAND_INS {
                self.set(name, Some(value));
            }
        }
        let now = self.next_time();
        for record in backup.games.iter() {
            let mut summary = record.summary;
            // The other device's clock may be wrong, and looking at a game makes it newer too.
            summary.saved_at = summary.saved_at.min(now);
            if let Some(own) = self.record(summary.id) {
                let is_newer = (own.summary.saved_at + 1..=now).contains(&record.summary.saved_at)
                    && !own.goes_on_from(record);
                if !is_newer && !record.goes_on_from(&own) {
                    continue;
                }
                summary.saved_at = summary.saved_at.max(own.summary.saved_at + 1);
            }
            self.write_game(summary, &record.link);
        }
        self.drop_old_games();
    }
}
