//! Learn: the stages of the path, the secret, the tasks of an assignment, the daily puzzles, and practice.

mod daily;
mod exercise;
mod practice;
mod pupil;

pub(super) use daily::OpenDaily;
pub(crate) use daily::{DailyProgress, PuzzleResult};
pub(super) use exercise::OpenExercise;
pub(crate) use practice::PracticeEvent;
pub(super) use practice::PracticeRun;
pub(super) use pupil::OpenPupil;
pub(crate) use pupil::PupilAction;

use super::{Display, Route, Session, reduced_by};
use crate::play::path::{Input, Stage};

#[derive(Clone, Debug)]
pub(crate) enum LearnAction {
    /// A move, an answer or a hint in the open exercise.
    Input(Input),
    /// Goes to the next round, or else to the next stage or task.
    Continue,
    RestartStage,
    /// The values that the open task needs have been computed, so its attempt can begin.
    TaskPrepared,
    Pupil(PupilAction),
    Practise(PracticeEvent),
}

reduced_by!(LearnAction, reduce_learn);

impl Session {
    fn reduce_learn(&mut self, action: LearnAction) {
        match action {
            LearnAction::Input(input) => self.give_input(input),
            LearnAction::Continue => self.continue_exercise(),
            // For both of these, reconciling begins a new attempt.
            LearnAction::RestartStage | LearnAction::TaskPrepared => self.exercise = None,
            LearnAction::Pupil(action) => self.reduce_pupil(action),
            LearnAction::Practise(event) => self.practise(event),
        }
    }

    /// Whether to offer the first stage, as is done for a newcomer.
    pub fn is_invited(&self) -> bool {
        self.is_on_front_page() && self.storage.is_blank()
    }

    /// The stage to offer someone who has begun the path, until they move in the game.
    pub fn stage_to_resume(&self) -> Option<Stage> {
        if !self.is_on_front_page() || self.game.played() > 0 {
            return None;
        }
        self.storage.next_stage().filter(|&stage| stage != Stage::FIRST)
    }

    fn is_on_front_page(&self) -> bool {
        self.link.is_unchosen && matches!(self.route, Route::Play { display: Display::Page, .. })
    }
}
