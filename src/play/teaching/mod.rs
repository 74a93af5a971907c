//! Assignments, hand-ins, grades and worksheets. `docs/links.md` has the formats.

mod assignment;
mod class_list;
mod collection;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod grading;
mod hand_in;
mod pasted;
mod register;
#[cfg(test)]
mod tests;
mod work;
mod worksheet;

pub(crate) use assignment::Assignment;
pub(crate) use class_list::{ClassList, ClassListError, ListedName};
pub(crate) use collection::{Collection, Generated, Item, MOST_TASKS, Title};
pub(crate) use grading::{Grade, Gradebook, NameOrder, Pupil, Remark};
pub(crate) use hand_in::HandIn;
pub(crate) use pasted::Pasted;
pub(crate) use register::{RegisterRow, register};
pub(crate) use work::{SignedWork, Work};
pub(crate) use worksheet::{MOST_VERSIONS, Problem, Sheet, SheetAnswer};
