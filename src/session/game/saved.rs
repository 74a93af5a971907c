//! A game as it is saved. `docs/storage.md` describes the text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Ending, Scoring};
use crate::{
    play::{Keyword, Match, Seed, link::Fields},
    session::Device,
};

/// A later time counts as damage. That leaves room to add to any time without overflow.
const LATEST_TIME: u64 = 1 << 52;

/// Identifies a game across reloads, tabs and devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameId(u64);

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Everything about a game except its setup and its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameMeta {
    pub id: GameId,
    /// The time of the last save in milliseconds since 1970, or 0 if the game is not saved.
    /// Every save increases it, so it also tells which of two copies is newer.
    pub saved_at: u64,
    /// How the game will be scored when it next ends.
    pub scoring: Scoring,
    /// The result. Undo keeps it, and only a different move replaces it.
    pub ending: Option<Ending>,
}

impl GameMeta {
    pub(in crate::session) fn new(device: &dyn Device) -> Self {
        Self { id: GameId(device.entropy()), saved_at: 0, scoring: Scoring::Counts, ending: None }
    }

    pub(in crate::session) fn is_saved(self) -> bool {
        self.saved_at > 0
    }

    /// Reads the start of a saved game's text, and returns the link that follows it too.
    pub(in crate::session) fn parse(id: GameId, text: &str) -> Option<(Self, &str)> {
        let mut words = text.splitn(4, ' ');
        let saved_at = words.next()?.parse().ok().filter(|&time| time < LATEST_TIME)?;
        let scoring = Scoring::from_word(words.next()?)?;
        let ending = match words.next()? {
            "unfinished" => None,
            ending => Some(parse_ending(ending)?),
        };
        Some((
            Self { id, saved_at, scoring, ending },
            words.next().filter(|link| !link.is_empty())?,
        ))
    }
}

fn parse_ending(text: &str) -> Option<Ending> {
    let mut words = text.split(',');
    Some(Ending {
        opponent: Keyword::from_word(words.next()?)?,
        winner: Keyword::from_word(words.next()?)?,
        scoring: Keyword::from_word(words.next()?)?,
    })
}

/// The game stays a link until it is needed, because reading a link replays every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub meta: GameMeta,
    link: String,
}

impl SavedGame {
    pub(in crate::session) fn new(meta: GameMeta, game: &Match) -> Self {
        Self { meta, link: game.whole_link() }
    }

    /// Reads what `Display` wrote.
    pub(in crate::session) fn parse(id: GameId, text: &str) -> Option<Self> {
        let (meta, link) = GameMeta::parse(id, text)?;
        Some(Self { meta, link: link.into() })
    }

    /// Replays the game, or returns `None` if its link is damaged.
    pub fn game(&self) -> Option<Match> {
        let fields = Fields::read_any_length(&self.link);
        if !fields.names_a_game() {
            return None;
        }
        fields.game(Seed::default()).ok()
    }

    /// Whether this is the game of `earlier` with more moves.
    pub(in crate::session) fn continues(&self, earlier: &Self) -> bool {
        self.link != earlier.link
            && self.game().zip(earlier.game()).is_some_and(|(own, other)| own.continues(&other))
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.meta.saved_at, self.meta.scoring.word())?;
        match self.meta.ending {
            None => f.write_str("unfinished")?,
            Some(Ending { opponent, winner, scoring }) => {
                write!(f, "{},{},{}", opponent.word(), winner.word(), scoring.word())?;
            }
        }
        write!(f, " {}", self.link)
    }
}
