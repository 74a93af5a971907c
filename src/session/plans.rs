//! The ready lessons, as data.
//!
//! A slide's question, answer and note are in the catalogues' section `plans`, under its name.

use strum::{VariantArray, VariantNames};

use super::{
    PlanStep,
    Show::{self, Columns, Digits, Grouping, Move, Nothing, Pairs, Quiz, Table, Values, Verdict},
};
use crate::play::{Match, Seed, link::Fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Plan {
    Primary,
    Secondary,
    Course,
}

#[derive(Debug)]
pub(crate) struct Slide {
    pub name: &'static str,
    pub minutes: u32,
    /// The value of its link's `game`, and any further keys.
    game: &'static str,
    /// What stands beside the board: with the question, and then at each press. The answer comes with the last.
    pub(super) shows: &'static [Show],
}

const fn slide(
    name: &'static str,
    minutes: u32,
    game: &'static str,
    shows: &'static [Show],
) -> Slide {
    Slide { name, minutes, game, shows }
}

const PRIMARY: &[Slide] = &[
    slide("owl", 5, "batnum:1-3:12&opponent=perfect", &[Nothing, Nothing]),
    slide("in_pairs", 8, "batnum:1-3:10", &[Nothing, Nothing]),
    slide("four", 4, "batnum:1-3:4", &[Nothing, Verdict]),
    slide("six", 4, "batnum:1-3:6", &[Nothing, Verdict]),
    slide("eight", 4, "batnum:1-3:8", &[Nothing, Verdict]),
    slide("all_traps", 8, "batnum:1-3:12", &[Quiz, Table]),
    slide("beat_owl", 5, "batnum:1-3:21&opponent=perfect", &[Nothing, Table]),
    slide("new_rule", 5, "batnum:1-2:12", &[Quiz, Table]),
    slide("fifteen", 2, "batnum:1-3:15", &[Nothing, Table]),
];

const SECONDARY: &[Slide] = &[
    slide("luck", 4, "nim:3,5,6&opponent=perfect", &[Nothing, Nothing]),
    slide("equal", 6, "nim:5,5", &[Nothing, Verdict]),
    slide("unequal", 3, "nim:5,8", &[Nothing, Verdict]),
    slide("three", 6, "nim:1,2,3", &[Nothing, Verdict]),
    slide("powers", 7, "nim:3,5,6", &[Nothing, Grouping, Columns, Pairs]),
    slide("repair", 6, "nim:3,4,5", &[Nothing, Grouping, Columns, Pairs, Move]),
    slide("beat_perfect", 5, "nim:5,9,14&opponent=perfect", &[Nothing, Pairs, Move]),
    slide("proof", 5, "nim:2,5,7", &[Nothing, Pairs, Digits]),
    slide("last_loses", 3, "nim:1,1,4&rule=misere", &[Nothing, Verdict]),
];

const COURSE: &[Slide] = &[
    slide("outcomes", 5, "batnum:1,3,4:14", &[Quiz, Table]),
    slide("bouton", 5, "nim:3,4,5", &[Nothing, Digits]),
    slide("two_wins", 5, "batnum:1,3,4:4+nim:2", &[Nothing, Verdict]),
    slide("mex", 7, "batnum:1,3,4:5", &[Nothing, Values]),
    slide("equivalence", 5, "batnum:1,3,4:5+nim:3", &[Nothing, Verdict]),
    slide("theorem", 6, "batnum:1,3,4:11+nim:4,5", &[Nothing, Values]),
    slide("splitting", 6, "kayles:4", &[Nothing, Values]),
    slide("apply", 4, "kayles:5+nim:3&opponent=perfect", &[Nothing, Values]),
    slide("limits", 2, "nim:1,1&rule=misere", &[Nothing, Verdict]),
];

impl Plan {
    pub fn slides(self) -> &'static [Slide] {
        match self {
            Self::Primary => PRIMARY,
            Self::Secondary => SECONDARY,
            Self::Course => COURSE,
        }
    }

    /// The slide whose board shows at a glance what the lesson is about.
    pub fn sample(self) -> &'static Slide {
        &self.slides()[if self == Self::Course { 6 } else { 3 }]
    }

    /// The question of the slide at `index`.
    pub fn at(self, index: usize) -> PlanStep {
        PlanStep { plan: self, index, reveals: 0 }
    }
}

impl Slide {
    pub fn game(&self) -> Match {
        let link = ["seed=1&opponent=human&game=", self.game].concat();
        let game = Fields::read_any_length(&link).game(Seed::default());
        game.unwrap_or_else(|_| unreachable!("every slide is tested"))
    }

    /// How many presses lead from its question to its answer.
    pub fn reveals(&self) -> usize {
        self.shows.len() - 1
    }
}
