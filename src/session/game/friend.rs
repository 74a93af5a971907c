//! A game with a friend: what an arriving link does to the saved game, and what is not allowed.

use super::GameId;
use crate::{
    games::Fault,
    play::{
        Keyword, LinkError, Match, Opponent, Seat, Update,
        link::{Fields, Name},
    },
    session::{Dialog, Presence, RoomRole, Session, SidePanel},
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
        self.game.player() == Some(Opponent::Human) && !is_looking_back && !self.awaits_acceptance()
    }

    pub fn stale_link(&self) -> Option<StaleLink> {
        if self.may_be_on_wrong_side() {
            return Some(StaleLink::SendersSide);
        }
        let StaleLinkNotice { reason, game, moves } = self.link.stale?;
        ((game, moves) == (self.meta.id, self.game.moves().len())).then_some(reason)
    }

    /// With a friend, sides can be swapped only before the first move, or as a rematch after the last.
    pub fn may_swap_sides(&self) -> bool {
        !self.game.is_ongoing_with_friend()
            || (self.game.moves().is_empty() && self.room().is_none())
    }

    /// Whether this player may have been sent the friend's address bar, and so has the friend's seat.
    /// Such a game is not saved. So a saved game is always from the side that this device plays.
    pub fn may_be_on_wrong_side(&self) -> bool {
        !self.meta.is_saved()
            && !self.game.moves().is_empty()
            && self.game.awaits_friend()
            && self.game.is_ongoing_with_friend()
    }

    /// Whether the friend began this series, and this player has not yet moved in it.
    pub fn is_welcome_due(&self) -> bool {
        let game = &self.game;
        let is_received = match self.room() {
            Some(room) => room.role == RoomRole::Guest,
            None => game.has_move_by(Seat::Other) || !game.sender.name.is_empty(),
        };
        is_received
            && game.is_ongoing_with_friend()
            && game.round().is_some_and(|round| round.number == 1)
            && !game.has_move_by(Seat::You)
    }

    /// Whether the friend is waiting for a link, since no room is taking the game to them.
    pub fn needs_link_sent(&self) -> bool {
        self.game.awaits_friend() && self.presence().is_none_or(|it| it == Presence::Offline)
    }

    /// The wins of each seat in this game and the others of its series.
    pub fn series_score(&self) -> [u32; 2] {
        let games = self.game.round().map(|round| self.storage.games_of_series(&round.series));
        let mut score = [0; 2];
        for ending in games.iter().flatten().filter_map(|(meta, _)| meta.ending) {
            score[ending.winner.index()] += 1;
        }
        score
    }

    /// Whether a rematch of this game has begun, on this device or on the friend's.
    pub fn has_rematch(&self) -> bool {
        self.friend_is_ahead() || self.has_copy_of(&self.game.rematch())
    }

    pub(in crate::session) fn has_copy_of(&self, friend_game: &Match) -> bool {
        self.closest_saved_copy(friend_game).is_some()
    }

    /// The link that takes `game` to the friend. Until they have moved in a rematch, they may not have
    /// seen the last move of the game before it, so the link has that game too.
    pub fn link_for_friend(&self, game: &Match) -> String {
        let previous = game.previous_round().filter(|_| !game.has_move_by(Seat::Other));
        let previous =
            previous.and_then(|start| self.storage.game(self.closest_saved_copy(&start)?.0));
        let previous = previous.and_then(|saved| saved.game()).filter(Match::reaches_the_end);
        game.for_friend(self.storage.name()).link_to_send(previous.as_ref())
    }

    pub(in crate::session) fn reconcile_friend_game(&mut self) {
        self.ensure_match_id();
        if self.game.is_ongoing_with_friend() && self.route.side_panel() != SidePanel::Moves {
            self.route.set_side_panel(SidePanel::Closed);
        }
        if self.dialog == Some(Dialog::Share) && self.route.shows_game() {
            self.save_shared_game();
        }
    }

    /// A game is saved once it is shared, even before a move, so that its link is recognised.
    pub(super) fn save_shared_game(&mut self) {
        if self.is_friend_game_to_save() {
            self.save_game();
        }
    }

    fn is_friend_game_to_save(&self) -> bool {
        self.game.is_with_friend() && !self.meta.is_saved() && !self.may_be_on_wrong_side()
    }

    pub(super) fn swap_sides_with_friend(&mut self) {
        if self.game.reaches_the_end() {
            let rematch = self.game.rematch();
            if !self.resume_same_match(&rematch) {
                self.start_game(rematch);
                self.ensure_match_id();
                self.save_game();
            }
        } else if self.may_swap_sides() {
            self.start_game(self.game.with_other_start());
            self.ensure_match_id();
            if self.game.awaits_friend() {
                self.save_game();
            }
        }
    }

    pub(super) fn take_other_seat(&mut self) {
        if self.may_be_on_wrong_side() {
            self.game = self.game.for_friend(Name::default());
            self.save_game();
        }
    }

    /// Opens a friend's link. If it brings the end of the game before a rematch, that is shown first.
    pub(in crate::session) fn open_friend_link(
        &mut self,
        fields: &Fields,
        linked: Match,
    ) -> Result<(), LinkError> {
        let previous = fields.previous_game(&linked)?;
        self.open_friend_game(linked)?;
        if let Some(previous) = previous
            && let Some((_, Update::Newer(_))) = self.closest_saved_copy(&previous)
        {
            self.save_received_game();
            self.save_shared_game();
            self.open_friend_game(previous)?;
        }
        Ok(())
    }

    /// Opens the newest state of the game that `linked` is a copy of. No saved move is ever dropped.
    pub(in crate::session) fn open_friend_game(&mut self, linked: Match) -> Result<(), LinkError> {
        self.storage.refresh_all();
        let Some((id, update)) = self.closest_saved_copy(&linked) else {
            self.start_game(linked);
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
        if self.is_friend_game_to_save() {
            self.save_before_friends_move();
        }
    }

    /// A match can be saved twice, if a link that contradicted it was opened as a second copy.
    /// This prefers a copy that agrees with `linked`, and then the longer one.
    fn closest_saved_copy(&self, linked: &Match) -> Option<(GameId, Update)> {
        let series = self.storage.games_of_series(&linked.round()?.series).into_iter();
        let copies = series.filter(|(_, game)| game.sender.match_id == linked.sender.match_id);
        let updates =
            copies.map(|(meta, game)| (meta.id, game.receive(linked), game.moves().len()));
        let closest = updates
            .max_by_key(|(_, update, moves)| (!matches!(update, Update::Contradicts(_)), *moves));
        closest.map(|(id, update, _)| (id, update))
    }

    /// Saves the game with the friend's last move undone, so that the board shows it being made.
    pub(in crate::session) fn save_before_friends_move(&mut self) {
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
