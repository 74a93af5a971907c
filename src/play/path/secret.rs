//! The steps of "The secret in five minutes". Step `n` is introduced by the text `secret_n`.

use super::{
    Help::{self, Nothing, Pairs},
    RoundKind::{self, Choose, Sort, Trap, Win},
};

use crate::{play::Match, theory::Rule};

pub(crate) const SECRET_STEPS: usize = 8;

/// What each step asks for, its help, and the link of its game.
pub(super) const STEPS: [(RoundKind, Help, &str); SECRET_STEPS] = [
    (RoundKind::Match, Nothing, "game=nim:3,4,5"),
    (Win, Nothing, "game=nim:3,3&first=computer"),
    (Trap, Nothing, "game=nim:3,7"),
    (Choose, Nothing, "game=nim:1,2,3"),
    (Sort, Pairs, "game=nim:1,4,5"),
    (Trap, Pairs, "game=nim:2,4,7"),
    (Trap, Pairs, "game=nim:1,4,6"),
    (RoundKind::Match, Pairs, "game=nim&piles=3&stones=2-7&rule=normal"),
];

impl Match {
    /// Whether the secret tells how to win this game. In misère play it fails near the end.
    pub(crate) fn is_covered_by_secret(&self) -> bool {
        self.start().is_nim() && self.rule() == Rule::Normal
    }
}
