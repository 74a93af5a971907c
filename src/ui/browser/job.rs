//! Running a [`Resumable`] in short bursts between frames, so that slow work never blocks the page.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{MessageChannel, MessagePort};
use yew::prelude::*;

use super::now;
use crate::theory::{Meter, Resumable};

/// The first burst runs during a render, so that a quick answer never shows as pending.
const FIRST_BURST_MS: f64 = 12.0;
const BURST_MS: f64 = 14.0;
const REDRAW_MS: f64 = 250.0;

/// The result of some slow work, or its progress so far.
pub(crate) struct Job<T> {
    result: Rc<OnceCell<T>>,
    runner: Rc<Runner>,
}

impl<T> Job<T> {
    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }

    /// The percentage done, once the work has lasted long enough to be worth showing.
    pub fn progress(&self) -> Option<u8> {
        self.runner.percent.get()
    }
}

/// Runs `work` on `input`, and starts again whenever `input` changes, which cancels the old run.
#[hook]
pub(crate) fn use_job<I, T, W>(input: I, work: W) -> Rc<Job<T>>
where
    I: Clone + PartialEq + 'static,
    T: 'static,
    W: AsyncFnOnce(I, &Meter) -> T + 'static,
{
    let rerender = use_force_update();
    use_memo(input, move |input| {
        let (input, result) = (input.clone(), Rc::new(OnceCell::new()));
        let slot = result.clone();
        let task = Resumable::new(async move |meter| drop(slot.set(work(input, meter).await)));
        Job { result, runner: Runner::start(task, rerender) }
    })
}

/// Schedules a callback through a `MessageChannel`. A timer would wait 4 ms each time, and a second
/// in a hidden tab.
struct Scheduler {
    port: MessagePort,
    _listener: EventListener,
}

impl Scheduler {
    fn new(resume: impl Fn() + 'static) -> Option<Self> {
        let channel = MessageChannel::new().ok()?;
        let _listener = EventListener::new(&channel.port1(), "message", move |_| resume());
        channel.port1().start();
        Some(Self { port: channel.port2(), _listener })
    }

    fn set(&self) {
        // Safari 16.0 to 16.3 can crash when optimised wasm passes it the number 0, so this sends null.
        let _ = self.port.post_message(&JsValue::NULL);
    }
}

impl Drop for Scheduler {
    fn drop(&mut self) {
        self.port.close();
    }
}

struct Runner {
    task: RefCell<Option<Resumable<'static, ()>>>,
    /// It is created only if the work needs more than one burst.
    scheduler: OnceCell<Option<Scheduler>>,
    percent: Cell<Option<u8>>,
    drawn_at: Cell<f64>,
    rerender: UseForceUpdateHandle,
}

impl Runner {
    fn start(task: Resumable<'static, ()>, rerender: UseForceUpdateHandle) -> Rc<Self> {
        let task = RefCell::new(Some(task));
        let runner = Rc::new(Self {
            task,
            scheduler: OnceCell::new(),
            percent: None.into(),
            drawn_at: now().into(),
            rerender,
        });
        runner.burst(FIRST_BURST_MS);
        runner
    }

    /// Works for `duration` milliseconds. Returns the percentage done, or `None` if the work has
    /// finished.
    fn burst(self: &Rc<Self>, duration: f64) -> Option<u8> {
        let deadline = now() + duration;
        let mut task = self.task.take()?;
        while task.advance().is_none() {
            if now() >= deadline {
                let (percent, runner) = (task.percent(), Rc::downgrade(self));
                self.task.replace(Some(task));
                let resume = move || runner.upgrade().iter().for_each(Self::resume);
                self.scheduler
                    .get_or_init(|| Scheduler::new(resume))
                    .iter()
                    .for_each(Scheduler::set);
                return Some(percent);
            }
        }
        None
    }

    fn resume(self: &Rc<Self>) {
        let percent = self.burst(BURST_MS);
        if percent.is_none() || now() - self.drawn_at.get() > REDRAW_MS {
            self.percent.set(percent);
            self.drawn_at.set(now());
            self.rerender.force_update();
        }
    }
}
