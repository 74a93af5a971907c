//! A game between two devices. Each holds it from its own side, with the friend in the other seat.
//!
//! [`Match::receive`] takes the other device's copy, whatever has carried it here.

use std::cmp::Ordering;

use super::{Match, Opponent, Seat, Seed, link::Name};

/// Joins the id of a series to the number of a rematch, as in `k7m3x-r2`.
const ROUND_SEPARATOR: &str = "-r";

/// A game's place among the rematches of two friends. Both devices work out the same id for a
/// rematch, so there is one game even if both friends start it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// The id of their first game.
    pub series: Seed,
    /// It counts from 1.
    pub number: u32,
}

impl Round {
    pub fn of_id(id: &Seed) -> Self {
        let text = id.to_string();
        let (start, number) =
            text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let rematch = start.strip_suffix(ROUND_SEPARATOR).and_then(|series| {
            let number = number.parse().ok().filter(|number| (2..u32::MAX).contains(number))?;
            Some(Self { series: Seed::parse(series).ok()??, number })
        });
        rematch.unwrap_or_else(|| Self { series: id.clone(), number: 1 })
    }

    /// The id of the game with this number in the same series.
    pub fn id_of(&self, number: u32) -> Option<Seed> {
        match number {
            0 => None,
            1 => Some(self.series.clone()),
            _ => Seed::parse(&format!("{}{ROUND_SEPARATOR}{number}", self.series)).ok()?,
        }
    }
}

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

    pub(crate) fn round(&self) -> Option<Round> {
        self.sender.match_id.as_ref().map(Round::of_id)
    }

    /// The same deal with the other side first, and the same friend. It has no id yet.
    pub(crate) fn with_other_start(&self) -> Self {
        let mut game = Self::new(self.setup().with_other_first());
        game.sender.name = self.sender.name.clone();
        game
    }

    /// The next game of the series.
    pub(crate) fn rematch(&self) -> Self {
        let mut game = self.with_other_start();
        game.sender.match_id = self.round().and_then(|round| round.id_of(round.number + 1));
        game
    }

    /// The start of the game that this one is the rematch of.
    pub(crate) fn previous_round(&self) -> Option<Self> {
        let (mut game, round) = (self.with_other_start(), self.round()?);
        game.sender.match_id = Some(round.id_of(round.number - 1)?);
        Some(game)
    }

    pub(crate) fn has_move_by(&self, seat: Seat) -> bool {
        (0..self.moves().len()).any(|index| self.seat_at(index) == seat)
    }

    /// `copy` may be from either side: a friend's address bar holds the game from theirs.
    pub(crate) fn receive(&self, copy: &Self) -> Update {
        let (own, theirs) = (self.moves(), copy.moves());
        let is_from_friends_side = copy.setup().with_other_first() == *self.setup();
        let is_same_deal = is_from_friends_side || copy.setup() == self.setup();
        let shared = own.iter().zip(theirs).take_while(|(a, b)| is_same_deal && a == b).count();
        if !is_same_deal || shared < own.len().min(theirs.len()) {
            return Update::Contradicts(shared + 1);
        }
        if let Some(index) = (own.len()..theirs.len()).find(|&at| self.seat_at(at) == Seat::You) {
            return Update::Contradicts(index + 1);
        }
        match (theirs.len().cmp(&own.len()), is_from_friends_side) {
            (Ordering::Greater, false) => Update::Newer(copy.clone()),
            (Ordering::Greater, true) => Update::Newer(copy.for_friend(self.sender.name.clone())),
            (Ordering::Equal, true) if self.awaits_friend() => Update::Own,
            (Ordering::Equal, _) => Update::Same,
            (Ordering::Less, _) => Update::Older,
        }
    }
}
