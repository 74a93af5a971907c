//! The open daily puzzles, and how far a person has come in them.

use std::fmt;

use strum::{VariantArray, VariantNames};

use crate::{
    play::{
        Day, Keyword,
        path::{Attempt, DAILY_PUZZLES, Input, Phase, Source},
    },
    session::{Route, Session},
};

#[derive(Clone)]
pub(in crate::session) struct OpenDaily {
    /// The day that the route names, if it names one.
    asked: Option<Day>,
    day: Day,
    /// `None` once the day's result is shown.
    pub(super) attempt: Option<Attempt>,
}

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
    fn record(&mut self, attempt: &Attempt) {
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

    /// The day whose result is shown, once all its puzzles are solved.
    pub fn finished_day(&self) -> Option<Day> {
        self.daily.as_ref().filter(|daily| daily.attempt.is_none()).map(|daily| daily.day)
    }

    /// Opens the first puzzle that is unsolved in storage, which another tab may have changed.
    pub(in crate::session) fn reconcile_daily(&mut self) {
        let open = self.daily.take();
        let Route::Daily(asked) = self.route else { return };
        // Today's puzzles stay open past midnight, until the user navigates.
        let open = open.filter(|open| open.asked == asked);
        let day = open.as_ref().map_or_else(|| asked.unwrap_or(self.today()), |open| open.day);
        self.storage.refresh_daily(day);
        let progress = self.storage.daily_progress(day);
        let agrees =
            |it: &Attempt| it.round + usize::from(it.phase == Phase::Solved) == progress.solved;
        let mut attempt = open.and_then(|open| open.attempt).filter(agrees);
        if attempt.is_none() && !progress.is_done() {
            let fresh = attempt.insert(Attempt::new(Source::daily(day), self.fresh_seed()));
            for _ in 0..progress.solved {
                fresh.apply(Input::NextRound);
            }
        }
        self.daily = Some(OpenDaily { asked, day, attempt });
    }

    pub(super) fn give_daily_input(&mut self, input: Input) {
        let shown = self.attempt().map(|attempt| attempt.round);
        self.reconcile_daily();
        let Some(OpenDaily { day, attempt: Some(attempt), .. }) = &mut self.daily else { return };
        // If another tab has moved on, the input was meant for an earlier puzzle.
        if shown == Some(attempt.round) && attempt.apply(input) {
            let mut progress = self.storage.daily_progress(*day);
            progress.record(attempt);
            self.storage.set_daily_progress(*day, progress);
        }
    }

    pub(super) fn show_daily_result(&mut self) {
        if let Some(daily) = &mut self.daily {
            daily.attempt = None;
        }
    }
}
