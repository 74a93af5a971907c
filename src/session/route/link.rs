//! Reading a [`Route`] from the keys of a link, and writing it back. `docs/links.md` lists the keys.

use std::rc::Rc;

use strum::{VariantArray, VariantNames};

use super::{Audience, Display, LabOptions, Route, SheetOptions, SidePanel, TeachPage};
use crate::{
    games::{Fault, notation::Span},
    play::{
        Day, Keyword, LinkError, Match, Seed, Setup,
        link::{Fields, Writer},
        path::Stage,
        programming::Problem,
        teaching::{Assignment, HandIn},
    },
    protocol::Code,
    session::{Lesson, LessonStep},
};

/// The values of the key `view`.
#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum View {
    Play,
    Projector,
    Pupil,
    Learn,
    Secret,
    Daily,
    Practice,
    Worksheet,
    Lab,
    Teach,
    Collection,
    Marks,
    Assignment,
    Handout,
    Embed,
    Join,
    Code,
}

impl Route {
    /// Reads the route of a link. Practice and worksheets take their puzzles from `setup`.
    ///
    /// Every key is checked, even one that the view does not use, so no mistake goes unreported.
    pub fn parse(fields: &Fields, setup: &Setup) -> Result<Self, LinkError> {
        let stage = index(fields, "stage", Stage::all().count())?;
        let stage = stage.and_then(|index| Stage::numbered(index + 1));
        let step = parse_lesson_step(fields)?;
        let day = fields.parse("day", Day::parse)?;
        let code = room_code(fields)?;
        let problem = fields.keyword("exercise")?;
        let lab = LabOptions::parse(fields)?;
        let sheet = SheetOptions::parse(fields, setup)?;
        let version = index(fields, "version", sheet.versions as usize)?;
        let side_panel = fields.keyword("show")?.unwrap_or_default();
        let is_hand_in = HandIn::from_fields(fields).is_some();
        let assignment = match fields.parse("assignment", Assignment::read) {
            // The table of grades reports a damaged hand-in, with the pupil's name.
            Err(_) if is_hand_in => None,
            assignment => assignment?.map(Rc::new),
        };
        let task = match &assignment {
            Some(assignment) => index(fields, "task", assignment.tasks.len())?,
            None => None,
        };
        let view = match fields.keyword("view")? {
            Some(view) => view,
            None if is_hand_in => View::Marks,
            None if assignment.is_some() => View::Assignment,
            None if stage.is_some() => View::Learn,
            None if day.is_some() => View::Daily,
            None if lab.rule.is_some() => View::Lab,
            None if step.is_some() => View::Projector,
            None => View::Play,
        };
        Ok(match view {
            View::Play => Self::Play { display: Display::Page, side_panel },
            View::Embed => Self::Play { display: Display::Embed, side_panel },
            View::Projector => match (stage, step) {
                (Some(stage), _) => Self::Stage { stage, is_projected: true },
                (None, Some(step)) => Self::Lesson { step, side_panel },
                (None, None) => Self::Play { display: Display::Projector, side_panel },
            },
            View::Pupil => {
                let step = step.ok_or_else(|| LinkError::new("plan", Fault::Missing.at("")))?;
                Self::PupilLesson(step.question())
            }
            View::Learn => stage.map_or(Self::PathMap, Self::stage),
            View::Secret => Self::Secret,
            View::Daily => Self::Daily(day),
            View::Practice => Self::Practice(setup.clone()),
            View::Assignment => {
                assignment.map_or(Self::PathMap, |assignment| Self::Assignment { assignment, task })
            }
            View::Worksheet => Self::Worksheet(sheet),
            View::Handout => {
                Self::Worksheet(SheetOptions { audience: Audience::Pupils { version }, ..sheet })
            }
            View::Lab => Self::Lab(lab),
            View::Teach => {
                Self::Teach(step.map_or(TeachPage::Front, |it| TeachPage::LessonPlan(it.lesson)))
            }
            View::Collection => Self::Teach(TeachPage::Collection),
            View::Marks => Self::Teach(TeachPage::Grades(assignment)),
            View::Join => Self::Join(code),
            View::Code => {
                match (problem.unwrap_or_default(), fields.parse("seed", Seed::parse)?.flatten()) {
                    (problem, Some(seed)) => Self::Code { problem, seed },
                    (problem, None) => Self::code(problem),
                }
            }
        })
    }

