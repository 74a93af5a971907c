//! The views of the page, as one enum. `link.rs` reads and writes it as the keys of a link.

mod lab;
mod link;
mod side_panel;
mod worksheet;

use std::rc::Rc;

pub(crate) use lab::LabOptions;
pub(super) use link::room_code;
pub(crate) use side_panel::SidePanel;
pub(crate) use worksheet::{Audience, GeneratedSheet, SheetOptions, SheetSource};

use super::{Lesson, LessonStep};
use crate::{
    play::{Day, Seed, Setup, path::Stage, programming::Problem, teaching::Assignment},
    protocol::Code,
};

/// A view, with all that it needs besides the current game and storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// The current game.
    Play {
        display: Display,
        side_panel: SidePanel,
    },
    /// A step of a ready lesson on the projector. Its board is the current game.
    Lesson {
        step: LessonStep,
        side_panel: SidePanel,
    },
    /// A lesson's question on a pupil's device. Its board is the current game, and it reveals nothing.
    PupilLesson(LessonStep),
    PathMap,
    Stage {
        stage: Stage,
        is_projected: bool,
    },
    /// "The secret in five minutes".
    Secret,
    /// The daily puzzles of this day, or else of today.
    Daily(Option<Day>),
    /// Puzzles in the games of this setup.
    Practice(Setup),
    /// An assignment as a pupil sees it: the task with this index, or else the list of tasks.
    Assignment {
        assignment: Rc<Assignment>,
        task: Option<usize>,
    },
    Worksheet(SheetOptions),
    Lab(LabOptions),
    Teach(TeachPage),
    /// The exercise for programmers, and the seed of its test input.
    Code {
        problem: Problem,
        seed: Seed,
    },
    /// The way into the room with this code. Without one, it asks for the code.
    Join(Option<Code>),
}

/// Where the current game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Display {
    Page,
    Projector,
    /// In a frame on another site.
    Embed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TeachPage {
    Front,
    /// The printable plan of a lesson.
    LessonPlan(Lesson),
    /// The tasks that the teacher is collecting.
    Collection,
    /// The grades for this assignment, or else for the one with the most hand-ins.
    Grades(Option<Rc<Assignment>>),
}

/// A button in the header. Every route belongs to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Section {
    Play,
    Daily,
    Learn,
    Lab,
    Teach,
}

impl Section {
    pub fn front_page(self) -> Route {
        match self {
            Self::Play => Route::default(),
            Self::Daily => Route::Daily(None),
            Self::Learn => Route::PathMap,
            Self::Lab => Route::Lab(LabOptions::default()),
            Self::Teach => Route::Teach(TeachPage::Front),
        }
    }
}

impl Default for Route {
    fn default() -> Self {
        Self::Play { display: Display::Page, side_panel: SidePanel::Closed }
    }
}

impl Route {
    pub fn stage(stage: Stage) -> Self {
        Self::Stage { stage, is_projected: false }
    }

    /// Unless its link has a seed, an exercise always has the same input, so output can be checked on a later visit.
    pub fn code(problem: Problem) -> Self {
        Self::Code { problem, seed: Seed::parse("1").ok().flatten().unwrap_or_default() }
    }

    pub fn assignment(assignment: &Rc<Assignment>, task: Option<usize>) -> Self {
        Self::Assignment { assignment: assignment.clone(), task }
    }

    pub fn section(&self) -> Section {
        match self {
            Self::Play { .. } | Self::Join(_) => Section::Play,
            Self::Daily(_) => Section::Daily,
            Self::PathMap
            | Self::PupilLesson(_)
            | Self::Secret
            | Self::Stage { .. }
            | Self::Practice(_)
            | Self::Code { .. }
            | Self::Assignment { .. } => Section::Learn,
            Self::Worksheet(sheet) if sheet.is_for_pupils() => Section::Learn,
            Self::Lab(_) => Section::Lab,
            Self::Lesson { .. } | Self::Worksheet(_) | Self::Teach(_) => Section::Teach,
        }
    }

    /// Whether the current game is on the screen.
    pub fn shows_game(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::Lesson { .. } | Self::PupilLesson(_))
    }

    pub fn display(&self) -> Display {
        match self {
            Self::Play { display, .. } => *display,
            Self::Lesson { .. } | Self::Stage { is_projected: true, .. } => Display::Projector,
            _ => Display::Page,
        }
    }

    pub fn is_projected(&self) -> bool {
        self.display() == Display::Projector
    }

    pub fn side_panel(&self) -> SidePanel {
        match self {
            Self::Play { side_panel, .. } | Self::Lesson { side_panel, .. } => *side_panel,
            Self::PupilLesson(step) => step.side_panel(),
            _ => SidePanel::Closed,
        }
    }

    /// Does nothing in a view without the game.
    pub(super) fn set_side_panel(&mut self, panel: SidePanel) {
        if let Self::Play { side_panel, .. } | Self::Lesson { side_panel, .. } = self {
            *side_panel = panel;
        }
    }

    pub fn lesson_step(&self) -> Option<LessonStep> {
        match self {
            Self::Lesson { step, .. } | Self::PupilLesson(step) => Some(*step),
            _ => None,
        }
    }

    pub fn is_pupil_lesson(&self) -> bool {
        matches!(self, Self::PupilLesson(_))
    }

    /// The setup that practice or a worksheet generates its puzzles from.
    pub fn puzzle_setup(&self) -> Option<&Setup> {
        match self {
            Self::Practice(setup) => Some(setup),
            Self::Worksheet(sheet) => sheet.generated().map(|generated| &generated.setup),
            _ => None,
        }
    }

    /// This view with puzzles from another setup, or `None` if it has no puzzles.
    pub fn with_puzzle_setup(&self, setup: Setup) -> Option<Self> {
        match self {
            Self::Practice(_) => Some(Self::Practice(setup)),
            Self::Worksheet(sheet) => {
                let generated = GeneratedSheet { setup, ..sheet.generated()?.clone() };
                Some(Self::Worksheet(sheet.with_generated(generated)))
            }
            _ => None,
        }
    }

    /// Where the projector button leads, or `None` if this view cannot be projected.
    pub fn with_projector_toggled(&self) -> Option<Self> {
        Some(match *self {
            Self::Play { display: Display::Page, side_panel } => {
                Self::Play { display: Display::Projector, side_panel }
            }
            Self::Play { display: Display::Projector, side_panel } => {
                Self::Play { display: Display::Page, side_panel }
            }
            Self::Stage { stage, is_projected } => {
                Self::Stage { stage, is_projected: !is_projected }
            }
            Self::Lesson { .. } => Self::Teach(TeachPage::Front),
            _ => return None,
        })
    }

    /// Whether the two differ only in options that get no history entry of their own.
    pub(super) fn is_same_page(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Lab(_), Self::Lab(_))
            | (Self::Join(_), Self::Join(_))
            | (Self::Teach(TeachPage::Grades(_)), Self::Teach(TeachPage::Grades(_))) => true,
            (Self::Code { seed: own, .. }, Self::Code { seed: other, .. }) => own == other,
            (Self::Worksheet(own), Self::Worksheet(other)) => own.is_same_sheet(other),
            _ if self.shows_game() && other.shows_game() => self.display() == other.display(),
            _ => self == other,
        }
    }
}
