//! Taking a friend's moves from their slot.

use crate::{
    play::{Match, Seed, Update, link::Fields},
    protocol::{Refusal, Slot},
    session::Session,
};

/// The friend's current game of `series`, after the finished one before it if the slot has that.
fn read_games(state: &str, series: &Seed) -> Option<(Option<Match>, Match)> {
    let fields = Fields::read(state).ok()?;
    let game = fields.game(Seed::default()).ok()?;
    let previous = fields.previous_game(&game).ok()?;
    (game.round()?.series == *series).then_some((previous, game))
}

impl Session {
    /// Whether the second seat has been taken, even if its owner is away now.
    pub fn has_friend_joined(&self) -> bool {
        self.current_membership()
            .is_some_and(|(_, it)| it.host.is_some() || it.admission.only.is_some())
    }

    /// Opens the host's game, once the server has given this guest the seat.
    pub(super) fn open_hosts_game(&mut self, series: &Seed, host: &Slot) {
        let game = read_games(&host.state, series).map(|(_, game)| game);
        if game.is_none_or(|game| self.open_friend_game(game).is_err()) {
            self.live.refusal = Some(Refusal::Malformed);
            return;
        }
        self.save_before_friends_move();
        self.save_game();
        self.show_game();
    }

    pub(super) fn receive_friend(&mut self, series: &Seed, slot: &Slot) {
        let Some((previous, game)) = read_games(&slot.state, series) else { return };
        self.live.status.friends_round = game.round().map(|round| round.number);
        self.live.status.is_disputed = false;
        let is_renamed = self.game.sender.name != game.sender.name;
        let name = game.sender.name.clone();
        let current = previous
            .into_iter()
            .chain([game])
            .find(|it| it.sender.match_id == self.game.sender.match_id);
        match current.map(|copy| self.game.receive(&copy)) {
            Some(Update::Newer(game)) => {
                self.game = game;
                self.save_before_friends_move();
            }
            Some(Update::Contradicts(_)) => self.live.status.is_disputed = true,
            _ if is_renamed => {
                self.game.sender.name = name;
                self.save_game();
            }
            _ => {}
        }
    }
}
