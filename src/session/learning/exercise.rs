//! The open exercise: the attempt at a stage, the secret, or a task of an assignment.

use std::rc::Rc;

use crate::{
    play::{
        path::{Attempt, Exercise, Input, Source},
        teaching::Assignment,
    },
    session::{GameAction, Route, Section, Session},
};

#[derive(Clone)]
pub(in crate::session) struct OpenExercise {
    attempt: Attempt,
    /// The assignment and the index of the task. Any other exercise has none.
    task: Option<(Rc<Assignment>, usize)>,
}

impl Session {
    /// The attempt that the route shows. A task has none until its values have been computed.
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Some(daily) = &self.daily {
            return daily.attempt.as_ref();
        }
        let exercise = self.exercise.as_ref().filter(|_| self.route.section() == Section::Learn)?;
        Some(&exercise.attempt)
    }

    /// The open attempt, unless it is at a task. The browser's history keeps it.
    pub(in crate::session) fn stage_attempt(&self) -> Option<&Attempt> {
        Some(&self.exercise.as_ref().filter(|exercise| exercise.task.is_none())?.attempt)
    }

    /// Restores the attempt of a history entry, unless the session has a newer one at that stage.
    pub(in crate::session) fn restore_stage_attempt(&mut self, text: Option<&str>) {
        if !self.route_source().is_some_and(|source| self.is_attempting(&source)) {
            let attempt = text.and_then(Attempt::read);
            self.exercise = attempt.map(|attempt| OpenExercise { attempt, task: None });
        }
    }

    /// Opens the exercise that the route names. An attempt survives a visit to another section.
    pub(in crate::session) fn reconcile_exercise(&mut self) {
        if let Some(source) = self.route_source() {
            if !self.is_attempting(&source) {
                let attempt = Attempt::new(source, self.fresh_seed());
                self.exercise = Some(OpenExercise { attempt, task: None });
            }
            return;
        }
        match self.route {
            Route::Assignment { ref assignment, task: Some(index) } => {
                self.restore_task(assignment.clone(), index);
            }
            _ if self.route.section() == Section::Learn => self.exercise = None,
            _ => {}
        }
    }

    /// The rounds of the route's stage, or of the secret.
    fn route_source(&self) -> Option<Source> {
        match self.route {
            Route::Stage { stage, .. } => Some(Exercise::Stage(stage).into()),
            Route::Secret => Some(Source::Secret),
            _ => None,
        }
    }

    fn is_attempting(&self, source: &Source) -> bool {
        self.stage_attempt().is_some_and(|attempt| attempt.source == *source)
    }

    /// Restores the open task from the pupil's saved work, which another tab may have changed.
    fn restore_task(&mut self, assignment: Rc<Assignment>, index: usize) {
        let work = match self.refreshed_work(&assignment) {
            Some(signed) => signed.work,
            // With nobody's work to mistake it for, a link to one task need not ask for a name first.
            None if self.storage.works(&assignment).is_empty() => self.begin_work(&assignment).work,
            None => return self.exercise = None,
        };
        let task = Some((assignment.clone(), index));
        // The open attempt is kept if it agrees, since only it has the moves of a refutation.
        let agrees = |open: &OpenExercise| open.task == task && work.holds(index, &open.attempt);
        if self.exercise.as_ref().is_some_and(agrees) {
            return;
        }
        let is_prepared = assignment.tasks[index].is_prepared();
        self.exercise =
            is_prepared.then(|| OpenExercise { attempt: assignment.attempt(index, &work), task });
    }

    pub(super) fn give_input(&mut self, input: Input) {
        if self.daily.is_some() {
            return self.give_daily_input(input);
        }
        // Another tab may have added to the saved work, and this input must follow that.
        self.reconcile_exercise();
        let signed = self.open_work();
        let Some(OpenExercise { attempt, task }) = &mut self.exercise else { return };
        let is_allowed = task.as_ref().is_none_or(|(it, _)| it.allows(attempt, &input));
        if !is_allowed || !attempt.apply(input) {
            return;
        }
        if let (Some((assignment, index)), Some(mut signed)) = (task, signed) {
            signed.work.set(*index, attempt);
            self.storage.set_work(assignment, &signed);
        }
        if let Some((stage, stars)) = attempt.stage().zip(attempt.stars()) {
            self.storage.clear_stage(stage, stars);
        }
    }

    pub(super) fn continue_exercise(&mut self) {
        if self.attempt().is_some_and(Attempt::has_another_round) {
            return self.give_input(Input::NextRound);
        }
        match self.route {
            Route::Stage { stage, is_projected } => {
                let next = stage.next().map(|stage| Route::Stage { stage, is_projected });
                self.navigate(next.unwrap_or(Route::PathMap));
            }
            Route::Assignment { ref assignment, task: Some(index) } => {
                let work = self.open_work().unwrap_or_default().work;
                let mut later = index + 1..assignment.tasks.len();
                let next = later.find(|&task| !assignment.is_known_to_be_done(task, &work));
                self.navigate(Route::assignment(assignment, next));
            }
            Route::Daily(_) => self.show_daily_result(),
            Route::Secret if self.game.winner().is_some() => self.reduce_game(GameAction::NewGame),
            Route::Secret => self.navigate(Route::default()),
            _ => {}
        }
    }
}
