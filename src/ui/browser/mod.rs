//! Wrappers around browser APIs. The game must keep working if any of them is missing or refused.

pub(crate) mod address_bar;
mod device;
mod events;
mod focus;
pub(crate) mod growing_text;
pub(crate) mod job;
pub(crate) mod lab_worker;
pub(crate) mod languages;
mod layout_effect;
mod page;
pub(crate) mod rooms;
pub(crate) mod screen;
pub(crate) mod sharing;
pub(crate) mod sound;

pub(crate) use device::BrowserDevice;
pub(crate) use events::{input_value, is_composing, listen, use_listener};
pub(crate) use focus::{TABLE_ID, blur, focus, focus_first, focused, is_focus_lost, refocus};
pub(crate) use layout_effect::{before_paint, use_layout_effect};
pub(crate) use page::{
    all_within, centre, element, first, font_size, has, is_framed, is_in_unfocused_frame,
    is_visible, now, print, scroll_into_view, set_root_attribute, set_style, set_title, today,
    when_settled, window,
};
