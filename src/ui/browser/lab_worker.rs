//! The connection to the lab's worker, which `static/loader.js` downloads on first use.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use gloo_worker::{Spawnable, WorkerBridge};
use js_sys::{Function, Promise};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::when_settled;
use crate::worker::{Findings, LabWorker, Question, Reply};

thread_local! {
    static LOAD: OnceCell<Function> = const { OnceCell::new() };
}

/// `load` returns a promise of the URL of the worker's script.
pub(crate) fn set_loader(load: Function) {
    LOAD.with(|slot| drop(slot.set(load)));
}

/// Dropping the connection ends the worker.
pub(crate) struct Connection {
    pub findings: RefCell<Findings>,
    bridge: OnceCell<WorkerBridge<LabWorker>>,
    is_waiting: Cell<bool>,
    has_failed: Cell<bool>,
    rerender: UseForceUpdateHandle,
}

/// Asks the worker for `wanted` heaps, or stops it with `None`. Each reply causes a render.
#[hook]
pub(crate) fn use_lab_worker(question: Question, wanted: Option<usize>) -> Rc<Connection> {
    let rerender = use_force_update();
    let connection = use_memo((), |()| Connection {
        findings: RefCell::default(),
        bridge: OnceCell::new(),
        is_waiting: false.into(),
        has_failed: false.into(),
        rerender,
    });
    let opening = connection.clone();
    use_effect_with((), move |()| opening.open());
    connection.findings.borrow_mut().ask(question, wanted);
    connection.ask();
    connection
}

impl Connection {
    /// Whether the worker could not be downloaded.
    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    pub fn open(self: &Rc<Self>) {
        let loading = LOAD.with(|load| load.get()?.call0(&JsValue::UNDEFINED).ok());
        let connection = Rc::downgrade(self);
        when_settled(Promise::resolve(&loading.unwrap_or_default()), move |address| {
            if let Some(connection) = connection.upgrade() {
                connection.start(address.and_then(|address| address.as_string()));
            }
        });
        if self.has_failed.replace(false) {
            self.rerender.force_update();
        }
    }

    fn start(self: Rc<Self>, address: Option<String>) {
        self.has_failed.set(address.is_none());
        if let Some(address) = address {
            let connection = Rc::downgrade(&self);
            let receive = move |reply| {
                if let Some(connection) = connection.upgrade() {
                    connection.receive(reply);
                }
            };
            let mut spawner = LabWorker::spawner();
            spawner.callback(receive).with_loader(true).as_module(false);
            self.bridge.get_or_init(|| spawner.spawn(&address));
        }
        self.rerender.force_update();
    }

    fn ask(&self) {
        if let (Some(bridge), Some(request)) =
            (self.bridge.get(), self.findings.borrow().next_request())
            && !self.is_waiting.replace(true)
        {
            bridge.send(request);
        }
    }

    fn receive(&self, reply: Reply) {
        self.is_waiting.set(false);
        self.findings.borrow_mut().receive(reply);
        // The next request goes out first, so that the worker does not wait for the render.
        self.ask();
        self.rerender.force_update();
    }
}
