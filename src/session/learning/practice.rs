//! A person's run of practice puzzles in one game: their level, their streak, and what they missed.

use std::fmt;

use crate::{
    games::{Deal, Kind, Position},
    play::{Keyword, Setup, explain::HARDEST},
    session::{Route, Session},
};

/// It takes this many right answers in a row to go up a level.
const PER_LEVEL: u32 = 2;
/// A missed puzzle comes back this many puzzles later.
const RETURNS_AFTER: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PracticeRun {
    /// How many puzzles have come before the current one.
    pub number: u32,
    pub level: u32,
    pub streak: u32,
    /// The current puzzle once it has been tried, and whether that was right. Only the first try counts.
    tried: Option<(Position, bool)>,
    /// Each missed puzzle, with the number at which it is due again.
    missed: Vec<(u32, Position)>,
}

/// What a person does in practice.
#[derive(Clone, Debug)]
pub(crate) enum PracticeEvent {
    /// A try at this position, and whether it was right.
    Tried(Position, bool),
    Next,
    Skip,
    /// Skips, and goes down a level.
    Easier,
}

impl PracticeRun {
    /// Reads what `Display` wrote.
    pub(in crate::session) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut number = || words.next()?.parse::<u32>().ok();
        let (number, level, streak) = (number()?, number()?.min(HARDEST), number()?);
        let tried = match words.next()?.split_once('=') {
            Some((mark, position)) => Some((position.parse().ok()?, mark == "right")),
            None => None,
        };
        let missed = words.map(|word| {
            let (due, position) = word.split_once('=')?;
            Some((due.parse().ok()?, position.parse().ok()?))
        });
        Some(Self { number, level, streak, tried, missed: missed.collect::<Option<_>>()? })
    }

    /// The missed puzzle that is due now, if one is.
    pub fn repeated(&self) -> Option<&Position> {
        self.missed.iter().find(|&&(due, _)| due == self.number).map(|(_, position)| position)
    }

    /// The current puzzle, or `None` if a new one is to be generated from the seed.
    pub fn puzzle(&self) -> Option<&Position> {
        self.tried.as_ref().map(|(position, _)| position).or(self.repeated())
    }

    fn is_solved(&self) -> bool {
        matches!(self.tried, Some((_, true)))
    }

    fn apply(&mut self, event: PracticeEvent) {
        match event {
            PracticeEvent::Tried(..) if self.tried.is_some() => {}
            PracticeEvent::Tried(position, is_right) => {
                self.tried = Some((position.clone(), is_right));
                self.streak = if is_right { self.streak.saturating_add(1) } else { 0 };
                let due = self.number.wrapping_add(RETURNS_AFTER);
                self.missed.extend((!is_right).then_some((due, position)));
            }
            PracticeEvent::Next => {
                if self.is_solved() && self.streak.is_multiple_of(PER_LEVEL) {
                    self.level = HARDEST.min(self.level + 1);
                }
                self.missed.retain(|&(due, _)| due != self.number);
                self.number = self.number.wrapping_add(1);
                self.tried = None;
            }
            PracticeEvent::Skip => {
                // A missed puzzle that is skipped without a try is still not solved.
                if let (None, Some(position)) = (&self.tried, self.repeated()) {
                    self.missed.push((self.number.wrapping_add(RETURNS_AFTER), position.clone()));
                }
                self.streak = 0;
                self.tried = None;
                self.apply(PracticeEvent::Next);
            }
            PracticeEvent::Easier => {
                self.level = self.level.saturating_sub(1);
                self.apply(PracticeEvent::Skip);
            }
        }
    }
}

impl fmt::Display for PracticeRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} ", self.number, self.level, self.streak)?;
        match &self.tried {
            None => f.write_str("open")?,
            Some((position, true)) => write!(f, "right={position}")?,
            Some((position, false)) => write!(f, "wrong={position}")?,
        }
        self.missed.iter().try_for_each(|(due, position)| write!(f, " {due}={position}"))
    }
}

/// The name of a run in storage. Each game has a run for each rule and each parameter.
fn run_name(setup: &Setup) -> String {
    let deal = Deal::like(&setup.position());
    let (names, rule) = (Deal::names(&deal.kinds), setup.for_puzzles().rule.word());
    let parameters: String = Kind::ALL.iter().map(|&it| deal.parameters(it).join("/")).collect();
    format!("{names}:{rule}:{parameters}")
}

impl Session {
    pub fn practice_run(&self, setup: &Setup) -> PracticeRun {
        self.storage.practice_run(run_name(setup))
    }

    pub(super) fn practise(&mut self, event: PracticeEvent) {
        let Route::Practice(setup) = &self.route else { return };
        let mut run = self.practice_run(setup);
        run.apply(event);
        self.storage.set_practice_run(run_name(setup), &run);
    }

    /// Moves on from a solved puzzle when practice is opened, since the board no longer shows its answer.
    pub(in crate::session) fn leave_solved_puzzle(&mut self) {
        if matches!(&self.route, Route::Practice(setup) if self.practice_run(setup).is_solved()) {
            self.practise(PracticeEvent::Next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_puzzle_that_is_skipped_comes_back_once_each_time() {
        let missed: Position = "nim:1,2,4".parse().unwrap();
        for skip in [PracticeEvent::Skip, PracticeEvent::Easier] {
            let (mut run, mut returns) = (PracticeRun::default(), Vec::new());
            for number in 0..13 {
                returns.extend((run.repeated() == Some(&missed)).then_some(number));
                if [0, 6, 9].contains(&number) {
                    run.apply(PracticeEvent::Tried(missed.clone(), number == 9));
                }
                run.apply(skip.clone());
                assert!(run.missed.len() <= 1);
            }
            assert_eq!(returns, [3, 6, 9]);
        }
    }
}
