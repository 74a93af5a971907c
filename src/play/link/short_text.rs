//! A name or a title that is sent in a link.

use std::{fmt, ops::Deref};

use base32::Alphabet;

use crate::games::{Fault, ParseError};

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };

/// A person's name.
pub(crate) type Name = ShortText<30>;

/// One line of at most `MOST` characters, kept as it was typed. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShortText<const MOST: usize>(String);

impl<const MOST: usize> ShortText<MOST> {
    #[cfg(feature = "web")]
    pub const MOST_CHARS: usize = MOST;

    /// Text that is too long is refused, and never truncated.
    pub fn new(text: &str) -> Result<Self, ParseError> {
        let line = text.replace(char::is_control, " ");
        match line.trim() {
            line if line.chars().count() <= MOST => Ok(Self(line.into())),
            line => Err(Fault::TooLong(MOST).at(line)),
        }
    }

    /// Encodes it in base 32, which survives changes to a link's letter case, punctuation and
    /// escaping.
    pub fn encode(&self) -> String {
        base32::encode(ALPHABET, self.0.as_bytes())
    }

    pub fn decode(code: &str) -> Result<Self, ParseError> {
        let text = base32::decode(ALPHABET, code).and_then(|bytes| String::from_utf8(bytes).ok());
        Self::new(&text.ok_or_else(|| Fault::Damaged.at(code))?)
    }
}

impl<const MOST: usize> Deref for ShortText<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MOST: usize> fmt::Display for ShortText<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
