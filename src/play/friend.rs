//! A game between two devices. Each holds it from its own side, with the friend in the other seat.
//!
//! [`Match::receive`] takes the other device's copy, whatever has carried it here.

use super::{Match, Opponent, Seat, link::Name};

/// The result of comparing the other device's copy of a game with this device's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Update {
    /// The copy adds the friend's move. This is the game with that move.
    Newer(Match),
    Same,
    Older,
    /// The copy is the one that this device sent.
    Own,
    /// The move with this number differs, or is a move for this side that this device did not make.
    Contradicts(usize),
}

impl Match {
    pub(crate) fn is_with_friend(&self) -> bool {
        self.setup().opponent == Opponent::Friend
    }

    /// Whether this is an unfinished game with a friend. Such a game allows no hint and no undo.
    pub(crate) fn is_ongoing_with_friend(&self) -> bool {
        self.is_with_friend() && !self.reaches_the_end()
    }

    /// Whether the players may get a hint, the analysis or a review.
    pub(crate) fn allows_help(&self) -> bool {
        !self.setup().forbids_help && !self.is_ongoing_with_friend()
    }

    /// The seat whose turn it is after all moves, including undone ones.
    pub(crate) fn seat_after_all_moves(&self) -> Seat {
        self.seat_at(self.moves().len())
    }

    /// Whether the friend is next to move, and so needs to be sent the game.
    pub(crate) fn awaits_friend(&self) -> bool {
        self.is_with_friend() && self.seat_after_all_moves() == Seat::Other
    }

    /// The game from the friend's side, with `name` as its sender.
    pub(crate) fn for_friend(&self, name: Name) -> Self {
        let mut game = self.clone();
        game.go_to(self.moves().len());
        game.exchange_seats();
        game.sender.name = name;
        game
    }

    /// The same deal with the other side first, and the same friend.
    pub(crate) fn rematch(&self) -> Self {
        let mut game = Self::new(self.setup().with_other_first());
        game.sender.name = self.sender.name.clone();
        game
    }

    pub(crate) fn receive(&self, copy: &Self) -> Update {
        let (own, theirs) = (self.moves(), copy.moves());
        let is_own = copy.setup().with_other_first() == *self.setup();
        let is_same_deal = is_own || copy.setup() == self.setup();
        let shared = own.iter().zip(theirs).take_while(|(a, b)| is_same_deal && a == b).count();
        if !is_same_deal || shared < own.len().min(theirs.len()) {
            return Update::Contradicts(shared + 1);
        }
        let for_this_side = (own.len()..theirs.len()).find(|&at| self.seat_at(at) == Seat::You);
        match for_this_side {
            Some(index) => Update::Contradicts(index + 1),
            None if is_own && theirs.len() > own.len() => Update::Contradicts(own.len() + 1),
            None if theirs.len() > own.len() => Update::Newer(copy.clone()),
            None if is_own && theirs.len() == own.len() => Update::Own,
            None if theirs.len() == own.len() => Update::Same,
            None => Update::Older,
        }
    }
}
