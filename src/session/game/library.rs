//! My games: saving the current game, and resuming, deleting and importing saved ones.

use super::{GameId, SavedGame};
use crate::{
    play::{Match, Opponent, Seat},
    session::{Backup, Display, Route, Session, SidePanel, reduced_by},
};

#[derive(Clone, Debug)]
pub(crate) enum LibraryAction {
    Resume(GameId),
    Review(GameId),
    Delete(GameId),
    /// Puts back a game that was deleted, and on the table too if it was there.
    Restore {
        game: SavedGame,
        was_current: bool,
    },
    Import(Backup),
    /// Adds to the score of a team, or takes from it.
    CorrectScore(Seat, i32),
    ResetScore(Opponent),
}

reduced_by!(LibraryAction, reduce_library);

impl Session {
    fn reduce_library(&mut self, action: LibraryAction) {
        match action {
            LibraryAction::Resume(id) => self.open_saved_game(id, SidePanel::Closed),
            LibraryAction::Review(id) => {
                self.open_saved_game(id, SidePanel::Review);
                // A review is of the whole game, even if its last moves are undone.
                let last = self.game.moves().len();
                if id == self.meta.id && self.meta.ending.is_some() && self.game.played() < last {
                    self.go_to(Some(last));
                }
            }
            LibraryAction::Delete(id) => {
                self.storage.delete_game(id);
                if id == self.meta.id {
                    self.start_game(Match::new(self.next_setup()));
                }
            }
            LibraryAction::Restore { game, was_current } => {
                self.storage.put_game(&game);
                if was_current {
                    self.resume(game.meta.id);
                }
            }
            LibraryAction::Import(backup) => self.storage.import(&backup),
            LibraryAction::CorrectScore(seat, change) => self.storage.correct_score(seat, change),
            LibraryAction::ResetScore(opponent) => self.storage.reset_score(opponent),
        }
    }

    fn open_saved_game(&mut self, id: GameId, side_panel: SidePanel) {
        if self.resume(id) {
            let display = self.route.display();
            let display = if self.route.shows_game() { display } else { Display::Page };
            // In a lesson, this is how the teacher gets back a game that a stray key replaced.
            let route = match self.route {
                Route::Lesson { step, .. } => Route::Lesson { step: step.question(), side_panel },
                _ => Route::Play { display, side_panel },
            };
            self.navigate(route);
        }
    }

    /// Makes a saved game the current one. Returns `false` if it is missing or damaged.
    pub(in crate::session) fn resume(&mut self, id: GameId) -> bool {
        self.storage.refresh_game(id);
        let Some(saved) = self.storage.game(id) else { return false };
        let Some(game) = saved.game() else { return false };
        (self.game, self.meta) = (game, saved.meta);
        self.link.error = None;
        self.link.lets_opponent_start = false;
        self.link.is_unchosen = false;
        true
    }

    /// Returns to the game of a history entry, with any moves that have been saved since.
    pub(in crate::session) fn restore_game(&mut self, from_history: &SavedGame, was_stored: bool) {
        let meta = from_history.meta;
        self.storage.refresh_game(meta.id);
        let stored_at = self.storage.game(meta.id).map_or(0, |stored| stored.meta.saved_at);
        if stored_at >= meta.saved_at && self.resume(meta.id) {
            return;
        }
        let Some(game) = from_history.game() else { return };
        // The friend's reply may have been opened in another tab, and saved under another id.
        if stored_at == 0 && game.is_with_friend() && self.resume_same_match(&game) {
            return;
        }
        (self.game, self.meta) = (game, meta);
        // If storage was full or blocked, only the history entry has the latest moves.
        if !was_stored && stored_at < meta.saved_at {
            self.save_game();
        }
    }

    /// Takes over whatever another tab has done to the current game.
    pub(in crate::session) fn sync_game(&mut self) {
        self.storage.refresh_game(self.meta.id);
        match self.storage.game(self.meta.id) {
            None => self.meta.saved_at = 0,
            Some(saved) if saved.meta.saved_at > self.meta.saved_at => {
                self.meta = saved.meta;
                if let Some(game) = saved.game() {
                    self.game = game;
                }
            }
            Some(_) => {}
        }
    }

    pub(in crate::session) fn save_game(&mut self) {
        self.meta.saved_at = self.storage.next_save_time().max(self.meta.saved_at + 1);
        self.storage.put_game(&SavedGame::new(self.meta, &self.game));
    }

    /// For a change that does not by itself put a game into My games.
    pub(super) fn save_game_if_saved(&mut self) {
        if self.meta.is_saved() {
            self.save_game();
        }
    }
}
