//! The Grundy values of single heaps under a rule, and the proof that they repeat.

mod cache;
mod period;
mod sparse;
mod splitting;
mod subtraction;

pub(crate) use cache::{Sequence, ValueCache};
pub use period::Period;
pub(crate) use period::Proof;
pub(crate) use splitting::{Splitting, SplittingRule};
pub(crate) use subtraction::{Subtraction, fitting};
