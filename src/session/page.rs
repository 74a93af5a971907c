//! The keys of a link that say how a game is shown, and not what is played.

use std::rc::Rc;

use strum::{VariantArray, VariantNames};

use super::{LabOptions, Languages, Plan, PlanStep, SheetOptions};
use crate::{
    games::notation::Span,
    play::{
        Keyword, LinkError,
        link::{Fields, Writer},
        path::{Lesson, Stage},
        teaching::{Assignment, HandIn},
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
    Teach,
    Collection,
    /// The table of what pupils have handed in.
    Marks,
    Assignment,
    /// A worksheet as pupils get it.
    Handout,
    Embed,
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
    HandIn,
    /// A pupil's attempt, which the table of marks draws.
    Replay,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub stage: Option<Stage>,
    /// The level of the worksheet, from 0.
    pub level: usize,
    pub lab: LabOptions,
    /// The lesson: under Teach its plan, and on the projector its step.
    pub plan: Option<PlanStep>,
    pub assignment: Option<Rc<Assignment>>,
    /// The index of the assignment's open task.
    pub task: Option<usize>,
    pub sheet: SheetOptions,
    pub show: Show,
    /// The pace and the language, where they override the settings.
    pub pace: Option<Pace>,
    pub language: Option<&'static str>,
    pub view: View,
}

impl Page {
    pub const LEVELS: usize = 4;

    pub fn shows_the_game(&self) -> bool {
        matches!(self.view, View::Play | View::Embed)
            || (self.view == View::Projector && self.stage.is_none())
    }

    pub fn shows_exercises(&self) -> bool {
        self.view == View::Practice || (self.shows_a_sheet() && self.sheet.collection.is_none())
    }

    pub fn shows_a_sheet(&self) -> bool {
        matches!(self.view, View::Worksheet | View::Handout)
    }

    /// The step of the lesson that is being given.
    pub fn presented_step(&self) -> Option<PlanStep> {
        self.plan.filter(|_| self.view == View::Projector && self.shows_the_game())
    }

    /// The assignment that a pupil is working on.
    pub fn homework(&self) -> Option<&Rc<Assignment>> {
        self.assignment.as_ref().filter(|_| self.view == View::Assignment)
    }

    /// `assignment` as a pupil sees it: one task, or else the list of them.
    pub fn at_task(&self, assignment: &Rc<Assignment>, task: Option<usize>) -> Self {
        Self { assignment: Some(assignment.clone()), task, ..self.at(View::Assignment) }
    }

    /// The view whose button in the header leads here.
    pub fn section(&self) -> View {
        match self.view {
            _ if self.presented_step().is_some() => View::Teach,
            _ if self.shows_the_game() => View::Play,
            View::Teach | View::Collection | View::Marks | View::Worksheet => View::Teach,
            View::Lab => View::Lab,
            _ => View::Learn,
        }
    }

    /// This page on or off the projector. Only the game and a stage can go there.
    pub fn with_projector_toggled(&self) -> Option<Self> {
        let view = match (self.view, self.stage) {
            _ if self.presented_step().is_some() => return Some(self.at(View::Teach)),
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
        let within = |key, low, high: usize| fields.number(key, Span::new(low, high as u32));
        let index = |ordinal: Option<u32>| ordinal.map_or(0, |ordinal| ordinal as usize - 1);
        let step = index(within("step", 1, Lesson::MOST_STEPS)?);
        let of_lesson =
            fields.keyword("lesson")?.and_then(|it: Lesson| it.steps().take(step + 1).last());
        let number = within("stage", 1, Stage::all().count())?;
        let stage = number.and_then(|number| Stage::numbered(number as usize)).or(of_lesson);
        let lab = LabOptions::read(fields)?;
        let plan = Self::read_plan(fields)?;
        let is_hand_in = HandIn::of_fields(fields).is_some();
        // The table names a hand-in that is damaged.
        let assignment = match fields.parse("assignment", Assignment::read) {
            Err(_) if is_hand_in => None,
            assignment => assignment?.map(Rc::new),
        };
        let task = match &assignment {
            Some(assignment) => within("task", 1, assignment.tasks.len())?,
            None => None,
        };
        let implied = [
            (is_hand_in, View::Marks),
            (assignment.is_some(), View::Assignment),
            (stage.is_some(), View::Learn),
            (lab.rule.is_some(), View::Lab),
            (plan.is_some(), View::Projector),
        ];
        let implied = implied.into_iter().find_map(|(applies, view)| applies.then_some(view));
        Ok(Self {
            stage,
            lab,
            plan,
            assignment,
            task: task.map(|task| task as usize - 1),
            sheet: SheetOptions::read(fields)?,
            level: index(within("level", 1, Self::LEVELS)?),
            show: fields.keyword("show")?.unwrap_or_default(),
            pace: fields.keyword("pace")?,
            view: fields.keyword("view")?.or(implied).unwrap_or_default(),
            language: Self::read_language(fields, languages)?,
        })
    }

    fn read_plan(fields: &Fields) -> Result<Option<PlanStep>, LinkError> {
        let Some(plan): Option<Plan> = fields.keyword("plan")? else { return Ok(None) };
        let slide = fields.number("slide", Span::new(1, plan.slides().len() as u32))?;
        let step = plan.at(slide.unwrap_or(1) as usize - 1);
        let reveals = fields.number("reveal", Span::new(0, step.slide().reveals() as u32))?;
        Ok(Some(PlanStep { reveals: reveals.unwrap_or(0) as usize, ..step }))
    }

    pub(super) fn read_language(
        fields: &Fields,
        languages: &Languages,
    ) -> Result<Option<&'static str>, LinkError> {
        fields.parse("lang", |tag| languages.find(tag))
    }

    /// The keys that say which page this is, without those that say how it is shown.
    pub fn link(&self) -> Writer {
        self.keys(false)
    }

    fn keys(&self, is_beside_a_game: bool) -> Writer {
        let mut link = Writer::default();
        link.keyword("view", self.view, View::Play);
        link.optional("stage", self.stage.map(Stage::number));
        link.optional("level", (self.level > 0).then_some(self.level + 1));
        self.lab.write(&mut link, is_beside_a_game);
        if let Some(PlanStep { plan, index, reveals }) = self.plan {
            link.add("plan", &plan.word());
            link.optional("slide", (index > 0).then_some(index + 1));
            link.optional("reveal", (reveals > 0).then_some(reveals));
        }
        link.unescaped("assignment", self.assignment.as_ref());
        link.optional("task", self.task.map(|task| task + 1));
        self.sheet.write(&mut link);
        link
    }

    /// All its keys, for the address bar.
    pub(super) fn address(&self) -> String {
        let mut link = self.keys(true);
        link.keyword("show", self.show, Show::Nothing);
        link.optional("pace", self.pace.map(Keyword::word));
        link.optional("lang", self.language);
        link.finish()
    }
}
