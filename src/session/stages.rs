//! The session's side of the path: the invitation to it, and the attempt at the open stage.

use super::{Pace, Session, View};
use crate::play::{
    Match,
    path::{Attempt, Input, Stage},
};

impl Session {
    /// Whether to offer the first stage over the game on the table.
    pub fn is_invited(&self) -> bool {
        self.came_without_link && self.page.view == View::Play && self.saved.is_blank()
    }

    /// The stage to offer someone who is part of the way along the path, and has come without a link.
    pub fn stage_to_resume(&self) -> Option<Stage> {
        let is_due =
            self.came_without_link && self.page.view == View::Play && self.game.played() == 0;
        is_due.then(|| self.saved.next_stage())?.filter(|&stage| stage != Stage::FIRST)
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

    /// Opens the next round, or else the next stage, or at the end of the path its map.
    pub(super) fn go_onward(&mut self) {
        match &self.attempt {
            Some(attempt) if attempt.has_another_round() => self.take_in_stage(Input::NextRound),
            _ => self.visit(self.page.at_stage(self.page.stage.and_then(Stage::next))),
        }
    }
}
