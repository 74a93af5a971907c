//! A pupil's attempt at the open task of an assignment.

use std::rc::Rc;

use super::Session;
use crate::play::{
    link::Name,
    path::{Attempt, Input},
    teaching::Assignment,
};

/// It goes on from the saved work by the moves of a refutation, which are not saved.
#[derive(Clone)]
pub(super) struct OpenTask {
    assignment: Rc<Assignment>,
    index: usize,
    attempt: Attempt,
}

impl Session {
    /// The attempt at the open stage or task.
    pub fn open_attempt(&self) -> Option<&Attempt> {
        match self.page.homework() {
            Some(_) => self.open_task.as_ref().map(|task| &task.attempt),
            None => self.attempt.as_ref(),
        }
    }

    /// Has the open task stand as its saved work does, which another tab may have changed.
    pub(super) fn follow_task(&mut self) {
        let Some((assignment, index)) = self.page.homework().cloned().zip(self.page.task) else {
            self.open_task = None;
            return;
        };
        self.saved.refresh_work(&assignment);
        let work = self.saved.work(&assignment);
        let is_current = self.open_task.as_ref().is_some_and(|open| {
            (&open.assignment, open.index) == (&assignment, index)
                && work.holds(index, &open.attempt)
        });
        if !is_current {
            let attempt = assignment.attempt(index, &work);
            self.open_task = Some(OpenTask { assignment, index, attempt });
        }
    }

    pub(super) fn take_in_task(&mut self, input: Input) {
        self.follow_task();
        let Some(OpenTask { assignment, index, attempt }) = &mut self.open_task else { return };
        if !assignment.allows(attempt, &input) || !attempt.take(input) {
            return;
        }
        let mut work = self.saved.work(assignment);
        work.set(*index, attempt);
        self.saved.set_work(assignment, Some(&work));
        if let Some((stage, stars)) = attempt.stage().zip(attempt.stars()) {
            self.saved.clear_stage(stage, stars);
        }
    }

    /// Opens the next task that is not done, or else the list.
    pub(super) fn go_to_next_task(&mut self) {
        let Some(OpenTask { assignment, index, .. }) = &self.open_task else { return };
        let work = self.saved.work(assignment);
        let mut later = index + 1..assignment.tasks.len();
        let next = later.find(|&task| assignment.attempt(task, &work).stars().is_none());
        self.visit(self.page.at_task(assignment, next));
    }

    pub(super) fn clear_work(&mut self) {
        if let Some(assignment) = self.page.homework() {
            self.saved.set_work(assignment, None);
            self.saved.set_name(&Name::default());
        }
    }
}
