//! A run of practice puzzles, which grow harder with the streak.

use crate::play::explain::HARDEST;

/// Right answers in a row that it takes to go up a level.
const PER_LEVEL: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    pub number: u32,
    /// The level of the puzzle on the table, which a wrong try must not change.
    pub level: u32,
    pub streak: u32,
    has_erred: bool,
    /// Solving it again, after a visit to another view, adds nothing.
    is_solved: bool,
}

impl Run {
    /// Only a first try adds to the streak.
    pub fn after_try(self, is_right: bool) -> Self {
        if self.is_solved {
            self
        } else if is_right && !self.has_erred {
            Self { streak: self.streak + 1, is_solved: true, ..self }
        } else {
            Self { streak: 0, has_erred: true, ..self }
        }
    }

    pub fn next(self) -> Self {
        Self {
            number: self.number + 1,
            level: HARDEST.min(self.streak / PER_LEVEL),
            has_erred: false,
            is_solved: false,
            ..self
        }
    }

    pub fn skipped(self) -> Self {
        Self { streak: 0, ..self }.next()
    }
}
