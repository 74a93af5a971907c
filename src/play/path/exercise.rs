//! What can be attempted: a stage of the path, or a position that a teacher has set.

use std::sync::Arc;

use super::{Help, RoundKind, Stage, stage::outcome};
use crate::{
    games::{Fault, ParseError, Position},
    play::{Match, Opponent, Seed, Setup, Start},
    theory::{Meter, Outcome, Resumable, Rule},
};

/// This many slices of the solver's work take a few hundredths of a second.
const MOST_SLICES: usize = 200;
/// An exercise that was set once must stay readable, even if a later solver needs more slices.
const MOST_SLICES_READ: usize = 4 * MOST_SLICES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    Stage(Stage),
    Custom(Arc<CustomExercise>),
}

/// A position that a teacher has set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CustomExercise {
    pub position: Position,
    pub rule: Rule,
    /// The computer to beat in a whole game. Without one, the pupil only looks for a winning move.
    pub opponent: Option<Opponent>,
}

impl CustomExercise {
    /// Accepts a new exercise only if the solver can grade it without a pause.
    pub fn checked(self) -> Result<Exercise, ParseError> {
        // Normal play is always decided.
        let is_decided = self.rule == Rule::Normal
            || (self.has_values() && self.position.is_solved_within(self.rule, MOST_SLICES));
        self.accept_if(is_decided)
    }

    /// Accepts an exercise from a link or from storage. It leaves slow values for [`Exercise::prepare`].
    pub fn checked_on_reading(self) -> Result<Exercise, ParseError> {
        let may_be_decided = self.rule == Rule::Normal
            || !self.has_values()
            || self.position.is_solved_within(self.rule, MOST_SLICES_READ);
        self.accept_if(may_be_decided)
    }

    fn accept_if(self, can_be_graded: bool) -> Result<Exercise, ParseError> {
        if self.position.is_over() || !can_be_graded {
            return Err(Fault::Unmarkable.at(&self.position.to_string()));
        }
        Ok(Exercise::Custom(self.into()))
    }

    /// Whether the position's Grundy values are cached, or can be after a moment's work.
    fn has_values(&self) -> bool {
        let mut task =
            Resumable::new(async |meter| self.position.solve(Rule::Normal, 1, meter).await);
        (0..MOST_SLICES).any(|_| task.advance().is_some())
    }

    /// In a whole game, the pupil gets the side that can win.
    fn game(&self, seed: &Seed) -> Match {
        let game = Match::new(Setup {
            start: Start::Given(self.position.clone()),
            rule: self.rule.into(),
            opponent: self.opponent.unwrap_or_default(),
            seed: seed.clone(),
            ..Setup::default()
        });
        if self.opponent.is_some() && outcome(&game) == Some(Outcome::Loss) {
            return Match::new(game.setup().with_other_first());
        }
        game
    }
}

impl Exercise {
    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Stage(stage) => Some(*stage),
            Self::Custom(_) => None,
        }
    }

    /// The computer to beat, if the exercise is a whole game.
    pub fn opponent(&self) -> Option<Opponent> {
        match self {
            Self::Stage(stage) => stage.opponent(),
            Self::Custom(custom) => custom.opponent,
        }
    }

    pub fn help(&self) -> Help {
        self.stage().map_or(Help::Nothing, Stage::help)
    }

    pub fn rounds(&self) -> usize {
        self.stage().map_or(1, Stage::rounds)
    }

    pub fn round_kind(&self, round: usize) -> RoundKind {
        match self {
            Self::Stage(stage) => stage.round_kind(round),
            Self::Custom(custom) if custom.opponent.is_some() => RoundKind::Match,
            Self::Custom(_) => RoundKind::Solve,
        }
    }

    /// Whether an attempt can begin. An attempt solves its position at every input, without a pause.
    pub fn is_prepared(&self) -> bool {
        match self {
            Self::Stage(_) => true,
            Self::Custom(custom) => custom.has_values(),
        }
    }

    /// Computes the values that an attempt needs, which takes seconds for the largest piles.
    pub async fn prepare(&self, meter: &Meter) {
        if let Self::Custom(custom) = self {
            custom.position.solve(Rule::Normal, 1, meter).await;
        }
    }

    /// The position and the rule of the first round. It needs no preparation.
    pub fn first_board(&self, seed: &Seed) -> (Position, Rule) {
        match self {
            Self::Stage(stage) => {
                let game = stage.game(0, seed);
                (game.position().clone(), game.rule())
            }
            Self::Custom(custom) => (custom.position.clone(), custom.rule),
        }
    }

    /// The game at the start of `round`.
    pub fn game(&self, round: usize, seed: &Seed) -> Match {
        match self {
            Self::Stage(stage) => stage.game(round, seed),
            Self::Custom(custom) => custom.game(seed),
        }
    }
}
