//! A game with a friend: what an arriving link does to the saved game, and what is not allowed.

use super::GameId;
use crate::{
    games::Fault,
    play::{LinkError, Match, Opponent, Seat, Update, link::Name},
    session::{Dialog, Session, SidePanel},
};

/// Why a friend's link did not bring a move for this player to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StaleLink {
    /// The saved game has more moves than the link.
    Older,
    /// It is the link that this player sent.
    Own,
    /// The game is new here, yet the friend is to move. They may have sent their address bar.
    SendersSide,
}

/// A [`StaleLink`], which is shown until the game gets another move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::session) struct StaleLinkNotice {
    reason: StaleLink,
    game: GameId,
    moves: usize,
}

impl Session {
    /// Whether the person at this device may move now.
    pub fn may_move(&self) -> bool {
        let is_looking_back =
            self.game.is_with_friend() && self.game.played() < self.game.moves().len();
        self.game.player() == Some(Opponent::Human) && !is_looking_back
    }

    pub fn stale_link(&self) -> Option<StaleLink> {
        let StaleLinkNotice { reason, game, moves } = self.link.stale?;
        ((game, moves) == (self.meta.id, self.game.moves().len())).then_some(reason)
    }

    /// With a friend, sides can be swapped only before the first move, or as a rematch after the last.
    pub fn may_swap_sides(&self) -> bool {
        !self.game.is_ongoing_with_friend() || self.game.moves().is_empty()
    }

    /// Whether this player may have been sent the friend's address bar, and so has the friend's seat.
    pub fn may_be_on_wrong_side(&self) -> bool {
        matches!(self.stale_link(), Some(StaleLink::Own | StaleLink::SendersSide))
            && self.game.awaits_friend()
            && self.game.is_ongoing_with_friend()
    }

    pub(in crate::session) fn reconcile_friend_game(&mut self) {
        self.ensure_match_id();
        if self.game.is_ongoing_with_friend() && self.route.side_panel() != SidePanel::Moves {
            self.route.set_side_panel(SidePanel::Closed);
        }
        // A game is saved once it is shared, even before a move, so that its link is recognised.
        let is_being_shared = self.dialog == Some(Dialog::Share) && self.route.shows_game();
        if is_being_shared && self.game.is_with_friend() && !self.meta.is_saved() {
            self.save_game();
        }
    }

    pub(super) fn swap_sides_with_friend(&mut self) {
        if self.may_swap_sides() {
            self.start_game(self.game.rematch());
            self.ensure_match_id();
            if self.game.awaits_friend() {
                self.save_game();
            }
        }
    }

    pub(super) fn take_other_seat(&mut self) {
        if self.may_be_on_wrong_side() {
            self.game = self.game.for_friend(Name::default());
            self.link.stale = None;
            self.save_game();
        }
    }

    /// Opens the newest state of the game that `linked` is a copy of. No saved move is ever dropped.
    pub(in crate::session) fn open_friend_game(&mut self, linked: Match) -> Result<(), LinkError> {
        self.storage.refresh_all();
        let Some((id, update)) = self.closest_saved_copy(&linked) else {
            let is_senders = !linked.moves().is_empty()
                && linked.awaits_friend()
                && linked.is_ongoing_with_friend();
            self.start_game(linked);
            self.set_stale_link(is_senders.then_some(StaleLink::SendersSide));
            return Ok(());
        };
        self.resume(id);
        let stale = match update {
            Update::Newer(game) => {
                self.game = game;
                self.save_before_friends_move();
                None
            }
            Update::Same => None,
            Update::Older => Some(StaleLink::Older),
            Update::Own => Some(StaleLink::Own),
            Update::Contradicts(number) => {
                let error = LinkError::new("moves", Fault::Contradicts(number).at(""));
                return Err(LinkError { playable: Some(linked.into()), ..error });
            }
        };
        self.set_stale_link(stale);
        Ok(())
    }

    /// Resumes the saved copy of `game`, and returns whether there is one.
    pub(super) fn resume_same_match(&mut self, game: &Match) -> bool {
        self.closest_saved_copy(game).is_some_and(|(id, _)| self.resume(id))
    }

    /// Saves a friend's game from a link. Back does not call this, so a deleted game stays deleted.
    pub(in crate::session) fn save_received_game(&mut self) {
        if self.game.is_with_friend() && !self.meta.is_saved() {
            self.save_before_friends_move();
        }
    }

    /// A match can be saved twice, if a link that contradicted it was opened as a second copy.
    /// This prefers a copy that agrees with `linked`, and then the longer one.
    fn closest_saved_copy(&self, linked: &Match) -> Option<(GameId, Update)> {
        let copies = self.storage.games_of_match(linked.sender.match_id.as_ref()?).into_iter();
        let updates =
            copies.map(|(meta, game)| (meta.id, game.receive(linked), game.moves().len()));
        let closest = updates
            .max_by_key(|(_, update, moves)| (!matches!(update, Update::Contradicts(_)), *moves));
        closest.map(|(id, update, _)| (id, update))
    }

    /// Saves the game with the friend's last move undone, so that the board shows it being made.
    fn save_before_friends_move(&mut self) {
        let Some(last) = self.game.moves().len().checked_sub(1) else { return };
        self.ensure_match_id();
        self.game.go_to(last + 1);
        self.update_ending();
        if self.game.seat_at(last) == Seat::Other {
            self.game.go_to(last);
        }
        self.save_game();
    }

    fn ensure_match_id(&mut self) {
        if self.game.is_with_friend() && self.game.sender.match_id.is_none() {
            self.game.sender.match_id = Some(self.fresh_seed());
        }
    }

    fn set_stale_link(&mut self, reason: Option<StaleLink>) {
        let (game, moves) = (self.meta.id, self.game.moves().len());
        self.link.stale = reason.map(|reason| StaleLinkNotice { reason, game, moves });
    }
}
