//! The entry point for `fuzz/` and for the property tests.

use super::{
    Assignment, ClassList, Collection, Gradebook, HandIn, Pasted, SignedWork, Work,
    assignment::checksum,
};
use crate::{play::link::Name, theory::Resumable};

/// Reads `text` as a collection, as a class list, as pasted hand-ins, and as an assignment's line before a pupil's work.
///
/// # Panics
///
/// If a parser does, or if what one accepts is not written back without loss.
pub fn read_as_classwork(text: &str) {
    if let Ok(collection) = Collection::read(text) {
        assert_eq!(Collection::read(&collection.to_string()), Ok(collection));
    }
    if let Ok((list, _)) = ClassList::read(text) {
        assert_eq!(ClassList::from_stored(&list.to_string()), list);
    }
    let mut hand_ins = Pasted::read(text).unwrap_or_default().hand_ins;
    // Random text would never have a right checksum, so one is added.
    let (tasks, work) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(assignment) = Assignment::read(&format!("{}_{tasks}", checksum(tasks))) {
        assert_eq!(Assignment::read(&assignment.to_string()).as_ref(), Ok(&assignment));
        let name = Name::new("Ann").unwrap_or_default();
        hand_ins.push(HandIn::new(
            &assignment,
            &SignedWork { id: "1".into(), name, work: Work::read(work) },
        ));
    }
    let gradebook =
        Resumable::new(async |meter| Gradebook::of(&hand_ins, None, &str::cmp, meter).await)
            .finish();
    assert!(gradebook.pupils.len() <= hand_ins.len());
}
