//! The clicker's way through a ready lesson.

use super::{Page, Plan, Session, Slide, View};

/// Where a lesson stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlanStep {
    pub plan: Plan,
    pub index: usize,
    pub reveals: usize,
}

impl PlanStep {
    pub fn slide(self) -> &'static Slide {
        &self.plan.slides()[self.index]
    }

    pub fn is_answered(self) -> bool {
        self.reveals == self.slide().reveals()
    }

    pub fn next(self) -> Option<Self> {
        if !self.is_answered() {
            return Some(Self { reveals: self.reveals + 1, ..self });
        }
        (self.index + 1 < self.plan.slides().len()).then(|| self.plan.at(self.index + 1))
    }

    /// From a question it leads to the question before, so that going back reveals nothing.
    pub fn previous(self) -> Option<Self> {
        match self.reveals.checked_sub(1) {
            Some(reveals) => Some(Self { reveals, ..self }),
            None => Some(self.plan.at(self.index.checked_sub(1)?)),
        }
    }
}

impl Session {
    /// Whatever the class has played, an answer is about the slide's own position.
    pub(super) fn present(&mut self, step: PlanStep) {
        let game = step.slide().game();
        let show = step.slide().shows[step.reveals];
        let is_same_slide = self
            .page
            .presented_step()
            .is_some_and(|now| now.plan.at(now.index) == step.plan.at(step.index));
        if game != self.game && (!is_same_slide || show.tells_outcome()) {
            self.put_on_table(game);
        }
        self.visit(Page { plan: Some(step), show, ..self.page.at(View::Projector) });
    }
}
