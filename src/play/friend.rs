//! A game between two devices. Each holds it from its own side, with the friend in the other seat.
//!
//! [`Match::receive`] takes the other device's copy, whatever has carried it here.

use super::{Match, Opponent, Seat, link::Name};

/// What another device's copy of a game means for this one's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Update {
    /// It adds the friend's move, and this is the game with it.
    Newer(Match),
    Same,
    Older,
    /// It is this side's own copy, as it was sent.
    Own,
    /// The move with this number differs, or was made for this side somewhere else.
    Contradicts(usize),
}

impl Match {
    pub(crate) fn is_with_friend(&self) -> bool {
        self.setup().opponent == Opponent::Friend
    }

    /// Whether it is a game with a friend that has yet to end. Until then nothing helps, and no move is taken back.
    pub(crate) fn is_ongoing_with_friend(&self) -> bool {
        self.is_with_friend() && !self.reaches_the_end()
    }

    /// Who is to move after every move that is known, undone or not.
    pub(crate) fn seat_to_come(&self) -> Seat {
        self.seat_at(self.moves().len())
    }

    /// Whether the friend has yet to hear of its newest state.
    pub(crate) fn is_to_be_sent(&self) -> bool {
        self.is_with_friend() && self.seat_to_come() == Seat::Other
    }

    /// The game as the friend is to hold it, sent by `name`.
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
