//! Slow work that can be run in slices, and cancelled by dropping it.
//!
//! The work is written as an ordinary `async fn` that reports its steps to a [`Meter`]. The
//! compiler makes it resumable; no runtime and no clock is involved.

use std::{
    cell::Cell,
    future::{Future, poll_fn},
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

/// Steps in a slice. A step is about one move tried, so a slice takes well under a millisecond.
const SLICE: u32 = 500;

/// Counts the steps of a [`Resumable`], and pauses it at the end of each slice.
#[derive(Clone, Default)]
pub(crate) struct Meter(Rc<Readings>);

#[derive(Default)]
struct Readings {
    steps: Cell<u32>,
    percent: Cell<u8>,
}

impl Meter {
    pub fn spend(&self, steps: u32) -> impl Future<Output = ()> {
        let spent = &self.0.steps;
        spent.set(spent.get().saturating_add(steps));
        poll_fn(|_| if spent.get() < SLICE { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Ends the slice.
    pub fn pause(&self) -> impl Future<Output = ()> {
        self.spend(SLICE)
    }

    pub fn report(&self, percent: u8) {
        self.0.percent.set(percent);
    }
}

/// Work in progress that will give a `T`.
pub(crate) struct Resumable<'a, T> {
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
    meter: Meter,
}

impl<'a, T> Resumable<'a, T> {
    pub fn new(work: impl AsyncFnOnce(&Meter) -> T + 'a) -> Self {
        let meter = Meter::default();
        let shared = meter.clone();
        Self { work: Box::pin(async move { work(&shared).await }), meter }
    }

    /// Runs one slice. Once this has given the result, the task must not be advanced again.
    pub fn advance(&mut self) -> Option<T> {
        self.meter.0.steps.set(0);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    #[cfg(feature = "web")]
    pub fn percent(&self) -> u8 {
        self.meter.0.percent.get()
    }

    /// Runs to the end without a break.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}
