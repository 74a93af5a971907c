use crate::games::{Fault, ParseError};

/// A choice among a few words, as links and storage spell them.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const ALL: &[Self];
    const WORDS: &[&str];

    fn index(self) -> usize;

    fn word(self) -> &'static str {
        Self::WORDS[self.index()]
    }

    fn parse(text: &str) -> Result<Self, ParseError> {
        find(Self::WORDS, text).map(|index| Self::ALL[index])
    }
}

fn find(words: &'static [&'static str], text: &str) -> Result<usize, ParseError> {
    let plain = text.replace(['è', 'é'], "e").replace(['\u{300}', '\u{301}', ' '], "");
    let index = words.iter().position(|word| word.eq_ignore_ascii_case(&plain));
    index.ok_or_else(|| Fault::UnknownValue(words).at(text))
}

/// Declares an enum that is a [`Keyword`]. Its first variant is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$variant_doc])* $variant),+ }

        impl $crate::play::Keyword for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::play::Keyword>::ALL[0]
            }
        }
    };
}
pub(crate) use keywords;
