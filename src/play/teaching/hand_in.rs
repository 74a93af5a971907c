//! The link that a pupil hands in.

use std::{collections::BTreeSet, ops::Bound};

use rustc_hash::FxHashMap;

use super::{
    Assignment, SignedWork, Work,
    assignment::{checksum, split_checksum},
};
use crate::play::link::{Fields, Name};

pub(super) const KEY: &str = "handin";

/// The values of a link's `handin` and `assignment`. They may be damaged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HandIn {
    value: String,
    pub assignment: String,
}

impl HandIn {
    pub fn new(assignment: &Assignment, SignedWork { id, name, work }: &SignedWork) -> Self {
        let dash = if id.is_empty() { "" } else { "-" };
        let (signed, assignment) =
            (format!("{}{dash}{id}.{work}", name.encode()), assignment.to_string());
        let sum = signature(&signed, &assignment).unwrap_or_default();
        Self { value: format!("{signed}.{sum}"), assignment }
    }

    pub fn from_fields(fields: &Fields) -> Option<Self> {
        // An intact value has no other characters, so anything else is text that followed the link.
        let cut = |key, signs: &str| {
            let value = fields.get(key)?.replace(' ', "+");
            let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !signs.contains(c);
            let own = value.split(is_foreign).next()?.trim_end_matches(|c| signs.contains(c));
            (!own.is_empty()).then(|| own.into())
        };
        Some(Self {
            value: cut(KEY, ".-")?,
            assignment: cut("assignment", "._:,/+-()").unwrap_or_default(),
        })
    }

    /// The assignment that most of `hand_ins` are for, among those that can be read.
    pub fn commonest_assignment(hand_ins: &[Self]) -> Option<Assignment> {
        let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
        for hand_in in hand_ins.iter().filter(|it| Assignment::is_intact(&it.assignment)) {
            *counts.entry(&hand_in.assignment).or_default() += 1;
        }
        let count = |hand_in: &&Self| counts.get(&*hand_in.assignment);
        Assignment::read(&hand_ins.iter().rev().max_by_key(count)?.assignment).ok()
    }

    /// The fragment of the link. The name comes first, so that even a truncated link shows whose it
    /// is.
    pub fn link(&self) -> String {
        format!("{KEY}={}&assignment={}", self.value, self.assignment)
    }

    /// The checksum of the whole link, by which it is stored.
    pub fn checksum(&self) -> String {
        checksum(&self.link())
    }

    /// The pupil's name, or `None` if that is damaged.
    pub fn name(&self) -> Option<Name> {
        Name::decode(self.value.split_once(['-', '.'])?.0).ok().filter(|name| !name.is_empty())
    }

    /// The name, the id and the work, unless the link has been cut short or changed.
    fn checked_part(&self) -> Option<&str> {
        let (signed, sum) = self.value.rsplit_once('.')?;
        (sum == signature(signed, &self.assignment)?).then_some(signed)
    }

    pub fn is_intact(&self) -> bool {
        self.checked_part().is_some() && Assignment::is_intact(&self.assignment)
    }

    /// Whether this is what remains of one of `intact` after its link was cut short.
    pub(super) fn is_cut_from_any(&self, intact: &BTreeSet<&Self>) -> bool {
        // In this order, the hand-ins that start like this one come straight after it.
        let later = intact.range::<&Self, _>((Bound::Excluded(&self), Bound::Unbounded));
        let mut same_start = later.take_while(|whole| whole.value.starts_with(&self.value));
        same_start.any(|whole| whole.assignment.starts_with(&self.assignment))
    }

    /// The pupil's work, or `None` if the link is damaged. `assignment` must be the one in the
    /// link.
    pub fn work(&self, assignment: &Assignment) -> Option<SignedWork> {
        let (pupil, work) = self.checked_part()?.split_once('.')?;
        let (id, work) = (pupil.split_once('-').unwrap_or_default().1.into(), Work::read(work));
        work.fits(assignment).then_some(SignedWork { id, name: self.name()?, work })
    }
}

/// The checksum that ties a pupil's work to the value of the link's `assignment`.
fn signature(signed: &str, assignment: &str) -> Option<String> {
    Some(checksum(&[signed, ".", split_checksum(assignment)?.0].concat()))
}
