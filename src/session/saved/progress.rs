//! What a person has achieved: stages, practice and daily challenges.

use super::{Saved, classwork::WORK, games::GAME, score::POINTS};
use crate::{
    play::{
        Seed,
        path::{Lesson, MOST_STARS, Stage},
    },
    session::{practice::Run, record::exact},
};

const STAGE: &str = "stage:";
pub(super) const LESSON: &str = "lesson:";
const PRACTICE: &str = "practice:";
const DAILY: &str = "daily:";

/// How far an item of progress has come, so that of two copies the further is kept.
/// `None` if it is another kind of item, or cannot be read.
pub(super) fn extent(name: &str, value: &str) -> Option<i64> {
    let number = || value.parse::<u32>().ok().map(i64::from);
    match name.split_inclusive(':').next()? {
        STAGE => read_stars(value).map(i64::from),
        LESSON => number(),
        PRACTICE => Some(Run::read(value)?.number.into()),
        WORK => Some(value.len() as i64),
        // Fewer moves are better.
        DAILY => Some(-number()?),
        _ => None,
    }
}

impl Saved {
    /// Stores an item of progress, unless storage already has as much.
    pub(super) fn advance(&mut self, name: &str, value: &str) {
        self.refresh_item(name);
        if extent(name, value) > self.get(name).and_then(|own| extent(name, own)) {
            self.set(name, Some(value));
        }
    }

    /// The most stars won in `stage`, if it has been cleared. A step of a lesson has none.
    pub fn stars(&self, stage: Stage) -> Option<u8> {
        let stars = self.get(&stage_name(stage)).and_then(read_stars);
        let was_learned = || {
            self.starting_with(LESSON).any(|(lesson, steps)| {
                let steps = steps.parse().unwrap_or(0);
                exact(lesson).is_some_and(|it: Lesson| it.steps().take(steps).any(|it| it == stage))
            })
        };
        stars.or_else(|| was_learned().then_some(0))
    }

    pub fn clear_stage(&mut self, stage: Stage, stars: u8) {
        self.advance(&stage_name(stage), &stars.to_string());
    }

    /// The stage after the furthest cleared, or else the first that was passed over.
    pub fn next_stage(&self) -> Option<Stage> {
        let is_cleared = |stage: &Stage| self.stars(*stage).is_some();
        let onward = Stage::all().filter(is_cleared).last().and_then(Stage::next);
        onward.or_else(|| Stage::all().find(|stage| !is_cleared(stage)))
    }

    /// Whether nothing has been played on this device.
    pub fn is_blank(&self) -> bool {
        [GAME, STAGE, LESSON, PRACTICE, POINTS]
            .iter()
            .all(|prefix| self.starting_with(prefix).next().is_none())
    }

    pub(in crate::session) fn practice(&self, subject: &str) -> Run {
        self.get(&[PRACTICE, subject].concat()).and_then(Run::read).unwrap_or_default()
    }

    pub(in crate::session) fn set_practice(&mut self, subject: &str, run: &Run) {
        self.set(&[PRACTICE, subject].concat(), Some(&run.to_string()));
    }

    /// The fewest moves of their own in which the person has won the challenge of `date`.
    pub fn daily_result(&self, date: &Seed) -> Option<u32> {
        self.get(&format!("{DAILY}{date}"))?.parse().ok()
    }

    pub fn win_daily(&mut self, date: &Seed, moves: usize) {
        self.advance(&format!("{DAILY}{date}"), &moves.to_string());
    }

    /// The days won in a row, given the date of any number of days ago. Today may be yet to come.
    pub fn daily_streak(&self, days_ago: &dyn Fn(u32) -> Seed) -> u32 {
        let is_won = |days: &u32| self.daily_result(&days_ago(*days)).is_some();
        (u32::from(!is_won(&0))..).take_while(is_won).count() as u32
    }
}

fn read_stars(value: &str) -> Option<u8> {
    value.parse().ok().filter(|&stars| stars <= MOST_STARS)
}

fn stage_name(stage: Stage) -> String {
    format!("{STAGE}{}", stage.number())
}
