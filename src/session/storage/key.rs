//! The kinds of item in storage: their names, which values are valid, and how two copies are merged.

use std::fmt;

use strum::{VariantArray, VariantNames};

use super::index::Points;
use crate::{
    play::{Keyword, path::MOST_STARS, teaching::Collection},
    session::{
        GameId, SavedGame,
        learning::{DailyProgress, PracticeRun},
    },
};

/// The name of an item. It displays as in the saved file, such as `stage:12`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Game(GameId),
    /// Points that no saved game accounts for, such as a teacher's correction.
    Points(String),
    Preference(Preference),
    /// The settings of the games with these names.
    Settings(String),
    /// The stars won in the stage with this number.
    Stage(usize),
    Practice(String),
    /// A daily game that was won on this date, before there were puzzles. It counts for the streak.
    Daily(String),
    /// The progress in the daily puzzles of this date.
    Puzzles(String),
    Collection,
    /// A pupil's work. It holds the assignment's id and the work's, with a dash between.
    Work(String),
    HandIn(String),
    ClassList,
    /// The name on the class list that belongs to the pupil with this key.
    ListedName(String),
    /// This device's place in a live room. It must stay the last variant, for `room_items`.
    Room(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Preference {
    Language,
    Theme,
    Pace,
    Opponent,
    Keys,
    Sound,
    Name,
    UsualGame,
    #[strum(serialize = "team-1")]
    Team1,
    #[strum(serialize = "team-2")]
    Team2,
}

impl Key {
    pub fn parse(name: &str) -> Option<Self> {
        let Some((kind, id)) = name.split_once(':') else {
            return match name {
                "collection" => Some(Self::Collection),
                "class-list" => Some(Self::ClassList),
                _ => Preference::from_word(name).map(Self::Preference),
            };
        };
        Some(match kind {
            "game" => Self::Game(id.parse().ok()?),
            "points" => Self::Points(id.into()),
            "settings" => Self::Settings(id.into()),
            "stage" => Self::Stage(id.parse().ok()?),
            "practice" => Self::Practice(id.into()),
            "daily" => Self::Daily(id.into()),
            "puzzles" => Self::Puzzles(id.into()),
            "work" => Self::Work(id.into()),
            "hand-in" => Self::HandIn(id.into()),
            "listed-name" => Self::ListedName(id.into()),
            "room" => Self::Room(id.into()),
            _ => return None,
        })
    }

    /// Whether a file may hold `value`, which the page must be able to read. For a game, this replays the moves.
    pub fn accepts(&self, value: &str) -> bool {
        match self {
            Self::Game(id) => SavedGame::parse(*id, value).is_some_and(|it| it.game().is_some()),
            Self::Points(_) => Points::parse(value).is_some(),
            Self::Stage(_) | Self::Practice(_) | Self::Daily(_) | Self::Puzzles(_) => {
                self.progress(value).is_some()
            }
            // An unknown setting counts as the default, and damaged classwork is reported when shown.
            Self::Preference(_)
            | Self::Settings(_)
            | Self::Collection
            | Self::Work(_)
            | Self::HandIn(_)
            | Self::ClassList
            | Self::ListedName(_) => true,
            // It holds a secret token, so it is neither saved to a file nor loaded from one.
            Self::Room(_) => false,
        }
    }

    /// Whether losing the item would lose something that a person has done.
    pub fn holds_work(&self) -> bool {
        !matches!(self, Self::Preference(_) | Self::Settings(_) | Self::Room(_))
    }

    /// How far an item of progress has come. `None` for a damaged value or another kind of item.
    fn progress(&self, value: &str) -> Option<i64> {
        match self {
            Self::Stage(_) => parse_stars(value).map(i64::from),
            Self::Practice(_) => Some(PracticeRun::read(value)?.number.into()),
            // A win in fewer moves is better.
            Self::Daily(_) => Some(-i64::from(value.parse::<u32>().ok()?)),
            Self::Puzzles(_) => Some(DailyProgress::read(value)?.rank() as i64),
            // Work only ever grows.
            Self::Work(_) => Some(value.split(' ').nth(1).unwrap_or_default().len() as i64),
            _ => None,
        }
    }

    /// Merges a value from elsewhere with this device's. Returns what to store, or `None` to keep `own`.
    pub fn merge(&self, own: Option<&str>, incoming: &str, now: u64) -> Option<String> {
        let replaces = match self {
            Self::Game(id) => {
                let own = own.and_then(|own| SavedGame::parse(*id, own));
                return merge_games(own, SavedGame::parse(*id, incoming)?, now);
            }
            Self::Stage(_)
            | Self::Practice(_)
            | Self::Daily(_)
            | Self::Puzzles(_)
            | Self::Work(_) => self.progress(incoming) > own.and_then(|own| self.progress(own)),
            // A collection that has any task is being worked on.
            Self::Collection => {
                own.is_none_or(|own| Collection::read(own).is_ok_and(|it| it.items.is_empty()))
            }
            Self::HandIn(_) | Self::ClassList | Self::ListedName(_) | Self::Room(_) => {
                own.is_none()
            }
            Self::Points(_) | Self::Preference(_) | Self::Settings(_) => true,
        };
        replaces.then(|| incoming.into())
    }
}

/// The copy that continues the other wins, and otherwise the newer one.
fn merge_games(own: Option<SavedGame>, mut incoming: SavedGame, now: u64) -> Option<String> {
    // The other device's clock may be wrong, so a time in the future does not count as newer.
    let saved_at = incoming.meta.saved_at;
    incoming.meta.saved_at = saved_at.min(now);
    if let Some(own) = own {
        let is_newer = own.meta.saved_at < saved_at && saved_at <= now;
        if !(incoming.continues(&own) || (is_newer && !own.continues(&incoming))) {
            return None;
        }
        incoming.meta.saved_at = incoming.meta.saved_at.max(own.meta.saved_at + 1);
    }
    Some(incoming.to_string())
}

pub(super) fn parse_stars(value: &str) -> Option<u8> {
    value.parse().ok().filter(|&stars| stars <= MOST_STARS)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(f, "game:{id}"),
            Self::Points(id) => write!(f, "points:{id}"),
            Self::Preference(preference) => f.write_str(preference.word()),
            Self::Settings(games) => write!(f, "settings:{games}"),
            Self::Stage(number) => write!(f, "stage:{number}"),
            Self::Practice(run) => write!(f, "practice:{run}"),
            Self::Daily(date) => write!(f, "daily:{date}"),
            Self::Puzzles(date) => write!(f, "puzzles:{date}"),
            Self::Collection => f.write_str("collection"),
            Self::Work(id) => write!(f, "work:{id}"),
            Self::HandIn(id) => write!(f, "hand-in:{id}"),
            Self::ClassList => f.write_str("class-list"),
            Self::ListedName(key) => write!(f, "listed-name:{key}"),
            Self::Room(name) => write!(f, "room:{name}"),
        }
    }
}
