//! The reducer, driven through a fake browser.

mod browser;
mod classwork;
mod friends;
mod learning;
mod lessons;
#[cfg(feature = "server")]
mod live;
mod migration;
mod navigation;
mod nothing_is_lost;
mod pupils;
mod routes;
mod scoring;
mod settings;
mod storage;
mod welcome;
