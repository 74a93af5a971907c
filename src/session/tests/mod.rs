//! The reducer, driven through a stand-in for a browser.

mod browser;
mod learning;
mod navigation;
mod nothing_is_lost;
mod record;
mod settings;
mod storage;
