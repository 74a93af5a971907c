//! The lab's work, away from the page.
//!
//! The page asks for one short spell of it at a time. So to stop is only not to ask again.

#[cfg(feature = "web")]
mod findings;
mod study;
#[cfg(all(test, feature = "web"))]
mod tests;

#[cfg(feature = "web")]
pub(crate) use findings::Findings;
use gloo_worker::{HandlerId, Registrable, Worker, WorkerScope};
use js_sys::Date;
use serde::{Deserialize, Serialize};
use study::Study;

const SPELL_MS: f64 = 100.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    /// A [`crate::games::HeapRule`], as it displays.
    pub rule: String,
    pub is_misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    question: Question,
    /// How many heaps, from 0, the page wants and has.
    wanted: usize,
    known: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Reply {
    request: Request,
    answer: Answer,
    /// Whether to ask for the same again would bring no more.
    is_done: bool,
}

#[derive(Serialize, Deserialize)]
enum Answer {
    /// Those after the known ones, with any preperiod and period.
    Values(Vec<u16>, Option<(usize, usize)>),
    /// As it displays.
    Quotient(String),
}

pub(crate) struct LabWorker(Study);

impl Worker for LabWorker {
    type Message = ();
    type Input = Request;
    type Output = Reply;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self(Study::default())
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, request: Request, asker: HandlerId) {
        let end = Date::now() + SPELL_MS;
        if let Some(reply) = self.0.answer(request, || Date::now() < end) {
            scope.respond(asker, reply);
        }
    }
}

/// Answers the page that has started this worker.
pub fn start_worker() {
    LabWorker::registrar().register();
}
