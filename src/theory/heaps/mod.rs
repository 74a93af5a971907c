//! The Grundy values of single heaps under a rule, and the proof that they repeat.

mod period;
mod sparse;
mod splitting;
mod subtraction;
mod table;

pub use period::Period;
pub(crate) use period::Proof;
pub(crate) use splitting::{Splitting, SplittingRule};
pub(crate) use subtraction::{Subtraction, fitting};
pub(crate) use table::{Sequence, Table};
