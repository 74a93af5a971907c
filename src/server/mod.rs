//! The optional server. It serves the release site, and relays text between the devices in a room.
//!
//! It knows no game, and writes nothing to disk. `docs/rooms.md` says how to host it.

mod addresses;
mod http;
mod memory_folder;
mod options;
mod rates;
mod room;
mod rooms;
mod site;

use std::{process::ExitCode, sync::Arc, time::Duration};

use anyhow::Context;
use clap::Parser;
#[cfg(all(test, feature = "web"))]
pub(crate) use options::Limits;
use options::Options;
#[cfg(all(test, feature = "web"))]
pub(crate) use rooms::Rooms;
use tokio::{net::TcpSocket, signal, time};
use tracing::{info, warn};

/// A class connects all at once, and the system drops what does not fit in this queue.
const CONNECTION_BACKLOG: u32 = 4096;
/// How long a download may go on after the server has been told to stop.
const SHUTDOWN_WAIT: Duration = Duration::from_secs(3);

/// Runs the server with the options of the command line, until it is told to stop.
pub fn run_server() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt().with_target(false).with_writer(std::io::stderr).init();
    match serve(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("nimsum-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn serve(options: Options) -> anyhow::Result<()> {
    // Each device in a room keeps a connection open, and macOS allows only 256 unless asked.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        warn!("could not raise the limit on open connections: {error}");
    }
    let site =
        if options.no_site { None } else { Some(site::Site::load(options.site.as_deref())?) };
    let address = (options.address, options.port).into();
    let listener = listen(address).with_context(|| format!("cannot listen on {address}"))?;
    let server = Arc::new(http::Server::new(&options));
    let app = http::router(server.clone(), site);
    let stop = stop_signal()?;
    addresses::print(listener.local_addr()?);

    let sweeper = tokio::spawn(server.clone().sweep_forever());
    let serving = axum::serve(listener, app).with_graceful_shutdown(server.clone().stopped());
    let serving = tokio::spawn(serving.into_future());
    stop.await;
    server.stop();
    sweeper.abort();
    if time::timeout(SHUTDOWN_WAIT, serving).await.is_err() {
        warn!("some connections were still open");
    }
    info!("stopped");
    Ok(())
}

fn listen(address: std::net::SocketAddr) -> std::io::Result<tokio::net::TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // This lets a restart use the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    // The connections inherit this, so that a short answer is not held back.
    socket.set_nodelay(true)?;
    socket.bind(address)?;
    socket.listen(CONNECTION_BACKLOG)
}

/// Starts to listen for Ctrl+C, and for the signal by which a service is stopped.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = Option<()>>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}
