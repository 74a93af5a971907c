use strum::{VariantArray, VariantNames};

use crate::games::{Fault, ParseError};

/// A choice among a few words, as links and storage spell them. Deriving strum's two lists gives it.
pub(crate) trait Keyword: Copy + PartialEq + VariantArray + VariantNames {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const WORDS: &[&str] = <Self as VariantNames>::VARIANTS;

    fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }

    fn word(self) -> &'static str {
        Self::WORDS[self.index()]
    }

    fn parse(text: &str) -> Result<Self, ParseError> {
        find(Self::WORDS, text).map(|index| Self::ALL[index])
    }
}

impl<T: Copy + PartialEq + VariantArray + VariantNames> Keyword for T {}

/// Accents and spaces do not count, so that `misère` is read.
fn find(words: &'static [&'static str], text: &str) -> Result<usize, ParseError> {
    let plain = text.replace(['è', 'é'], "e").replace(['\u{300}', '\u{301}', ' '], "");
    let index = words.iter().position(|word| word.eq_ignore_ascii_case(&plain));
    index.ok_or_else(|| Fault::UnknownValue(words).at(text))
}
