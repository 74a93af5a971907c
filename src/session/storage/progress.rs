//! What a person has achieved in the stages, in practice and in the daily challenges.

use super::{
    Storage,
    key::{Key, parse_stars},
};
use crate::{
    play::{Seed, path::Stage},
    session::learning::PracticeRun,
};

impl Storage {
    /// The most stars won in `stage`, or `None` if it has not been cleared.
    pub fn stars(&self, stage: Stage) -> Option<u8> {
        parse_stars(&self.get(&Key::Stage(stage.number()))?)
    }

    pub fn clear_stage(&mut self, stage: Stage, stars: u8) {
        self.improve(&Key::Stage(stage.number()), &stars.to_string());
    }

    /// The stage after the furthest one cleared, or else the first that was skipped.
    pub fn next_stage(&self) -> Option<Stage> {
        let is_cleared = |stage: &Stage| self.stars(*stage).is_some();
        let after_furthest = Stage::all().filter(is_cleared).last().and_then(Stage::next);
        after_furthest.or_else(|| Stage::all().find(|stage| !is_cleared(stage)))
    }

    /// Whether nothing has been played on this device.
    pub fn is_blank(&self) -> bool {
        let is_play = |key: &Key| {
            matches!(key, Key::Game(_) | Key::Points(_) | Key::Stage(_) | Key::Practice(_))
        };
        !self.items().keys().any(is_play)
    }

    pub(in crate::session) fn practice_run(&self, name: String) -> PracticeRun {
        self.get(&Key::Practice(name)).and_then(|run| PracticeRun::read(&run)).unwrap_or_default()
    }

    pub(in crate::session) fn set_practice_run(&mut self, name: String, run: &PracticeRun) {
        self.set(&Key::Practice(name), Some(&run.to_string()));
    }

    /// The fewest moves in which the person has won the challenge of `date`.
    pub fn daily_result(&self, date: &Seed) -> Option<u32> {
        self.get(&Key::Daily(date.to_string()))?.parse().ok()
    }

    pub fn win_daily(&mut self, date: &Seed, moves: usize) {
        self.improve(&Key::Daily(date.to_string()), &moves.to_string());
    }

    /// Counts the days won in a row. The streak is not broken while today's game is still to be won.
    pub fn daily_streak(&self, date_days_ago: &dyn Fn(u32) -> Seed) -> u32 {
        let is_won = |days: &u32| self.daily_result(&date_days_ago(*days)).is_some();
        (u32::from(!is_won(&0))..).take_while(is_won).count() as u32
    }

    /// Stores a result, unless a better one is stored.
    fn improve(&mut self, key: &Key, value: &str) {
        self.merge(key, value, self.device().now());
    }
}
