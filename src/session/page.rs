//! The keys of a link that say how a game is shown, and not what is played.

use strum::{VariantArray, VariantNames};

use super::Languages;
use crate::{
    games::{
        HeapRule, HeapValues,
        notation::{Span, number},
    },
    play::{
        Keyword, LinkError,
        link::{Fields, Writer},
        path::{Lesson, Stage},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pace {
    #[default]
    Normal,
    /// No pause and no animation.
    Instant,
    /// The computer waits to be told.
    Step,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum View {
    #[default]
    Play,
    Projector,
    Learn,
    Practice,
    Worksheet,
    Lab,
}

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Show {
    #[default]
    Nothing,
    Moves,
    Review,
    /// The win/lose table, empty, for a class to fill in.
    Quiz,
    /// The first step of the reveal: only who wins.
    Verdict,
    /// The stones in powers of two, but not yet the move.
    Grouping,
    /// The further steps of the picture of those groups.
    Columns,
    Pairs,
    Move,
    Digits,
    Analysis,
    Values,
    Graph,
    Table,
}

impl Show {
    /// Nothing, who wins, the grouping, any picture's steps, the analysis, and nothing again.
    pub fn next_reveal(self, has_picture: bool) -> Self {
        match self {
            Self::Verdict => Self::Grouping,
            _ if self.is_picture_step() && has_picture => Self::ALL[self.index() + 1],
            _ if self.is_picture_step() => Self::Analysis,
            _ if self.tells_moves() => Self::Nothing,
            _ => Self::Verdict,
        }
    }

    pub fn is_picture_step(self) -> bool {
        (Self::Grouping as u8..=Self::Digits as u8).contains(&(self as u8))
    }

    pub fn tells_outcome(self) -> bool {
        self as u8 >= Self::Verdict as u8
    }

    /// The groups that are left without a twin all but name the move.
    pub fn is_a_hint(self) -> bool {
        self as u8 >= Self::Pairs as u8
    }

    pub fn tells_moves(self) -> bool {
        self as u8 >= Self::Move as u8
    }
}

/// A panel that takes over the page until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Panel {
    Settings,
    Share,
    Picker,
    Opponents,
    More,
    MyGames,
    Editor,
    Keys,
    Teams,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub stage: Option<Stage>,
    /// The level of the worksheet, from 0.
    pub level: usize,
    /// The lab's rule, how many heaps it computes, and the width and first heap of its strip.
    pub lab: Option<HeapRule>,
    pub heaps: Option<u32>,
    pub fold: Option<u32>,
    pub from: u32,
    pub show: Show,
    /// The pace and the language, where they override the settings.
    pub pace: Option<Pace>,
    pub language: Option<&'static str>,
    pub view: View,
}

impl Page {
    pub const LEVELS: usize = 4;

    pub fn shows_the_game(&self) -> bool {
        self.view == View::Play || (self.view == View::Projector && self.stage.is_none())
    }

    pub fn shows_exercises(&self) -> bool {
        matches!(self.view, View::Practice | View::Worksheet)
    }

    /// The view whose button in the header leads here.
    pub fn section(&self) -> View {
        match self.view {
            _ if self.shows_the_game() => View::Play,
            View::Lab => View::Lab,
            _ => View::Learn,
        }
    }

    /// This page on or off the projector. Only the game and a stage can go there.
    pub fn with_projector_toggled(&self) -> Option<Self> {
        let view = match (self.view, self.stage) {
            (View::Play, _) => return Some(Self { show: self.show, ..self.at(View::Projector) }),
            (View::Learn, Some(_)) => View::Projector,
            (View::Projector, Some(_)) => View::Learn,
            (View::Projector, None) => View::Play,
            _ => return None,
        };
        Some(Self { view, ..self.clone() })
    }

    /// `stage`, or else the map of the path. A stage stays on the projector.
    pub fn at_stage(&self, stage: Option<Stage>) -> Self {
        let is_projected = self.view == View::Projector && stage.is_some();
        Self { stage, ..self.at(if is_projected { View::Projector } else { View::Learn }) }
    }

    /// The front of `view`, at this page's pace and in its language.
    pub fn at(&self, view: View) -> Self {
        Self { view, pace: self.pace, language: self.language, ..Self::default() }
    }

    pub(super) fn read(fields: &Fields, languages: &Languages) -> Result<Self, LinkError> {
        let within = |key, low, high: usize| {
            fields.parse(key, |text| number(text, Span::new(low, high as u32)))
        };
        let index = |ordinal: Option<u32>| ordinal.map_or(0, |ordinal| ordinal as usize - 1);
        let step = index(within("step", 1, Lesson::MOST_STEPS)?);
        let of_lesson =
            fields.keyword("lesson")?.and_then(|it: Lesson| it.steps().take(step + 1).last());
        let number = within("stage", 1, Stage::all().count())?;
        let stage = number.and_then(|number| Stage::numbered(number as usize)).or(of_lesson);
        let lab = fields.parse("lab", HeapRule::parse)?;
        let implied = match (stage, &lab) {
            (Some(_), _) => View::Learn,
            (None, Some(_)) => View::Lab,
            (None, None) => View::Play,
        };
        Ok(Self {
            stage,
            lab,
            heaps: within("heaps", 1, HeapValues::MOST)?,
            fold: within("fold", 1, HeapValues::MOST)?,
            from: within("first-heap", 0, HeapValues::MOST)?.unwrap_or(0),
            level: index(within("level", 1, Self::LEVELS)?),
            show: fields.keyword("show")?.unwrap_or_default(),
            pace: fields.keyword("pace")?,
            view: fields.keyword("view")?.unwrap_or(implied),
            language: Self::read_language(fields, languages)?,
        })
    }

    pub(super) fn read_language(
        fields: &Fields,
        languages: &Languages,
    ) -> Result<Option<&'static str>, LinkError> {
        fields.parse("lang", |tag| languages.find(tag))
    }

    /// The keys that say which page this is, without those that say how it is shown.
    pub fn link(&self) -> Writer {
        let mut link = Writer::default();
        link.keyword("view", self.view, View::Play);
        link.optional("stage", self.stage.map(Stage::number));
        link.optional("level", (self.level > 0).then_some(self.level + 1));
        link.optional("lab", self.lab.as_ref());
        link.optional("heaps", self.heaps);
        link.optional("fold", self.fold);
        link.optional("first-heap", (self.from > 0).then_some(self.from));
        link
    }

    /// All its keys, for the address bar.
    pub(super) fn address(&self) -> String {
        let mut link = self.link();
        link.keyword("show", self.show, Show::Nothing);
        link.optional("pace", self.pace.map(Keyword::word));
        link.optional("lang", self.language);
        link.finish()
    }
}
