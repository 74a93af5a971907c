//! The keys of a link that say how a game is shown, and not what is played.

use super::{Keyword, keyword::keywords};

keywords! {
    Lang {
        En = "en",
        Hant = "zh-Hant",
        Hans = "zh-Hans",
    }
}

impl Lang {
    /// The language for a BCP 47 tag such as `en-GB` or `zh-TW`, if there is one.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let has = |wanted: &[&str]| tag.split(['-', '_']).any(|subtag| wanted.contains(&subtag));
        match tag.split(['-', '_']).next()? {
            "en" => Some(Self::En),
            "zh" if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => Some(Self::Hant),
            "zh" => Some(Self::Hans),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        self.word()
    }
}

keywords! {
    Pace {
        Normal = "normal",
        /// No pause and no animation.
        Instant = "instant",
        /// The computer waits to be told.
        Step = "step",
    }
}

keywords! {
    View {
        Play = "play",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub pace: Pace,
    pub view: View,
    pub lang: Option<Lang>,
}
