//! Reading and writing `key=value` pairs. The reader tolerates what typing and chat apps do to a
//! link.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::LinkError;
use crate::{
    games::{
        Fault, Kind, ParseError,
        notation::{Joined, fold},
    },
    play::Keyword,
};

pub(crate) const MAX_LINK_BYTES: usize = 64 * 1024;

/// Whether `c` is punctuation that may be left at the end of a link in a sentence.
pub(crate) fn is_sentence_punctuation(c: char) -> bool {
    ".,;:!?)]}>\"'…」』】》〉〕".contains(c)
}

/// The characters that separate pairs, in ASCII and in the full-width forms of a Chinese keyboard.
const ENDS: [char; 6] = ['?', '#', '&', '？', '＃', '＆'];

/// The keys of a link with their values, in the order given.
pub(crate) struct Fields(Vec<Field>);

struct Field {
    key: String,
    value: String,
    #[cfg(feature = "web")]
    as_typed: String,
}

impl Fields {
    /// Reads a whole address, or its query and fragment, or bare `key=value` pairs.
    pub fn read(link: &str) -> Result<Self, LinkError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError {
                key: None,
                cause: Fault::TooLong(MAX_LINK_BYTES).at(""),
                playable: None,
            });
        }
        Ok(Self::read_any_length(link))
    }

    /// Reads text that the page wrote itself, such as a saved game, with no limit on its length.
    pub fn read_any_length(link: &str) -> Self {
        let mut fields = Self(Vec::new());
        for piece in link.replace("&#38;", "&").split(['?', '#', '&']) {
            // This decodes twice, because some apps encode a link that is already encoded.
            let decoded = decode(&decode(piece));
            // In a plain `key=value`, an encoded ampersand is part of the value.
            let ends: &[char] = if piece.matches('=').count() == 1 { &ENDS[3..] } else { &ENDS };
            decoded.split(ends).for_each(|pair| fields.add(pair));
        }
        fields
    }

    fn add(&mut self, pair: &str) {
        let is_gap = |c: char| c <= ' ' || c == '+';
        let folded = fold(pair);
        let folded = folded.trim_start_matches("amp;").trim_start_matches(is_gap);
        let (key, value, place) = match folded.split_once('=') {
            Some((key, value)) => (key.trim_end_matches(is_gap), value, self.0.len()),
            // A bare position counts as `game`. It goes first, so an explicit `game` overrides it.
            None if is_position(folded) => ("game", folded, 0),
            None => return,
        };
        let value = value
            .trim_start_matches(is_gap)
            .trim_end_matches(|c| is_gap(c) || is_sentence_punctuation(c));
        if !value.is_empty() {
            let field = Field {
                key: key.into(),
                value: value.replace('+', " "),
                #[cfg(feature = "web")]
                as_typed: pair.split_once('=').unwrap_or_default().1.into(),
            };
            self.0.insert(place, field);
        }
    }

    /// Finds the last field with this key, so that the fragment overrides the query.
    fn field(&self, key: &str) -> Option<&Field> {
        self.0.iter().rev().find(|field| field.key == key)
    }

    /// The value of `key`, in lower case and with full-width characters made ASCII.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(&self.field(key)?.value)
    }

    #[cfg(feature = "web")]
    pub fn as_typed(&self, key: &str) -> Option<&str> {
        Some(&self.field(key)?.as_typed)
    }

    pub fn parse<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, LinkError> {
        self.get(key).map(parse).transpose().map_err(|cause| LinkError::new(key, cause))
    }

    #[cfg(feature = "web")]
    pub fn number(
        &self,
        key: &'static str,
        span: crate::games::notation::Span,
    ) -> Result<Option<u32>, LinkError> {
        self.parse(key, |text| crate::games::notation::number(text, span))
    }

    pub fn keyword<T: Keyword>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        self.parse(key, T::parse)
    }
}

/// Whether `text` starts as a position does: with a game's name, or with piles.
fn is_position(text: &str) -> bool {
    let first = text
        .trim_end_matches(is_sentence_punctuation)
        .split([':', '+', ' '])
        .next()
        .unwrap_or_default();
    Kind::parse(first).is_ok()
        || (first.starts_with(|c: char| c.is_ascii_digit()) && first.contains(','))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Writes `key=value` pairs that [`Fields`] reads back.
#[derive(Default)]
pub(crate) struct Writer(String);

impl Writer {
    /// Continues after pairs that have already been written.
    #[cfg(feature = "web")]
    pub fn after(pairs: String) -> Self {
        Self(pairs)
    }

    pub fn add(&mut self, key: &str, value: &dyn Display) {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
            .remove(b'-')
            .remove(b'.')
            .remove(b',')
            .remove(b':')
            .remove(b'/')
            .remove(b'+');
        let separator = if self.0.is_empty() { "" } else { "&" };
        // Writing to a string cannot fail.
        let _ =
            write!(self.0, "{separator}{key}={}", utf8_percent_encode(&value.to_string(), ESCAPED));
    }

    pub fn optional(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(key, &value);
        }
    }

    /// Adds a value that needs no escaping, because a link can hold all of its characters.
    #[cfg(feature = "web")]
    pub fn unescaped(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(key, &"");
            self.0 += &value.to_string();
        }
    }

    /// Leaves the key out if there are no `items`.
    pub fn list(&mut self, key: &str, items: &[impl Display], separator: &str) {
        if !items.is_empty() {
            self.add(key, &Joined(items, separator));
        }
    }

    /// Leaves the key out if `value` is the default, `assumed`.
    pub fn keyword<T: Keyword>(&mut self, key: &str, value: T, assumed: T) {
        self.optional(key, (value != assumed).then(|| value.word()));
    }

    pub fn finish(self) -> String {
        self.0
    }
}
