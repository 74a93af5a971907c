//! The path of stages in Learn: what each asks, and one person's attempt at it.

mod attempt;
mod chapters;
mod daily;
mod exercise;
mod secret;
mod side;
mod source;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Answer, Attempt, Input, MOST_STARS, Phase};
pub(crate) use chapters::Chapter;
pub(crate) use daily::DAILY_PUZZLES;
pub(crate) use exercise::{CustomExercise, Exercise};
pub(crate) use secret::SECRET_STEPS;
pub(crate) use source::Source;
pub(crate) use stage::{Help, RoundKind, Stage};
