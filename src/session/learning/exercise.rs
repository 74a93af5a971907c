//! The open exercise: the attempt at a stage, the secret, the daily puzzles, or a task of an assignment.

use std::rc::Rc;

use crate::{
    play::{
        Day,
        path::{Attempt, Exercise, Input, Phase, Source},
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
        let is_shown = matches!(self.route.section(), Section::Learn | Section::Daily);
        let exercise = self.exercise.as_ref().filter(|_| is_shown)?;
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
        self.opened_today = self.shown_day().filter(|_| self.route == Route::Daily(None));
        if let Some(day) = self.shown_day() {
            return self.restore_daily(day);
        }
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

    /// Opens the first puzzle of `day` that is unsolved in storage, which another tab may have changed.
    fn restore_daily(&mut self, day: Day) {
        self.storage.refresh_daily(day);
        let progress = self.storage.daily_progress(day);
        let agrees = |open: &Attempt| {
            matches!(open.source, Source::Daily(own, _) if own == day)
                && open.round + usize::from(open.phase == Phase::Solved) == progress.solved
        };
        if self.stage_attempt().is_some_and(agrees) {
            return;
        }
        self.exercise = (!progress.is_done()).then(|| {
            let mut attempt = Attempt::new(Source::daily(day), self.fresh_seed());
            for _ in 0..progress.solved {
                attempt.apply(Input::NextRound);
            }
            OpenExercise { attempt, task: None }
        });
    }

    /// Restores the open task from the pupil's saved work, which another tab may have changed.
    fn restore_task(&mut self, assignment: Rc<Assignment>, index: usize) {
        self.storage.refresh_work(&assignment);
        let work = self.storage.work(&assignment);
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
        // Another tab may have added to the saved work, and this input must follow that.
        self.reconcile_exercise();
        let Some(OpenExercise { attempt, task }) = &mut self.exercise else { return };
        let is_allowed = task.as_ref().is_none_or(|(it, _)| it.allows(attempt, &input));
        if !is_allowed || !attempt.apply(input) {
            return;
        }
        if let Some((assignment, index)) = task {
            let mut work = self.storage.work(assignment);
            work.set(*index, attempt);
            self.storage.set_work(assignment, Some(&work));
        }
        if let Source::Daily(day, _) = attempt.source {
            let mut progress = self.storage.daily_progress(day);
            progress.record(attempt);
            self.storage.set_daily_progress(day, progress);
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
                let work = self.storage.work(assignment);
                let mut later = index + 1..assignment.tasks.len();
                let next = later.find(|&task| !assignment.is_known_to_be_done(task, &work));
                self.navigate(Route::assignment(assignment, next));
            }
            // With no attempt open, the day's result is shown.
            Route::Daily(_) => self.exercise = None,
            Route::Secret if self.game.winner().is_some() => self.reduce_game(GameAction::NewGame),
            Route::Secret => self.navigate(Route::default()),
            _ => {}
        }
    }
}
