//! The command line. Its comments are the text of `--help`.

use std::{net::IpAddr, path::PathBuf};

use clap::{Args, Parser};

/// Serves Nimsum with live rooms. It keeps rooms in memory, and writes nothing to disk.
#[derive(Parser)]
#[command(name = "nimsum-server", version)]
pub(super) struct Options {
    /// The address to listen on. Use 0.0.0.0 to serve the local network.
    #[arg(long, default_value = "127.0.0.1")]
    pub address: IpAddr,

    /// The port to listen on, or 0 for any free one.
    #[arg(long, env = "PORT", default_value_t = 8080)]
    pub port: u16,

    /// The folder that `./x build` wrote. The default is the site inside a packaged server, or else `dist`.
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,

    /// Serve only the rooms, for a site that is hosted elsewhere.
    #[arg(long, conflicts_with = "site")]
    pub no_site: bool,

    /// Take each client's address from the header X-Real-IP. Only the proxy must be able to reach the server.
    #[arg(long)]
    pub behind_proxy: bool,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Limits {
    /// The most rooms at one time.
    #[arg(long, value_name = "COUNT", default_value_t = 10_000)]
    pub max_rooms: usize,

    /// The most that all rooms together may hold.
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    pub max_memory: u16,

    /// The most requests that may wait for a change at one time.
    #[arg(long, value_name = "COUNT", default_value_t = 10_000)]
    pub max_requests: usize,

    /// The most rooms that one address may open in a minute.
    #[arg(long, value_name = "COUNT", default_value_t = 240)]
    pub new_rooms_per_minute: u32,

    /// The most wrong codes that one address may try in a minute.
    #[arg(long, value_name = "COUNT", default_value_t = 200)]
    pub wrong_codes_per_minute: u32,

    /// How long a room is kept after the last device has left it.
    #[arg(long, value_name = "SECONDS", default_value_t = 86_400)]
    pub expire_after: u32,
}

#[cfg(all(test, feature = "web"))]
impl Default for Limits {
    fn default() -> Self {
        Options::parse_from(["nimsum-server"]).limits
    }
}
