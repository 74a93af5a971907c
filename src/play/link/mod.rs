//! The link format. `docs/links.md` is its reference.

mod fields;
#[cfg(feature = "web")]
mod friend;
mod read;
mod short_text;
mod write;

use std::{error::Error, fmt};

pub(crate) use fields::{Fields, MAX_LINK_BYTES, Writer, is_sentence_punctuation};
pub(crate) use short_text::Name;
#[cfg(feature = "web")]
pub(crate) use short_text::ShortText;

use super::Match;
use crate::games::ParseError;

/// The newest format that this release reads.
const VERSION: u32 = 1;

/// Why a link was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkError {
    /// The key whose value is wrong, or `None` if the fault is with the whole link.
    pub key: Option<&'static str>,
    /// What is wrong with it.
    pub cause: ParseError,
    /// If a move is wrong, the match up to that move.
    pub playable: Option<Box<Match>>,
}

impl LinkError {
    /// Whether only a key for the page is wrong, so that the game has opened all the same.
    #[cfg(feature = "web")]
    pub(crate) fn is_only_about_the_page(&self) -> bool {
        let mut essential = read::game_keys().chain(["v", "assignment", "collection", "room"]);
        self.key.is_some_and(|key| essential.all(|other| other != key))
    }

    pub(crate) fn new(key: &'static str, cause: ParseError) -> Self {
        Self { key: Some(key), cause, playable: None }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.key {
            Some(key) => write!(f, "{key}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl Error for LinkError {}
