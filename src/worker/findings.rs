//! The page's side: what the worker has found, and what to ask of it next.

use std::collections::HashMap;

use super::{Answer, Question, Reply, Request};
use crate::theory::{heaps::Period, quotient::Quotient};

#[derive(Default)]
pub(crate) struct Findings {
    question: Question,
    /// How many heaps are wanted. `None` while the work is stopped.
    wanted: Option<usize>,
    /// From heap 0. In misère play, 0 is for a losing heap and each other element has a number.
    pub values: Vec<u16>,
    pub period: Option<Period>,
    pub quotient: Quotient,
    /// The request that would bring nothing new.
    answered: Option<Request>,
}

impl Findings {
    /// Forgets what was found for another question.
    pub fn ask(&mut self, question: Question, wanted: Option<usize>) {
        if question != self.question {
            *self = Self { question, ..Self::default() };
        }
        self.wanted = wanted;
    }

    fn request(&self) -> Request {
        let known = self.values.len();
        // A period is still looked for in what there is.
        Request { question: self.question.clone(), wanted: self.wanted.unwrap_or(known), known }
    }

    /// `None` when there is no more to find.
    pub fn next_request(&self) -> Option<Request> {
        Some(self.request()).filter(|request| Some(request) != self.answered.as_ref())
    }

    /// A reply to a request that no longer stands is dropped.
    pub fn receive(&mut self, Reply { request, answer, is_done }: Reply) {
        if request != self.request() {
            return;
        }
        match answer {
            Answer::Values(values, period) => {
                self.values.extend(values);
                self.period = period.map(|(preperiod, period)| Period { preperiod, period });
            }
            Answer::Quotient(text) => {
                self.quotient = Quotient::read(&text).unwrap_or_default();
                (self.values, self.period) = (numbered(&self.quotient), self.quotient.period);
            }
        }
        self.answered = is_done.then(|| self.request());
    }

    /// `None` if it has not been computed, and no period gives it.
    pub fn value(&self, heap: u64) -> Option<u16> {
        self.values.get(Period::first_like(self.period, heap)).copied()
    }
}

/// Numbers each heap's element for the chart: 0 if it is losing, and otherwise from 1 in order of
/// first appearance.
fn numbered(quotient: &Quotient) -> Vec<u16> {
    let mut numbers = HashMap::new();
    let number = |element| {
        if quotient.losing.contains(element) {
            return 0;
        }
        let next = numbers.len() as u16 + 1;
        *numbers.entry(element).or_insert(next)
    };
    quotient.heaps.iter().map(number).collect()
}
