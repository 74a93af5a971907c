//! The keys of a link that say how a game is shown, and not what is played.

use super::{Keyword, keyword::keywords};
use crate::games::HeapRule;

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
        Projector = "projector",
        Learn = "learn",
        Practice = "practice",
        Worksheet = "worksheet",
        Lab = "lab",
    }
}

keywords! {
    /// What stands beside the board.
    Show {
        Nothing = "nothing",
        Moves = "moves",
        Review = "review",
        /// The win/lose table, empty, for a class to fill in.
        Quiz = "quiz",
        /// The first stage of the analysis: only who wins.
        Verdict = "verdict",
        /// The second stage: the stones in powers of two, but not yet the move.
        Grouping = "grouping",
        Analysis = "analysis",
        Values = "values",
        Graph = "graph",
        Table = "table",
    }
}

impl Show {
    /// Nothing, who wins, the grouping, the move, and nothing again.
    pub fn next_stage(self) -> Self {
        match self {
            Self::Verdict => Self::Grouping,
            Self::Grouping => Self::Analysis,
            _ if self.tells_moves() => Self::Nothing,
            _ => Self::Verdict,
        }
    }

    pub fn tells_outcome(self) -> bool {
        self.index() >= Self::Verdict.index()
    }

    pub fn tells_moves(self) -> bool {
        self.index() >= Self::Analysis.index()
    }
}

keywords! {
    Lesson {
        OnePile = "one-pile",
        Backwards = "backwards",
        Mirror = "mirror",
        Binary = "binary",
        Misere = "misere",
        Mex = "mex",
        Sums = "sums",
        Disguise = "disguise",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub lesson: Option<Lesson>,
    /// The step of the lesson, from 0.
    pub step: usize,
    /// The level of the worksheet, from 0.
    pub level: usize,
    /// The lab's rule, how many heaps it computes, and the width and first heap of its strip.
    pub lab: Option<HeapRule>,
    pub heaps: Option<u32>,
    pub fold: Option<u32>,
    pub from: u32,
    pub show: Show,
    pub pace: Pace,
    pub view: View,
    pub lang: Option<Lang>,
}

impl Page {
    pub const LEVELS: usize = 4;
    /// No lesson has more steps than this.
    pub const STEPS: usize = 5;

    pub fn shows_the_game(&self) -> bool {
        self.view == View::Play || (self.view == View::Projector && self.lesson.is_none())
    }

    /// This page on or off the projector. Only the game and the steps of a lesson can go there.
    pub fn with_projector_toggled(&self) -> Option<Self> {
        let view = match (self.view, self.lesson) {
            (View::Play, _) => return Some(Self { show: self.show, ..self.at(View::Projector) }),
            (View::Learn, Some(_)) => View::Projector,
            (View::Projector, Some(_)) => View::Learn,
            (View::Projector, None) => View::Play,
            _ => return None,
        };
        Some(Self { view, ..self.clone() })
    }

    /// The front of `view`, at this page's pace and in its language.
    pub fn at(&self, view: View) -> Self {
        Self { view, pace: self.pace, lang: self.lang, ..Self::default() }
    }
}
