//! What a person has achieved in the stages, in practice and in the daily puzzles.

use super::{
    Storage,
    key::{Key, parse_stars},
};
use crate::{
    play::{Day, path::Stage},
    session::learning::{DailyProgress, PracticeRun},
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

    pub fn daily_progress(&self, day: Day) -> DailyProgress {
        let text = self.get(&Key::Puzzles(day.to_string()));
        text.and_then(|text| DailyProgress::read(&text)).unwrap_or_default()
    }

    pub fn set_daily_progress(&mut self, day: Day, progress: DailyProgress) {
        self.improve(&Key::Puzzles(day.to_string()), &progress.to_string());
    }

    pub fn refresh_daily(&mut self, day: Day) {
        self.refresh(&Key::Puzzles(day.to_string()));
    }

    /// Counts the days done in a row. The streak is not broken while today is still to be done.
    pub fn daily_streak(&self, today: Day) -> u32 {
        let is_done = |day: &Day| {
            self.daily_progress(*day).is_done() || self.get(&Key::Daily(day.to_string())).is_some()
        };
        let days = std::iter::successors(Some(today), |day| day.previous());
        days.skip(usize::from(!is_done(&today))).take_while(is_done).count() as u32
    }

    /// Stores a result, unless a better one is stored.
    fn improve(&mut self, key: &Key, value: &str) {
        self.merge(key, value, self.device().now());
    }
}
