//! The reducer, driven through a stand-in for a browser.

mod browser;
mod classwork;
mod friends;
mod learning;
mod lessons;
mod navigation;
mod nothing_is_lost;
mod record;
mod settings;
mod storage;
