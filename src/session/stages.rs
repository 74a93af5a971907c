//! The session's side of the path: the invitation to it, and the attempt at the open stage.

use super::{Pace, Session, View};
use crate::play::{
    Match,
    path::{Attempt, Exercise, Input, Stage},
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
        if session.pace() == Pace::Step {
            session.page.pace = Some(Pace::Normal);
        }
        session
    }

    /// Begins an attempt at the stage that the page names. One that is under way outlasts a visit
    /// to another section, but not one to the map.
    pub(super) fn follow_stage(&mut self) {
        let is_current = self.attempt.as_ref().and_then(Attempt::stage) == self.page.stage;
        if self.page.section() == View::Learn && !is_current {
            let stage = self.page.stage.map(Exercise::Stage);
            self.attempt = stage.map(|stage| Attempt::new(stage, self.fresh_seed()));
        }
        self.follow_task();
    }

    pub(super) fn take_in_stage(&mut self, input: Input) {
        if self.page.homework().is_some() {
            return self.take_in_task(input);
        }
        let Some(attempt) = &mut self.attempt else { return };
        attempt.take(input);
        if let Some((stage, stars)) = attempt.stage().zip(attempt.stars()) {
            self.saved.clear_stage(stage, stars);
        }
    }

    /// Opens the next round, or else the next stage, or at the end of the path its map.
    pub(super) fn go_onward(&mut self) {
        match self.open_attempt() {
            Some(attempt) if attempt.has_another_round() => self.take_in_stage(Input::NextRound),
            _ if self.page.homework().is_some() => self.go_to_next_task(),
            _ => self.visit(self.page.at_stage(self.page.stage.and_then(Stage::next))),
        }
    }
}
