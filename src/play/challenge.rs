//! Comparing two people's results on one deal.

use std::{
    cmp::{Ordering, Reverse},
    sync::Arc,
};

use super::{
    Match, Seat,
    link::Name,
    sender::{Aid, Challenge, Sender},
};

/// A person's result against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub is_win: bool,
    pub aid: Aid,
    /// The number of moves that the person made.
    pub moves: usize,
}

impl GameResult {
    /// A win beats a loss. Then less aid is better, and then a quicker win or a slower loss.
    pub fn compare(self, other: Self) -> Ordering {
        let by_moves = self.moves.cmp(&other.moves);
        (self.is_win, Reverse(self.aid))
            .cmp(&(other.is_win, Reverse(other.aid)))
            .then(if self.is_win { by_moves.reverse() } else { by_moves })
    }
}

impl Match {
    /// `None` while the game goes on.
    pub(crate) fn result(&self, aid: Aid) -> Option<GameResult> {
        let is_win = self.winner()? == Seat::You;
        let moves = self.history().filter(|&(seat, _)| seat == Seat::You).count();
        Some(GameResult { is_win, aid, moves })
    }

    /// A new game on this deal, with this game as the result to beat. Only a finished game against
    /// the computer, with no swap of sides, can be one.
    pub(crate) fn as_challenge(&self, name: Name, aid: Aid) -> Option<Self> {
        self.challenge_with(Self::new(self.setup().clone()), name, aid, Aid::Unaided)
    }

    /// The challenger's own game with this one beside it, so that they see both results.
    pub(crate) fn as_answer(&self, name: Name, aid: Aid) -> Option<Self> {
        let challenge = self.challenge()?;
        self.challenge_with(challenge.game.clone(), name, aid, challenge.aid)
    }

    fn challenge_with(
        &self,
        mut game: Self,
        name: Name,
        aid: Aid,
        receivers_aid: Aid,
    ) -> Option<Self> {
        let is_fair = self.setup().is_against_computer() && self.swaps().is_empty();
        if !is_fair || self.winner().is_none() || self.played() == 0 {
            return None;
        }
        let challenge =
            Some(Arc::new(Challenge { game: self.without_sender(), aid, receivers_aid }));
        game.sender = Sender { name, challenge, match_id: None };
        Some(game)
    }

    pub(crate) fn without_sender(&self) -> Self {
        let mut game = self.clone();
        game.sender = Sender::default();
        game
    }
}
