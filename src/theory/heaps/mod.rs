//! The Grundy values of single heaps under a rule, and the proof that they repeat.

mod cache;
mod formula;
mod period;
mod repeating;
mod sparse;
mod splitting;
mod subtraction;

pub(crate) use cache::{Sequence, ValueCache};
pub(crate) use formula::ByFormula;
pub use period::Period;
pub(crate) use period::{Proof, shorten};
pub(crate) use repeating::Repeating;
pub(crate) use splitting::{Splitting, SplittingRule};
pub(crate) use subtraction::{Subtraction, fitting};
