//! What the page asks of the browser. Any of it may be missing or refused, and play goes on.

pub(crate) mod address_bar;
mod device;
mod events;
mod focus;
pub(crate) mod growing_text;
pub(crate) mod job;
pub(crate) mod lab_worker;
pub(crate) mod languages;
mod page;
pub(crate) mod screen;
pub(crate) mod sharing;
pub(crate) mod sound;

pub(crate) use device::BrowserDevice;
pub(crate) use events::{listen, typed, use_listener};
pub(crate) use focus::{TABLE_ID, blur, focus, focus_first, focused, is_focus_lost, refocus};
pub(crate) use page::{
    all_within, centre, days_ago, element, first, font_size, has, is_framed, is_unattended, now,
    print, reveal, set_root_attribute, set_style, set_title, today, when_settled, window,
};
