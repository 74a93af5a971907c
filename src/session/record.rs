//! A game on record, and its stored form: `docs/storage.md` describes that.

use std::fmt;

use strum::{VariantArray, VariantNames};

use super::Device;
use crate::play::{Keyword, Match, Opponent, Seat, Seed, link::Fields};

/// No time is later, so there is always room to count on from one.
const LATEST: u64 = 1 << 52;

/// What makes a game the same game after a reload, in another tab, or on another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId(u64);

impl GameId {
    pub(super) fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whether a result adds to the score, and if not, why. A game only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Standing {
    Counts,
    /// The person saw a hint, or the winning moves marked on the board.
    Hinted,
    /// The players changed after the first move.
    Changed,
    /// It came by a link: finished, or as an earlier state of a game on record.
    Received,
    /// The score was reset after it.
    Reset,
}

impl Standing {
    pub fn is_helped(self) -> bool {
        matches!(self, Self::Hinted | Self::Changed)
    }
}

/// How a game ended. It stands while its last moves are only undone, until others replace them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub opponent: Opponent,
    pub winner: Seat,
    pub standing: Standing,
}

impl Ending {
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(',');
        Some(Self {
            opponent: exact(words.next()?)?,
            winner: exact(words.next()?)?,
            standing: exact(words.next()?)?,
        })
    }
}

/// All that is known of a game besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub id: GameId,
    /// When it was last saved, in milliseconds since 1970, or 0 if it is not on record.
    /// Every save makes it later, so it also tells which of two copies is the newer.
    pub saved_at: u64,
    /// How the next ending would count.
    pub standing: Standing,
    pub ending: Option<Ending>,
}

impl Summary {
    pub(super) fn fresh(device: &dyn Device) -> Self {
        Self { id: GameId(device.entropy()), saved_at: 0, standing: Standing::Counts, ending: None }
    }

    pub(super) fn is_on_record(self) -> bool {
        self.saved_at > 0
    }

    /// Reads what `Display` wrote, and gives the text that follows it.
    pub(super) fn parse(id: GameId, text: &str) -> Option<(Self, &str)> {
        let mut words = text.splitn(4, ' ');
        let saved_at = words.next()?.parse().ok().filter(|&time| time < LATEST)?;
        let standing = exact(words.next()?)?;
        let ending = match words.next()? {
            "unfinished" => None,
            ending => Some(Ending::parse(ending)?),
        };
        Some((Self { id, saved_at, standing, ending }, words.next().unwrap_or_default()))
    }

    /// The ending, if it adds to the score.
    pub(super) fn point(self) -> Option<Ending> {
        self.ending.filter(|ending| ending.standing == Standing::Counts)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.saved_at, self.standing.word())?;
        match self.ending {
            None => f.write_str("unfinished"),
            Some(Ending { opponent, winner, standing }) => {
                write!(f, "{},{},{}", opponent.word(), winner.word(), standing.word())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub summary: Summary,
    /// The game's link. It is empty for an old game of which only the point is kept.
    pub(super) link: String,
}

impl Record {
    /// Whether this is `other`'s game with more moves.
    pub(super) fn goes_on_from(&self, other: &Self) -> bool {
        is_continuation(&self.link, &other.link)
    }

    /// `None` if the link is gone or damaged.
    pub fn game(&self) -> Option<Match> {
        let fields = Fields::read_any_length(&self.link);
        fields.names_a_game().then(|| fields.game(Seed::default()).ok())?
    }
}

/// A game's link as if none of its moves were undone.
pub(super) fn with_all_moves_made(link: &str) -> String {
    link.replace("&redo=", if link.contains("&moves=") { "," } else { "&moves=" })
}

/// Whether the game of the link `later` has the setup and the moves of `earlier`, and more moves.
pub(super) fn is_continuation(later: &str, earlier: &str) -> bool {
    let earlier = with_all_moves_made(earlier);
    let moves = earlier.split("&swaps=").next().unwrap_or_default();
    with_all_moves_made(later).strip_prefix(moves).is_some_and(|more| more.starts_with(','))
}

/// A keyword as the page itself writes it.
pub(super) fn exact<T: Keyword>(word: &str) -> Option<T> {
    T::WORDS.iter().position(|&known| known == word).map(|index| T::ALL[index])
}
