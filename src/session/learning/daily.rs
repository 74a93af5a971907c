//! How far a person has come in one day's puzzles.

use std::fmt;

use strum::{VariantArray, VariantNames};

use crate::{
    play::{
        Day, Keyword,
        path::{Attempt, DAILY_PUZZLES, Phase},
    },
    session::{Route, Session},
};

/// How a puzzle went. It can only move down this list.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PuzzleResult {
    #[default]
    Clean,
    Hinted,
    Missed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DailyProgress {
    /// How many puzzles are solved. They are done in order.
    pub solved: usize,
    pub results: [PuzzleResult; DAILY_PUZZLES],
}

impl DailyProgress {
    /// Reads what `Display` wrote.
    pub(in crate::session) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let solved = words.next()?.parse().ok().filter(|&solved| solved <= DAILY_PUZZLES)?;
        let results: Vec<PuzzleResult> = words.map(Keyword::from_word).collect::<Option<_>>()?;
        Some(Self { solved, results: results.try_into().ok()? })
    }

    pub fn is_done(self) -> bool {
        self.solved == DAILY_PUZZLES
    }

    /// A number that grows with every change, so that the later of two copies can be told.
    pub(in crate::session) fn rank(self) -> usize {
        let open = self.results.get(self.solved).map_or(0, |result| result.index());
        self.solved * PuzzleResult::ALL.len() + open
    }

    /// Records the input that `attempt` has just taken.
    pub(super) fn record(&mut self, attempt: &Attempt) {
        if attempt.round != self.solved {
            return;
        }
        let result = match attempt.phase {
            Phase::Refuting(_) => PuzzleResult::Missed,
            _ if attempt.shows_hint() => PuzzleResult::Hinted,
            _ => PuzzleResult::Clean,
        };
        self.results[attempt.round] = self.results[attempt.round].max(result);
        self.solved += usize::from(attempt.phase == Phase::Solved);
    }
}

impl fmt::Display for DailyProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.solved)?;
        self.results.iter().try_for_each(|result| write!(f, " {}", result.word()))
    }
}

impl Session {
    pub fn today(&self) -> Day {
        self.storage.device().today()
    }

    /// The day whose puzzles or result are shown. It does not change at midnight while they are open.
    pub fn shown_day(&self) -> Option<Day> {
        let Route::Daily(day) = self.route else { return None };
        Some(day.or(self.opened_today).unwrap_or_else(|| self.today()))
    }
}