    /// Writes the link to this route. The address bar's link also holds the current `game`.
    pub fn to_link(&self, game: Option<&Match>) -> Writer {
        // Puzzles use the same keys as a game, so a link can hold only one of the two. So does a test input.
        let game = game.filter(|_| !matches!(self, Self::Code { .. }));
        let game_keys = self.puzzle_setup().map(Setup::link).or_else(|| game.map(Match::link));
        let mut link = Writer::after(game_keys.unwrap_or_default());
        link.keyword("view", self.view(), View::Play);
        match self {
            Self::Play { .. } | Self::PathMap | Self::Secret | Self::Practice(_) => {}
            Self::Code { problem, seed } => {
                link.keyword("exercise", *problem, Problem::Nim);
                link.add("seed", seed);
            }
            Self::Join(code) => link.optional("room", *code),
            Self::Daily(day) => link.optional("day", *day),
            Self::Lesson { step, .. } | Self::PupilLesson(step) => {
                link.add("plan", &step.lesson.word());
                link.optional("slide", (step.index > 0).then_some(step.index + 1));
                link.optional("reveal", (step.reveals > 0).then_some(step.reveals));
            }
            Self::Stage { stage, .. } => link.add("stage", &stage.number()),
            Self::Assignment { assignment, task } => {
                link.unescaped("assignment", Some(assignment));
                link.optional("task", task.map(|task| task + 1));
            }
            Self::Worksheet(sheet) => sheet.write(&mut link),
            Self::Lab(lab) => lab.write(&mut link, game.is_some()),
            Self::Teach(TeachPage::Front | TeachPage::Collection) => {}
            Self::Teach(TeachPage::LessonPlan(lesson)) => link.add("plan", &lesson.word()),
            Self::Teach(TeachPage::Grades(assignment)) => {
                link.unescaped("assignment", assignment.as_ref());
            }
        }
        if let Self::Play { side_panel, .. } | Self::Lesson { side_panel, .. } = self {
            link.keyword("show", *side_panel, SidePanel::Closed);
        }
        link
    }

    /// The value of the key `view`, by which the styles also know the view.
    pub fn view_name(&self) -> &'static str {
        self.view().word()
    }

    fn view(&self) -> View {
        match self {
            Self::Play { display: Display::Page, .. } => View::Play,
            Self::Play { display: Display::Embed, .. } => View::Embed,
            Self::Play { display: Display::Projector, .. }
            | Self::Lesson { .. }
            | Self::Stage { is_projected: true, .. } => View::Projector,
            Self::PupilLesson(_) => View::Pupil,
            Self::PathMap | Self::Stage { .. } => View::Learn,
            Self::Secret => View::Secret,
            Self::Daily(_) => View::Daily,
            Self::Practice(_) => View::Practice,
            Self::Assignment { .. } => View::Assignment,
            Self::Worksheet(sheet) if sheet.is_for_pupils() => View::Handout,
            Self::Worksheet(_) => View::Worksheet,
            Self::Lab(_) => View::Lab,
            Self::Teach(TeachPage::Front | TeachPage::LessonPlan(_)) => View::Teach,
            Self::Teach(TeachPage::Collection) => View::Collection,
            Self::Teach(TeachPage::Grades(_)) => View::Marks,
            Self::Join(_) => View::Join,
            Self::Code { .. } => View::Code,
        }
    }
}

/// Reads the key `room`. A chat app may have attached words to it.
pub(in crate::session) fn room_code(fields: &Fields) -> Result<Option<Code>, LinkError> {
    fields.parse("room", |text| {
        let joined = text.replace([' ', '-'], "");
        let word = joined.split(|c: char| !c.is_ascii_alphanumeric()).next();
        word.and_then(Code::parse).ok_or_else(|| Fault::NotARoomCode.at(text))
    })
}

/// Reads a number from 1 to `count`, as an index from 0.
pub(super) fn index(
    fields: &Fields,
    key: &'static str,
    count: usize,
) -> Result<Option<usize>, LinkError> {
    Ok(fields.number(key, Span::new(1, count as u32))?.map(|number| number as usize - 1))
}

fn parse_lesson_step(fields: &Fields) -> Result<Option<LessonStep>, LinkError> {
    let Some(lesson): Option<Lesson> = fields.keyword("plan")? else { return Ok(None) };
    let step = lesson.step(index(fields, "slide", lesson.slides().len())?.unwrap_or(0));
    let reveals = fields.number("reveal", Span::new(0, step.slide().reveals() as u32))?;
    Ok(Some(LessonStep { reveals: reveals.unwrap_or(0) as usize, ..step }))
}
