//! The session's side of learning: the open stage, the invitation to the first, and the daily win.

use super::{Pace, Session, View};
use crate::play::{
    Match, Seat,
    path::{Attempt, Input},
};

impl Session {
    /// Whether to offer the first stage over the game on the table.
    pub fn is_invited(&self) -> bool {
        self.came_without_link && self.page.view == View::Play && self.saved.is_blank()
    }

    /// This session as the board of a stage sees it.
    pub fn with_stage_game(&self, game: Match) -> Self {
        let mut session = Self { game, ..self.clone() };
        // Nobody is there to tell a waiting computer to move.
        if self.pace() == Pace::Step {
            session.page.pace = Some(Pace::Normal);
        }
        session
    }

    /// Begins an attempt at the stage that the page names. One that is under way outlasts a visit
    /// to another section, but not one to the map.
    pub(super) fn follow_stage(&mut self) {
        let is_current = self.attempt.as_ref().map(|attempt| attempt.stage) == self.page.stage;
        if self.page.section() == View::Learn && !is_current {
            self.attempt = self.page.stage.map(|stage| Attempt::new(stage, self.fresh_seed()));
        }
    }

    pub(super) fn take_in_stage(&mut self, input: Input) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.take(input);
        if let Some(stars) = attempt.stars() {
            self.saved.clear_stage(attempt.stage, stars);
        }
    }

    /// A daily challenge is done by a win that counts for the score.
    pub(super) fn note_daily_win(&mut self) {
        let has_won = self.summary.point().is_some_and(|ending| ending.winner == Seat::You);
        if has_won && let Some(date) = self.game.setup().daily_date() {
            self.saved.win_daily(&date, self.game.played().div_ceil(2));
        }
    }
}
