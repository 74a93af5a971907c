//! Seeds, from which all of a game's random choices are made.

use std::fmt;

use super::link::is_sentence_punctuation;
use crate::{
    games::{Fault, ParseError, notation::fold},
    theory::Rng,
};

/// The text that fixes a deal and the computer's chance choices.
///
/// It is kept without what is lost or added when a link is typed or forwarded: letter case,
/// spaces, plus and percent signs, and punctuation at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seed(String);

impl Seed {
    pub const MOST_CHARS: usize = 1_000;

    /// Returns `None` if nothing is left once the ignored characters are removed.
    pub fn parse(text: &str) -> Result<Option<Self>, ParseError> {
        let mut seed = fold(text);
        seed.retain(|c| c > ' ' && c != '+' && c != '%');
        let seed = seed.trim_end_matches(is_sentence_punctuation);
        if seed.chars().count() > Self::MOST_CHARS {
            return Err(Fault::TooLong(Self::MOST_CHARS).at(seed));
        }
        Ok((!seed.is_empty()).then(|| Self(seed.into())))
    }

    /// Makes five characters that are easy to copy from a projector. There are no look-alikes, and
    /// no vowels that could spell a word.
    pub fn from_entropy(mut entropy: u64) -> Self {
        const ALPHABET: &[u8] = b"3479cdfhjkmnprtwx";
        let next = |_| {
            let index = entropy % ALPHABET.len() as u64;
            entropy /= ALPHABET.len() as u64;
            char::from(ALPHABET[index as usize])
        };
        Self((0..5).map(next).collect())
    }

    /// This seed with a number added, for a series of deals.
    #[cfg(feature = "web")]
    pub fn numbered(&self, number: u32) -> Self {
        Self(format!("{self}-{number}"))
    }

    /// The seed without the words that a chat app seems to have attached to it, if there are any.
    #[cfg(feature = "web")]
    pub fn without_tail(&self) -> Option<Self> {
        let at = self.0.find(|c: char| !c.is_ascii_alphanumeric() && c != '-')?;
        let (seed, tail) = self.0.split_at(at);
        let letters = tail.chars().filter(|c| !c.is_ascii()).count();
        let is_sentence = letters > 2 || (letters > 0 && tail.starts_with(is_sentence_punctuation));
        (is_sentence && !seed.is_empty()).then(|| Self(seed.into()))
    }

    /// A generator for one `purpose`, independent of the others.
    pub fn rng(&self, purpose: &str) -> Rng {
        Rng::keyed(&[&self.0, purpose])
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
