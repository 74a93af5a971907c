//! The page's translated text. The catalogues are in `locales/`. The build script checks them, and
//! generates a method on [`Lang`] for each text.

mod catalogue;
mod errors;
mod games;
mod teaching;
mod template;

pub(crate) use catalogue::{Lang, MAX_LISTED, Text, Who};
pub(crate) use template::{plain, rich, stressed, thousands};
