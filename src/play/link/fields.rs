//! Keys and values, read as people type and forward them.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::LinkError;
use crate::{
    games::{Fault, ParseError, notation::fold},
    play::Keyword,
};

pub(crate) const MAX_LINK_BYTES: usize = 64 * 1024;

/// What a sentence may leave stuck to the end of a link.
pub(crate) fn is_sentence_punctuation(c: char) -> bool {
    ".,;:!?)]}>\"'…」』】》〉〕".contains(c)
}

/// The keys of a link with their folded values, in the order given.
pub(crate) struct Fields(Vec<(String, String)>);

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
        let mut fields = Self(Vec::new());
        for piece in link.split(['?', '#', '&']) {
            // Twice, because some apps encode a link that is already encoded.
            let decoded = decode(&decode(piece));
            if piece.contains('=') {
                // An encoded ampersand is part of the value, but a full-width one was typed as a separator.
                decoded.split(['＆', '＃', '？']).for_each(|pair| fields.add(&fold(pair)));
            } else {
                fold(&decoded).split(['?', '#', '&']).for_each(|pair| fields.add(pair));
            }
        }
        Ok(fields)
    }

    fn add(&mut self, pair: &str) {
        let pair = pair.trim_start_matches("amp;");
        let is_position = || pair.contains([':', ',']) && pair.parse::<crate::Position>().is_ok();
        let Some((key, value)) =
            pair.split_once('=').or_else(|| is_position().then_some(("game", pair)))
        else {
            return;
        };
        let is_gap = |c: char| c <= ' ' || c == '+';
        let value = value
            .trim_start_matches(is_gap)
            .trim_end_matches(|c| is_gap(c) || is_sentence_punctuation(c));
        if !value.is_empty() {
            self.0.push((key.trim_matches(is_gap).into(), value.replace('+', " ")));
        }
    }

    /// The last value of `key`, so the fragment wins over the query.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rev().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    pub fn parse<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, LinkError> {
        self.get(key).map(parse).transpose().map_err(|cause| LinkError::new(key, cause))
    }

    pub fn keyword<T: Keyword>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        self.parse(key, T::parse)
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Writes `key=value` pairs that [`Fields`] reads back.
#[derive(Default)]
pub(crate) struct Writer(String);

impl Writer {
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

    /// Leaves the key out if `value` is what a reader would assume.
    pub fn keyword<T: Keyword>(&mut self, key: &str, value: T, assumed: T) {
        self.optional(key, (value != assumed).then(|| value.word()));
    }

    pub fn finish(self) -> String {
        self.0
    }
}
