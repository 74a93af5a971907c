//! The session's side of a game with a friend: what a link does to the record, and what is not allowed.

use super::{GameId, Session, Show, Step};
use crate::{
    games::Fault,
    play::{LinkError, Match, Opponent, Seat, Seed, Update, link::Name},
};

/// Why a link has opened something other than what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StaleLink {
    Older,
    /// It was meant for the friend.
    Own,
    /// It is new to this device, and yet the friend is to move. It may be from the sender's address bar.
    SendersSide,
}

impl Session {
    /// Whether the person at this device may move now.
    pub fn may_move(&self) -> bool {
        let is_looking_back =
            self.game.is_with_friend() && self.game.played() < self.game.moves().len();
        self.game.player() == Some(Opponent::Human) && !is_looking_back
    }

    /// What there is to say of the link that opened this game, until the game goes on.
    pub fn stale_link(&self) -> Option<StaleLink> {
        let (id, moves, why) = self.stale_link?;
        ((id, moves) == (self.summary.id, self.game.moves().len())).then_some(why)
    }

    /// A friend's move can only be replayed, and none is taken back before the end.
    pub(super) fn allows(&self, step: &Step) -> bool {
        match step {
            _ if !self.game.is_with_friend() => true,
            Step::Play(mv, _) => {
                self.may_move() || self.game.moves().get(self.game.played()) == Some(mv)
            }
            Step::Redo => true,
            Step::Undo | Step::GoTo(_) => !self.game.is_open_with_friend(),
        }
    }

    /// With a friend, that is before the first move, or after the last as a rematch.
    pub fn may_swap_sides(&self) -> bool {
        !self.game.is_open_with_friend() || self.game.moves().is_empty()
    }

    pub(super) fn swap_sides_with_friend(&mut self) {
        if self.may_swap_sides() {
            self.put_on_table(self.game.rematch());
            self.follow_friend();
            if self.game.is_to_be_sent() {
                self.keep_as_sent();
            }
        }
    }

    /// A friend who was sent the address bar has been seated on the sender's side.
    pub fn may_be_on_wrong_side(&self) -> bool {
        matches!(self.stale_link(), Some(StaleLink::Own | StaleLink::SendersSide))
            && self.game.is_to_be_sent()
            && self.game.is_open_with_friend()
    }

    pub(super) fn take_other_seat(&mut self) {
        if self.may_be_on_wrong_side() {
            self.game = self.game.for_friend(Name::default());
            self.stale_link = None;
            self.save();
        }
    }

    /// Puts a game with a friend on record even before a move, so that the device knows its own link.
    pub(super) fn keep_as_sent(&mut self) {
        if self.game.is_with_friend() && !self.summary.is_on_record() {
            self.save();
        }
    }

    /// Gives a game with a friend its id, and closes any analysis of one that is still open.
    pub(super) fn follow_friend(&mut self) {
        if self.game.is_with_friend() && self.game.sender.match_id.is_none() {
            self.game.sender.match_id = Some(Seed::from_entropy(self.device.entropy()));
        }
        if self.game.is_open_with_friend() && self.page.show != Show::Moves {
            self.page.show = Show::Nothing;
        }
    }

    /// Opens the newest state of the game that `copy` belongs to. The record only ever grows.
    pub(super) fn open_friends_game(&mut self, copy: Match) -> Result<(), LinkError> {
        self.saved.refresh(None);
        let Some((id, update)) = self.closest_record(&copy) else {
            let moves = copy.moves().len();
            let is_senders = moves > 0 && copy.is_to_be_sent() && copy.is_open_with_friend();
            self.put_on_table(copy);
            self.stale_link =
                is_senders.then_some((self.summary.id, moves, StaleLink::SendersSide));
            return Ok(());
        };
        self.resume(id);
        let stale = match update {
            Update::Newer(game) => {
                self.game = game;
                self.keep_received();
                None
            }
            Update::Same => None,
            Update::Older => Some(StaleLink::Older),
            Update::Own => Some(StaleLink::Own),
            Update::Contradicts(number) => {
                let error = LinkError::new("moves", Fault::Contradicts(number).at(""));
                return Err(LinkError { playable: Some(copy.into()), ..error });
            }
        };
        self.stale_link = stale.map(|why| (id, self.game.moves().len(), why));
        Ok(())
    }

    /// One id can be on record twice, once a link that disagreed has been played on by itself.
    fn closest_record(&self, copy: &Match) -> Option<(GameId, Update)> {
        let records = self.saved.records_of_match(copy.sender.match_id.as_ref()?);
        let copies = records.filter_map(|it| Some((it.summary.id, it.game()?)));
        let updates = copies.map(|(id, game)| (id, game.receive(copy), game.moves().len()));
        let closest = updates
            .max_by_key(|(_, update, moves)| (!matches!(update, Update::Contradicts(_)), *moves));
        closest.map(|(id, update, _)| (id, update))
    }

    /// For a link that has just been followed. Back, by contrast, leaves a deleted game deleted.
    pub(super) fn keep_if_received(&mut self) {
        if self.game.is_with_friend() && !self.summary.is_on_record() {
            self.keep_received();
        }
    }

    /// Saves a game that has just arrived, standing before the friend's last move so that it is seen.
    fn keep_received(&mut self) {
        let Some(last) = self.game.moves().len().checked_sub(1) else { return };
        self.follow_friend();
        self.game.go_to(last + 1);
        self.summary.ending = self.ending();
        if self.game.seat_at(last) == Seat::Other {
            self.game.go_to(last);
        }
        self.save();
    }
}
