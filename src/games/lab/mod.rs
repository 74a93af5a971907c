//! The lab's questions: what are single heaps worth under this rule, and does that repeat?

mod quotient;
mod rule;
mod values;

pub use quotient::MisereQuotient;
pub(crate) use rule::HeapRule;
pub use values::HeapValues;
