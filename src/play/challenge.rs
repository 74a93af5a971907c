//! Comparing two people's results on one deal.

use std::{cmp::Ordering, sync::Arc};

use super::{
    Match, Seat,
    link::Name,
    sender::{Challenge, Sender},
};

/// How a person fared against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub is_win: bool,
    pub was_helped: bool,
    /// Their own.
    pub moves: usize,
}

impl GameResult {
    /// A win beats a loss. Then no help beats help, and then the quicker win or the slower loss.
    pub fn compare(self, other: Self) -> Ordering {
        let by_moves = self.moves.cmp(&other.moves);
        (self.is_win, !self.was_helped)
            .cmp(&(other.is_win, !other.was_helped))
            .then(if self.is_win { by_moves.reverse() } else { by_moves })
    }
}

impl Match {
    /// `None` while the game goes on.
    pub(crate) fn result(&self, was_helped: bool) -> Option<GameResult> {
        let is_win = self.winner()? == Seat::You;
        let moves = self.history().filter(|&(seat, _)| seat == Seat::You).count();
        Some(GameResult { is_win, was_helped, moves })
    }

    /// This deal from its start, with this game as the result to beat. `None` if it is no such result.
    pub(crate) fn as_challenge(&self, name: Name, was_helped: bool) -> Option<Self> {
        let is_fair = self.setup().is_against_computer() && self.swaps().is_empty();
        if !is_fair || self.winner().is_none() || self.played() == 0 {
            return None;
        }
        let challenge = Some(Arc::new(Challenge { game: self.without_sender(), was_helped }));
        let mut game = Self::new(self.setup().clone());
        game.sender = Sender { name, challenge, match_id: None };
        Some(game)
    }

    pub(crate) fn without_sender(&self) -> Self {
        let mut game = self.clone();
        game.sender = Sender::default();
        game
    }
}
