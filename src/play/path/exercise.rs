//! What can be attempted: a stage of the path, or a position that a teacher has set.

use std::sync::Arc;

use super::{Help, Stage, Task, stage::outcome};
use crate::{
    games::{Fault, ParseError, Position},
    play::{Match, Opponent, Seed, Setup, Start},
    theory::{Outcome, Rule},
};

/// A misère search of this many slices takes a few hundredths of a second.
const MOST_SLICES: usize = 200;
/// A task that has been set must stay readable, even if a later solver counts its slices otherwise.
const MOST_SLICES_READ: usize = 4 * MOST_SLICES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    Stage(Stage),
    /// [`Task::Solve`] or [`Task::Match`], and the game that it starts from.
    Set(Task, Arc<Setup>),
}

impl Exercise {
    /// A problem, or with an `opponent` a game to win. There the pupil gets the side that can win.
    pub fn set(
        position: Position,
        rule: Rule,
        opponent: Option<Opponent>,
    ) -> Result<Self, ParseError> {
        Self::within(MOST_SLICES, position, rule, opponent)
    }

    /// What [`Self::set`] once gave, as a link or storage has it.
    pub fn read(
        position: Position,
        rule: Rule,
        opponent: Option<Opponent>,
    ) -> Result<Self, ParseError> {
        Self::within(MOST_SLICES_READ, position, rule, opponent)
    }

    fn within(
        slices: usize,
        position: Position,
        rule: Rule,
        opponent: Option<Opponent>,
    ) -> Result<Self, ParseError> {
        // An attempt solves the position at every input, without a pause.
        if position.is_over() || !position.is_solved_within(rule, slices) {
            return Err(Fault::Unmarkable.at(&position.to_string()));
        }
        let task = if opponent.is_some() { Task::Match } else { Task::Solve };
        let mut setup = Setup {
            start: Start::Given(position),
            rule: rule.into(),
            opponent: opponent.unwrap_or_default(),
            ..Setup::default()
        };
        if task == Task::Match && outcome(&Match::new(setup.clone())) == Outcome::Loss {
            setup = setup.with_other_first();
        }
        Ok(Self::Set(task, setup.into()))
    }

    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Stage(stage) => Some(*stage),
            Self::Set(..) => None,
        }
    }

    /// Who is to be beaten, if it is a whole game.
    pub fn rival(&self) -> Option<Opponent> {
        match self {
            Self::Stage(stage) => stage.rival(),
            Self::Set(task, setup) => (*task == Task::Match).then_some(setup.opponent),
        }
    }

    pub fn help(&self) -> Help {
        self.stage().map_or(Help::Nothing, Stage::help)
    }

    pub fn rounds(&self) -> usize {
        self.stage().map_or(1, Stage::rounds)
    }

    pub fn task(&self, round: usize) -> Task {
        match self {
            Self::Stage(stage) => stage.task(round),
            Self::Set(task, _) => *task,
        }
    }

    /// The game as `round` opens.
    pub fn game(&self, round: usize, seed: &Seed) -> Match {
        match self {
            Self::Stage(stage) => stage.game(round, seed),
            Self::Set(_, setup) => Match::new(setup.with_seed(seed.clone())),
        }
    }
}
