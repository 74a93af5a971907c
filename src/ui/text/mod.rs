//! Every word on the page. The words are in `locales/`, and `build/` checks them and gives [`Lang`]
//! a method for each.

mod catalogue;
mod errors;
mod games;
mod teaching;
mod template;

pub(crate) use catalogue::{Lang, Text, Who};
pub(crate) use template::{plain, rich, stressed, thousands};
