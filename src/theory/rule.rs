//! The two rules of play, and the two outcomes.

/// What it means to be left without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Who cannot move loses: the last move wins.
    Normal,
    /// Who cannot move wins: the last move loses.
    Misere,
}

impl Rule {
    /// The result for a player who has no move.
    pub(crate) fn when_stuck(self) -> Outcome {
        match self {
            Self::Normal => Outcome::Loss,
            Self::Misere => Outcome::Win,
        }
    }
}

/// The result for the player to move, if both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// An N-position: the player to move can force a win.
    Win,
    /// A P-position: the other player can force a win.
    Loss,
}

impl Outcome {
    pub(crate) fn loss_if(lost: bool) -> Self {
        if lost { Self::Loss } else { Self::Win }
    }
}
