//! Where the rounds of an attempt come from.

use std::sync::Arc;

use super::{
    Exercise, Help, RoundKind, Stage,
    daily::{self, DAILY_PUZZLES},
    secret::STEPS,
    stage::round_game,
};
use crate::play::{Day, Match, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Exercise(Exercise),
    /// "The secret in five minutes".
    Secret,
    Daily(Day, Arc<[Match; DAILY_PUZZLES]>),
}

impl From<Exercise> for Source {
    fn from(exercise: Exercise) -> Self {
        Self::Exercise(exercise)
    }
}

impl Source {
    pub fn daily(day: Day) -> Self {
        Self::Daily(day, daily::puzzles(day).into())
    }

    pub fn stage(&self) -> Option<Stage> {
        if let Self::Exercise(exercise) = self { exercise.stage() } else { None }
    }

    pub fn rounds(&self) -> usize {
        match self {
            Self::Exercise(exercise) => exercise.rounds(),
            Self::Secret => STEPS.len(),
            Self::Daily(..) => DAILY_PUZZLES,
        }
    }

    pub fn round_kind(&self, round: usize) -> RoundKind {
        match self {
            Self::Exercise(exercise) => exercise.round_kind(round),
            Self::Secret => STEPS[round].0,
            Self::Daily(..) => RoundKind::Trap,
        }
    }

    pub fn help(&self, round: usize) -> Help {
        match self {
            Self::Exercise(exercise) => exercise.help(),
            Self::Secret => STEPS[round].1,
            Self::Daily(..) => Help::Nothing,
        }
    }

    /// The game at the start of `round`.
    pub fn game(&self, round: usize, seed: &Seed) -> Match {
        match self {
            Self::Exercise(exercise) => exercise.game(round, seed),
            Self::Secret => round_game(STEPS[round].0, STEPS[round].2, seed),
            Self::Daily(_, puzzles) => puzzles[round].clone(),
        }
    }
}
