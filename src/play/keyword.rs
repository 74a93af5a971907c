//! Enums whose variants are written as words.

use strum::{VariantArray, VariantNames};

use crate::games::{Fault, ParseError};

/// An enum that links and storage write as one word. Any enum that derives strum's `VariantArray`
/// and `VariantNames` implements it.
pub(crate) trait Keyword: Copy + PartialEq + VariantArray + VariantNames {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const WORDS: &[&str] = <Self as VariantNames>::VARIANTS;

    fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }

    fn word(self) -> &'static str {
        Self::WORDS[self.index()]
    }

    /// Reads a word exactly as the page writes it, for storage.
    #[cfg(feature = "web")]
    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.word() == word)
    }

    /// Reads a word as a person may type it, for links.
    fn parse(text: &str) -> Result<Self, ParseError> {
        find(Self::WORDS, text).map(|index| Self::ALL[index])
    }
}

impl<T: Copy + PartialEq + VariantArray + VariantNames> Keyword for T {}

#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum YesOrNo {
    Yes,
    No,
}

/// Ignores accents and spaces, so that `misère` is accepted.
fn find(words: &'static [&'static str], text: &str) -> Result<usize, ParseError> {
    let plain = text.replace(['è', 'é'], "e").replace(['\u{300}', '\u{301}', ' '], "");
    let index = words.iter().position(|word| word.eq_ignore_ascii_case(&plain));
    index.ok_or_else(|| Fault::UnknownValue(words).at(text))
}
