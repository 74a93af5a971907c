//! Requests to the optional server. This is plain `fetch`, which works on any school's network.

use gloo_net::http;
use gloo_timers::callback::Timeout;
use js_sys::JSON;
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use web_sys::AbortController;

use super::first;
use crate::{
    protocol::{Code, POLL_SECONDS, Refusal, Refused, Request, RoomUpdate},
    session::Failure,
};

/// How long an answer may take, beyond the time for which the server holds a poll.
const PATIENCE_SECONDS: u32 = 12;

/// The address of the rooms, or `None` if this copy of the site has no server. A release names it in
/// its HTML, and `./x serve` when it compiles.
pub(crate) fn address() -> Option<String> {
    let named = first("meta[name=rooms]").and_then(|meta| meta.get_attribute("content"));
    named.or_else(|| option_env!("NIMSUM_SERVE_ROOMS").map(Into::into))
}

pub(crate) fn has_server() -> bool {
    address().is_some()
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Sends a request. Dropping the future cancels it.
pub(crate) async fn post(code: Code, request: &Request) -> Result<RoomUpdate, Failure> {
    let (status, body) = exchange(code, request).await.ok_or(Failure::Unreachable)?;
    // Anything else is the page of a proxy or a school's filter.
    match (status, parse::<Refused>(&body)) {
        (200, _) => parse(&body).ok_or(Failure::Unreachable),
        (_, Some(refused)) => Err(Failure::Refused(refused.refusal)),
        (413, None) => Err(Failure::Refused(Refusal::TooLarge)),
        (_, None) => Err(Failure::Unreachable),
    }
}

async fn exchange(code: Code, request: &Request) -> Option<(u16, String)> {
    let body = JSON::stringify(&request.serialize(&Serializer::json_compatible()).ok()?).ok()?;
    let controller = AbortOnDrop(AbortController::new().ok()?);
    let seconds = PATIENCE_SECONDS + request.cursor.map_or(0, |_| POLL_SECONDS);
    let late = controller.0.clone();
    let _timer = Timeout::new(seconds * 1000, move || late.abort());
    let request = http::Request::post(&format!("{}{code}", address()?))
        .abort_signal(Some(&controller.0.signal()));
    let response = request.body(body).ok()?.send().await.ok()?;
    Some((response.status(), response.text().await.ok()?))
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(text).ok()?).ok()
}
