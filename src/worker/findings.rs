//! The page's side: the results received from the worker, and the next request to send.

use std::collections::HashMap;

use super::{Answer, Question, Reply, Request};
use crate::theory::{heaps::Period, quotient::Quotient};

#[derive(Default)]
pub(crate) struct Findings {
    question: Question,
    /// How many heaps are wanted. `None` while the work is stopped.
    wanted: Option<usize>,
    /// The value of each heap, from heap 0. In misère play it is 0 for a losing heap, and otherwise
    /// a number that identifies the heap's element of the quotient.
    pub values: Vec<u16>,
    pub period: Option<Period>,
    pub quotient: Quotient,
    /// The last request that the worker finished, which need not be sent again.
    answered: Option<Request>,
}

impl Findings {
    /// Sets the question and how many heaps are wanted. A new question discards the results so far.
    pub fn ask(&mut self, question: Question, wanted: Option<usize>) {
        if question != self.question {
            *self = Self { question, ..Self::default() };
        }
        self.wanted = wanted;
    }

    fn request(&self) -> Request {
        let known = self.values.len();
        // When the work is stopped, one last request has the worker look for a period in the values
        // so far.
        Request { question: self.question.clone(), wanted: self.wanted.unwrap_or(known), known }
    }

    /// `None` when there is no more to find.
    pub fn next_request(&self) -> Option<Request> {
        Some(self.request()).filter(|request| Some(request) != self.answered.as_ref())
    }

    /// Stores a reply, unless the page has changed its request since that one was sent.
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
