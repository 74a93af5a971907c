//! The panel beside the board, and how much of the answer it gives away.

use strum::{VariantArray, VariantNames};

use crate::play::Keyword;

/// The link's key `show`. The variants are in order of how much they reveal.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SidePanel {
    #[default]
    #[strum(serialize = "nothing")]
    Closed,
    Moves,
    Review,
    /// An empty win/lose table, for a class to fill in.
    Quiz,
    /// Only who wins.
    Verdict,
    /// The first of five steps of the picture that groups the stones in powers of two.
    Grouping,
    Columns,
    Pairs,
    Move,
    Digits,
    /// The first of the four tabs of Explain.
    Analysis,
    Values,
    Graph,
    Table,
}

impl SidePanel {
    /// What Reveal shows next: who wins, the steps of the picture, the analysis, and then nothing.
    pub fn next_reveal(self, has_picture: bool) -> Self {
        match self {
            Self::Verdict => Self::Grouping,
            _ if self.is_picture_step() && has_picture => Self::ALL[self.index() + 1],
            _ if self.is_picture_step() => Self::Analysis,
            _ if self.reveals_moves() => Self::Closed,
            _ => Self::Verdict,
        }
    }

    pub fn is_picture_step(self) -> bool {
        (Self::Grouping..=Self::Digits).contains(&self)
    }

    pub fn reveals_outcome(self) -> bool {
        self >= Self::Verdict
    }

    /// The pairs count as a hint, because the groups without a partner nearly name the move.
    pub fn is_hint(self) -> bool {
        self >= Self::Pairs
    }

    pub fn reveals_moves(self) -> bool {
        self >= Self::Move
    }
}
