//! The routes, and the long poll by which a device waits for a change in its room.

use std::{
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{
        ConnectInfo, DefaultBodyLimit, FromRequest, Path, State,
        connect_info::IntoMakeServiceWithConnectInfo,
    },
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use tokio::{sync::watch, time};
use tower_http::{cors::CorsLayer, set_header::SetResponseHeaderLayer};

use super::{
    options::Options,
    rooms::{Entered, Poll, Rooms},
    site::Site,
};
use crate::protocol::{Code, POLL_SECONDS, Refusal, Refused, Request, RoomUpdate};

/// It fits the longest link, and the rules of a full room.
const MOST_REQUEST_BYTES: usize = 96 * 1024;
/// How long a request's body may take to arrive.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) struct Server {
    rooms: Mutex<Rooms>,
    is_behind_proxy: bool,
    is_stopping: watch::Sender<bool>,
}

impl Server {
    pub fn new(options: &Options) -> Self {
        Self {
            rooms: Rooms::new(options.limits, Instant::now()).into(),
            is_behind_proxy: options.behind_proxy,
            is_stopping: watch::Sender::new(false),
        }
    }

    /// Ends the open polls, so that the connections can close.
    pub fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    pub async fn stopped(self: Arc<Self>) {
        // This fails only if the sender is gone, and `self` holds it.
        let _ = self.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
    }

    pub async fn sweep_forever(self: Arc<Self>) {
        loop {
            time::sleep(Duration::from_secs(1)).await;
            self.rooms().sweep(Instant::now());
        }
    }

    /// The devices can rebuild every room, so a panic in one request need not stop the others.
    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn router(
    server: Arc<Server>,
    site: Option<Site>,
) -> IntoMakeServiceWithConnectInfo<Router, SocketAddr> {
    let no_store = SetResponseHeaderLayer::overriding(
        header::CACHE_CONTROL,
        HeaderValue::from_static("no-store"),
    );
    let router = Router::new()
        .route("/rooms/{code}", post(room))
        .route("/health", get("ok\n"))
        .layer(DefaultBodyLimit::max(MOST_REQUEST_BYTES))
        // A site on any host may use the rooms. They have no cookies, so a page gains nothing by the visitor's browser.
        .layer(CorsLayer::permissive())
        .layer(no_store)
        .with_state(server);
    let router = match site {
        Some(site) => router.fallback_service(site.router()),
        None => router,
    };
    router.into_make_service_with_connect_info()
}

async fn room(
    State(server): State<Arc<Server>>,
    Path(code): Path<String>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: axum::extract::Request,
) -> Result<Json<RoomUpdate>, Refusal> {
    let forwarded = request.headers().get("x-real-ip").filter(|_| server.is_behind_proxy);
    let client: IpAddr =
        forwarded.and_then(|value| value.to_str().ok()?.parse().ok()).unwrap_or(peer.ip());
    let code = Code::parse(&code).ok_or(Refusal::NoRoom)?;
    let request = Box::pin(read_body(request)).await?;
    let Entered { update, poll } = server.rooms().enter(code, request, client, Instant::now())?;
    match poll {
        Some(poll) => OpenPoll { server, poll }.wait().await.map(Json),
        None => Ok(Json(update)),
    }
}

/// The page sends JSON as plain text, which spares a site on another host the browser's preflight request.
async fn read_body(request: axum::extract::Request) -> Result<Request, Refusal> {
    match time::timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await {
        Ok(Ok(body)) => {
            Json::from_bytes(&body).map(|Json(request)| request).map_err(|_| Refusal::Malformed)
        }
        Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Refusal::TooLarge),
        _ => Err(Refusal::Malformed),
    }
}

/// Leaves the room when it is dropped, which also happens when the device closes its connection.
struct OpenPoll {
    server: Arc<Server>,
    poll: Poll,
}

impl OpenPoll {
    async fn wait(mut self) -> Result<RoomUpdate, Refusal> {
        let longest = Duration::from_secs(POLL_SECONDS.into());
        let mut end = pin!(time::timeout(longest, self.server.clone().stopped()));
        loop {
            let is_last = tokio::select! {
                change = self.poll.changes.changed() => change.is_err(),
                _ = &mut end => true,
            };
            let update = self.server.rooms().read(&self.poll)?;
            if is_last || !update.slots.is_empty() {
                return Ok(update);
            }
        }
    }
}

impl Drop for OpenPoll {
    fn drop(&mut self) {
        self.server.rooms().leave(&self.poll, Instant::now());
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, message) = match self {
            Self::NoRoom => (StatusCode::NOT_FOUND, "No room has this code."),
            Self::Taken => (StatusCode::CONFLICT, "The room with this code has another host."),
            Self::Full => (StatusCode::FORBIDDEN, "Every seat in the room is taken."),
            Self::Locked => (StatusCode::FORBIDDEN, "The host has locked the room."),
            Self::Removed => (StatusCode::FORBIDDEN, "The host has removed you from the room."),
            Self::Closed => (StatusCode::GONE, "The host has closed the room."),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "A request may have at most 96 KiB."),
            Self::Busy => (
                StatusCode::SERVICE_UNAVAILABLE,
                "The server is at its limit of rooms, memory or open requests.",
            ),
            Self::TooFast => (
                StatusCode::TOO_MANY_REQUESTS,
                "This address has opened too many rooms or tried too many codes. Wait a minute.",
            ),
            Self::Malformed => (StatusCode::BAD_REQUEST, "The body is not a valid request."),
        };
        (status, Json(Refused { refusal: self, message: message.into() })).into_response()
    }
}
