//! Keeping a tab in touch with its room, by long polling.

use std::cell::Cell;

use futures_util::future::abortable;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    protocol::{Code, Member, Order, Request},
    session::{Failure, LiveAction},
    ui::{
        browser::{self, rooms},
        store::Ui,
        widgets::filter_callback,
    },
};

/// The waits between tries while the server is away. The last one repeats.
const RETRY_MS: [u32; 4] = [0, 500, 1_000, 2_000];
/// The wait after a refusal by one of the server's limits.
const BUSY_MS: u32 = 10_000;
const BATCH_MS: u32 = 700;

/// Sends the tab's state whenever it changes, and in between waits for the others' changes.
#[hook]
pub(super) fn use_connection(ui: &Ui) {
    // After sleep or a change of network, the open request may never be answered.
    let wakeups = use_state(|| 0_u32);
    let (set_wakeups, next) = (wakeups.setter(), wakeups.wrapping_add(1));
    let wake = Callback::from(move |()| set_wakeups.set(next));
    browser::use_listener("online", wake.reform(drop));
    browser::use_listener("offline", wake.reform(drop));
    // A tab that is being hidden must not write, since the tab that takes its place may share its slot.
    let is_visible = |_| browser::is_visible().then_some(());
    browser::use_listener("visibilitychange", filter_callback(&wake, is_visible));

    let ui = ui.clone();
    use_effect_with(
        (ui.room_request().filter(|_| rooms::has_server()), *wakeups),
        move |(request, _)| {
            let handle = request.clone().map(|(code, member)| {
                let (task, handle) = abortable(talk(ui, code, member));
                spawn_local(async move { task.await.unwrap_or_default() });
                handle
            });
            move || handle.iter().for_each(|handle| handle.abort())
        },
    );
}

async fn talk(ui: Ui, code: Code, member: Option<Member>) {
    let mut request = Request { member, cursor: None, order: next_order(&ui) };
    let (mut failures, is_batched) = (0, ui.reads_room_in_batches());
    loop {
        let answer = rooms::post(code, &request).await;
        let failure = answer.as_ref().err().copied();
        request.cursor = answer.as_ref().ok().map(|update| update.cursor);
        let is_news = match &answer {
            Ok(update) => update.is_whole || !update.slots.is_empty(),
            // Some proxies cut every long poll, so one failure does not mean that the server is away.
            Err(Failure::Unreachable) => failures > 0,
            Err(Failure::Refused(_)) => true,
        };
        // If the tab's state has just changed, this answer is out of date, and a new request follows.
        if is_news && ui.latest().room_request() == Some((code, request.member.clone())) {
            ui.send(LiveAction::Receive(code, answer));
        }
        let wait_ms = match failure {
            None if request.member.is_none() => return,
            None if is_batched => BATCH_MS,
            None => 0,
            Some(failure) if failure.final_refusal().is_some() => return,
            Some(Failure::Refused(_)) => BUSY_MS,
            Some(Failure::Unreachable) => RETRY_MS[failures.min(RETRY_MS.len() - 1)],
        };
        failures = if failure.is_some() { failures + 1 } else { 0 };
        if wait_ms > 0 {
            TimeoutFuture::new(wait_ms).await;
        }
    }
}

fn next_order(ui: &Ui) -> Order {
    thread_local!(static LAST: Cell<Option<Order>> = const { Cell::new(None) });
    let last = LAST
        .get()
        .unwrap_or_else(|| Order { page: ui.storage.device().entropy() as u32, number: 0 });
    let order = Order { number: last.number.wrapping_add(1), ..last };
    LAST.set(Some(order));
    order
}
