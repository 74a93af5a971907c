//! Small controls, markup helpers and hooks that many views share.

mod button;
mod confirmation;
mod data_table;
mod dialog;
mod face;
mod fields;
mod icon;
mod line_field;
mod markup;
mod roving;
mod state;
mod stepper;

pub(crate) use button::Button;
pub(crate) use confirmation::Confirmed;
pub(crate) use data_table::{Cell, data_table};
pub(crate) use dialog::Dialog;
pub(crate) use face::{Mood, face};
pub(crate) use fields::{TextField, choice, number_field, radios, select, small_field, switch};
pub(crate) use icon::Icon;
pub(crate) use line_field::use_line_field;
pub(crate) use markup::{
    above_button, alert, announced, axis_label, card, element, ems, group, heading, list, nothing,
    option_card, paragraph, progress, text, titled, when, working,
};
pub(crate) use roving::arrow_keys;
pub(crate) use state::use_state_until;
pub(crate) use stepper::Stepper;
