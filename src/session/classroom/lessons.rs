//! The ready lessons, as data.
//!
//! A slide's question, answer and note are in the catalogues' section `plans`, under its name.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    play::{Match, Seed, link::Fields, path::Stage, teaching::Item},
    session::Route,
    session::SidePanel::{
        self, Closed, Columns, Digits, Grouping, Move, Pairs, Quiz, Table, Values, Verdict,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Primary,
    Secondary,
    Course,
}

#[derive(Debug)]
pub(crate) struct Slide {
    pub name: &'static str,
    pub minutes: u32,
    /// What the pupils vote on, in a room.
    pub question: Question,
    /// The value of the key `game` in the slide's link, followed by any other keys.
    game: &'static str,
    /// The side panel with the question, and then after each reveal. The last comes with the answer.
    panels: &'static [SidePanel],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Whether the player who starts can force a win.
    WhoWins,
    /// A move on the board. It must take one press, so that its votes can be drawn on one piece.
    WhichMove,
}

/// A slide of a lesson, and how much of it has been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LessonStep {
    pub lesson: Lesson,
    pub index: usize,
    pub reveals: usize,
}

const fn slide(
    name: &'static str,
    minutes: u32,
    game: &'static str,
    panels: &'static [SidePanel],
) -> Slide {
    Slide { name, minutes, question: Question::WhoWins, game, panels }
}

const PRIMARY: &[Slide] = &[
    slide("owl", 5, "batnum:1-3:12&opponent=perfect", &[Closed, Closed]),
    slide("in_pairs", 8, "batnum:1-3:10", &[Closed, Closed]),
    slide("four", 4, "batnum:1-3:4", &[Closed, Verdict]),
    slide("six", 4, "batnum:1-3:6", &[Closed, Verdict]).asking_for_move(),
    slide("eight", 4, "batnum:1-3:8", &[Closed, Verdict]),
    slide("all_traps", 8, "batnum:1-3:12", &[Quiz, Table]),
    slide("beat_owl", 5, "batnum:1-3:21&opponent=perfect", &[Closed, Table]).asking_for_move(),
    slide("new_rule", 5, "batnum:1-2:12", &[Quiz, Table]),
    slide("fifteen", 2, "batnum:1-3:15", &[Closed, Table]).asking_for_move(),
];

const SECONDARY: &[Slide] = &[
    slide("luck", 4, "nim:3,5,6&opponent=perfect", &[Closed, Closed]),
    slide("equal", 6, "nim:5,5", &[Closed, Verdict]),
    slide("unequal", 3, "nim:5,8", &[Closed, Verdict]).asking_for_move(),
    slide("three", 6, "nim:1,2,3", &[Closed, Verdict]),
    slide("powers", 7, "nim:3,5,6", &[Closed, Grouping, Columns, Pairs]),
    slide("repair", 6, "nim:3,4,5", &[Closed, Grouping, Columns, Pairs, Move]).asking_for_move(),
    slide("beat_perfect", 5, "nim:5,9,14&opponent=perfect", &[Closed, Pairs, Move])
        .asking_for_move(),
    slide("proof", 5, "nim:2,5,7", &[Closed, Pairs, Digits]),
    slide("last_loses", 3, "nim:1,1,4&rule=misere", &[Closed, Verdict]).asking_for_move(),
];

const COURSE: &[Slide] = &[
    slide("outcomes", 5, "batnum:1,3,4:14", &[Quiz, Table]),
    slide("bouton", 5, "nim:3,4,5", &[Closed, Digits]).asking_for_move(),
    slide("two_wins", 5, "batnum:1,3,4:4+nim:2", &[Closed, Verdict]),
    slide("mex", 7, "batnum:1,3,4:5", &[Closed, Values]),
    slide("equivalence", 5, "batnum:1,3,4:5+nim:3", &[Closed, Verdict]),
    slide("theorem", 6, "batnum:1,3,4:11+nim:4,5", &[Closed, Values]).asking_for_move(),
    slide("splitting", 6, "kayles:4", &[Closed, Values]),
    slide("apply", 4, "kayles:5+nim:3&opponent=perfect", &[Closed, Values]),
    slide("limits", 2, "nim:1,1&rule=misere", &[Closed, Verdict]),
];

impl Lesson {
    pub fn slides(self) -> &'static [Slide] {
        match self {
            Self::Primary => PRIMARY,
            Self::Secondary => SECONDARY,
            Self::Course => COURSE,
        }
    }

    /// The stages that the lesson's last note recommends for home.
    pub fn homework(self) -> Vec<Item> {
        let numbers = match self {
            Self::Primary => 1..=16,
            Self::Secondary => 32..=45,
            Self::Course => 54..=68,
        };
        numbers.filter_map(Stage::numbered).map(Item::stage).collect()
    }

    /// The fragment of the link that a class opens.
    pub fn pupils_link(self) -> String {
        Route::PupilLesson(self.step(0)).to_link(None).finish()
    }

    /// The slide whose board is the lesson's picture.
    pub fn sample(self) -> &'static Slide {
        &self.slides()[if self == Self::Course { 6 } else { 3 }]
    }

    /// The slide at `index`, with nothing revealed.
    pub fn step(self, index: usize) -> LessonStep {
        LessonStep { lesson: self, index, reveals: 0 }
    }
}

impl Slide {
    const fn asking_for_move(self) -> Self {
        Self { question: Question::WhichMove, ..self }
    }

    pub fn game(&self) -> Match {
        let link = format!("seed=1&opponent=human&game={}", self.game);
        Fields::read_any_length(&link)
            .game(Seed::default())
            .unwrap_or_else(|_| unreachable!("every slide is tested"))
    }

    /// How many presses lead from the question to the answer.
    pub fn reveals(&self) -> usize {
        self.panels.len() - 1
    }
}

impl LessonStep {
    pub fn slide(self) -> &'static Slide {
        &self.lesson.slides()[self.index]
    }

    /// The same slide with nothing revealed.
    pub fn question(self) -> Self {
        Self { reveals: 0, ..self }
    }

    pub fn next_question(self) -> Option<Self> {
        (self.index + 1 < self.lesson.slides().len()).then(|| self.lesson.step(self.index + 1))
    }

    pub(in crate::session) fn side_panel(self) -> SidePanel {
        self.slide().panels[self.reveals]
    }

    pub fn is_answered(self) -> bool {
        self.reveals == self.slide().reveals()
    }

    pub fn next(self) -> Option<Self> {
        if !self.is_answered() {
            return Some(Self { reveals: self.reveals + 1, ..self });
        }
        self.next_question()
    }

    /// From a question, this leads to the previous question, so that going back reveals no answer.
    pub fn previous(self) -> Option<Self> {
        match self.reveals.checked_sub(1) {
            Some(reveals) => Some(Self { reveals, ..self }),
            None => Some(self.lesson.step(self.index.checked_sub(1)?)),
        }
    }
}
