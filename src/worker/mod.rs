//! Runs the lab's computations in a Web Worker, so that the page stays responsive.
//!
//! Each request makes the worker compute for a short time and reply. The worker runs only when
//! asked, so the page stops it by sending no more requests.

mod computation;
#[cfg(feature = "web")]
mod findings;
#[cfg(all(test, feature = "web"))]
mod tests;

use computation::Computation;
#[cfg(feature = "web")]
pub(crate) use findings::Findings;
use gloo_worker::{HandlerId, Registrable, Worker, WorkerScope};
use js_sys::Date;
use serde::{Deserialize, Serialize};

/// How long the worker computes before it replies.
const WORK_PER_REQUEST_MS: f64 = 100.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    /// A [`crate::games::HeapRule`], in its text form.
    pub rule: String,
    pub is_misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    question: Question,
    /// How many heaps the page wants, counting from heap 0.
    wanted: usize,
    /// How many heaps the page already has.
    known: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Reply {
    request: Request,
    answer: Answer,
    /// Whether the work is finished, so that repeating the request would add nothing.
    is_done: bool,
}

#[derive(Serialize, Deserialize)]
enum Answer {
    /// The Grundy values that the page does not have yet, with the preperiod and period once they
    /// are proved.
    Values(Vec<u16>, Option<(usize, usize)>),
    /// The misère quotient so far, in its text form.
    Quotient(String),
}

pub(crate) struct LabWorker(Computation);

impl Worker for LabWorker {
    type Message = ();
    type Input = Request;
    type Output = Reply;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self(Computation::default())
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, request: Request, sender: HandlerId) {
        let end = Date::now() + WORK_PER_REQUEST_MS;
        if let Some(reply) = self.0.answer(request, || Date::now() < end) {
            scope.respond(sender, reply);
        }
    }
}

/// The worker's entry point. It starts answering the page's requests.
pub fn start_worker() {
    LabWorker::registrar().register();
}
