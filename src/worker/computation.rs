//! The worker's side: the computation for one question, which each request continues.

use std::{cell::RefCell, rc::Rc};

use super::{Answer, Question, Reply, Request};
use crate::{
    games::{HeapRule, HeapValues, MisereQuotient},
    theory::{Resumable, quotient::Quotient},
};

#[derive(Default)]
pub(super) struct Computation(Option<(Question, Work)>);

enum Work {
    Values(HeapValues),
    /// One heap can take seconds, so the work is a [`Resumable`] that can pause within a heap. It stores
    /// the quotient in `latest` after each heap.
    Quotient {
        task: Option<Resumable<'static, ()>>,
        latest: Rc<RefCell<Quotient>>,
    },
}

impl Computation {
    /// Computes for as long as `has_time` is true. Returns `None` if the rule cannot be parsed,
    /// though the page sends only valid rules.
    pub fn answer(&mut self, request: Request, has_time: impl Fn() -> bool) -> Option<Reply> {
        if self.0.as_ref().is_none_or(|(question, _)| *question != request.question) {
            self.0 = Work::new(&request.question).map(|work| (request.question.clone(), work));
        }
        let (_, work) = self.0.as_mut()?;
        let mut is_done = work.advance(request.wanted);
        while !is_done && has_time() {
            is_done = work.advance(request.wanted);
        }
        let answer = match work {
            Work::Values(values) => {
                if is_done {
                    values.look_for_period();
                }
                let end = request.wanted.min(values.values().len());
                let new = values.values().get(request.known..end).unwrap_or_default();
                Answer::Values(new.into(), values.period().map(|it| (it.preperiod, it.period)))
            }
            Work::Quotient { latest, .. } => Answer::Quotient(latest.borrow().to_string()),
        };
        Some(Reply { request, answer, is_done })
    }
}

impl Work {
    fn new(question: &Question) -> Option<Self> {
        let rule = HeapRule::parse(&question.rule).ok()?;
        if !question.is_misere {
            return Some(Self::Values(HeapValues::new(&rule)));
        }
        let mut builder = rule.quotient_builder(MisereQuotient::LIMITS);
        let latest = Rc::new(RefCell::new(builder.quotient().clone()));
        let shared = latest.clone();
        let task = Resumable::new(async move |meter| {
            while !builder.is_finished() {
                meter.pause().await;
                builder.grow(meter).await;
                shared.replace(builder.quotient().clone());
            }
        });
        Some(Self::Quotient { task: Some(task), latest })
    }

    /// Does a short piece of the work for `wanted` heaps. Returns whether the work is finished.
    fn advance(&mut self, wanted: usize) -> bool {
        match self {
            Self::Values(values) => values.advance(wanted),
            Self::Quotient { latest, .. } if latest.borrow().heaps.len() >= wanted => true,
            Self::Quotient { task, .. } => {
                task.take_if(|task| task.advance().is_some());
                task.is_none()
            }
        }
    }
}
