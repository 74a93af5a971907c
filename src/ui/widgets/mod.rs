//! Small controls, markup helpers and hooks that many views share.

mod button;
mod confirmation;
mod data_table;
mod face;
mod fields;
mod file_button;
mod icon;
mod line_field;
mod markup;
mod modal;
mod qr;
mod roving;
mod send_button;
mod state;
mod stepper;

pub(crate) use button::Button;
pub(crate) use confirmation::ConfirmButton;
pub(crate) use data_table::{Cell, data_table};
pub(crate) use face::{Mood, face};
pub(crate) use fields::{TextField, choice, number_field, radios, select, small_field, switch};
pub(crate) use file_button::file_button;
pub(crate) use icon::Icon;
pub(crate) use line_field::use_line_field;
pub(crate) use markup::{
    alert, axis_label, card, confetti, disclosure, element, ems, filter_callback, group, heading,
    list, live_region, loading, option_card, panel_body, panel_header, paragraph, placeholder,
    progress, text,
};
pub(crate) use modal::Modal;
pub(crate) use qr::qr_code;
pub(crate) use roving::arrow_keys;
pub(crate) use send_button::SendButton;
pub(crate) use state::use_keyed_state;
pub(crate) use stepper::Stepper;
