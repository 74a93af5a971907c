//! A person's run of practice puzzles in one game: their level, their streak, and what they missed.

use std::fmt;

use super::Session;
use crate::{
    games::{Deal, Position},
    play::{Keyword, Setup, explain::HARDEST},
};

/// Right answers in a row that it takes to go up a level.
const PER_LEVEL: u32 = 2;
/// A missed puzzle comes back this many puzzles later.
const RETURNS_AFTER: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Run {
    pub number: u32,
    pub level: u32,
    pub streak: u32,
    /// Whether the first try at this puzzle was right, once there has been one. No other counts.
    first_try: Option<bool>,
    /// Each missed puzzle, with the number at which it is due again.
    missed: Vec<(u32, Position)>,
}

/// What a person does in practice.
#[derive(Clone)]
pub(crate) enum Practice {
    /// A try at this position, and whether it was right.
    Tried(Position, bool),
    Next,
    Skip,
}

impl Run {
    /// Reads what `Display` wrote.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut number = || words.next()?.parse::<u32>().ok();
        let (number, level, streak) = (number()?, number()?.min(HARDEST), number()?);
        let first_try = match words.next()? {
            "open" => None,
            word => Some(word == "right"),
        };
        let missed = words.map(|word| {
            let (due, position) = word.split_once('=')?;
            Some((due.parse().ok()?, position.parse().ok()?))
        });
        Some(Self { number, level, streak, first_try, missed: missed.collect::<Option<_>>()? })
    }

    /// The missed puzzle whose turn it is, in place of a new one.
    pub fn repeated(&self) -> Option<&Position> {
        self.missed.iter().find(|&&(due, _)| due == self.number).map(|(_, position)| position)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.first_try == Some(true)
    }

    fn take(&mut self, practice: Practice) {
        match practice {
            Practice::Tried(..) if self.first_try.is_some() => {}
            Practice::Tried(position, is_right) => {
                self.first_try = Some(is_right);
                self.streak = if is_right { self.streak.saturating_add(1) } else { 0 };
                let due = self.number.wrapping_add(RETURNS_AFTER);
                self.missed.extend((!is_right).then_some((due, position)));
            }
            Practice::Next => {
                if self.is_solved() && self.streak.is_multiple_of(PER_LEVEL) {
                    self.level = HARDEST.min(self.level + 1);
                }
                self.missed.retain(|&(due, _)| due != self.number);
                (self.number, self.first_try) = (self.number.wrapping_add(1), None);
            }
            Practice::Skip => {
                (self.streak, self.first_try) = (0, None);
                self.level = self.level.saturating_sub(1);
                self.take(Practice::Next);
            }
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_try =
            self.first_try.map_or("open", |right| if right { "right" } else { "wrong" });
        write!(f, "{} {} {} {first_try}", self.number, self.level, self.streak)?;
        self.missed.iter().try_for_each(|(due, position)| write!(f, " {due}={position}"))
    }
}

/// Each game has a run of its own under each rule.
fn subject(setup: &Setup) -> String {
    let names = Deal::names(&setup.deal().kinds);
    [&names, ":", setup.for_puzzles().rule.word()].concat()
}

impl Session {
    pub fn practice(&self) -> Run {
        self.saved.practice(&subject(self.exercises()))
    }

    pub(super) fn practise(&mut self, practice: Practice) {
        let mut run = self.practice();
        run.take(practice);
        self.saved.set_practice(&subject(self.exercises()), &run);
    }
}
