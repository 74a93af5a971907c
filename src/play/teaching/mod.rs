//! Assignments, hand-ins, grades and worksheets. `docs/links.md` has the formats.

mod assignment;
mod collection;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod grading;
mod hand_in;
#[cfg(test)]
mod tests;
mod work;
mod worksheet;

pub(crate) use assignment::Assignment;
pub(crate) use collection::{Collection, Generated, Item, MOST_TASKS, Title};
pub(crate) use grading::{Grade, Gradebook, Pupil, Remark};
pub(crate) use hand_in::{HandIn, MOST_PASTED_MEGABYTES};
pub(crate) use work::Work;
pub(crate) use worksheet::{MOST_VERSIONS, Problem, Sheet, SheetAnswer};
