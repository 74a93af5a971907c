//! The link that a pupil hands in, and finding such links in whatever a teacher pastes.

use std::{collections::BTreeSet, ops::Bound};

use rustc_hash::FxHashMap;

use super::{Assignment, Work, assignment::checksum};
use crate::{
    games::{Fault, ParseError, notation::fold},
    play::link::{Fields, MAX_LINK_BYTES, Name},
};

pub(crate) const MOST_PASTED_MEGABYTES: usize = 2;
const KEY: &str = "handin";

/// The values of a link's `handin` and `assignment`. They may be damaged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HandIn {
    value: String,
    pub assignment: String,
}

impl HandIn {
    pub fn new(assignment: &Assignment, name: &Name, work: &Work) -> Self {
        let signed = format!("{}.{work}", name.encode());
        let sum = checksum(&[&signed, ".", &assignment.id].concat());
        Self { value: format!("{signed}.{sum}"), assignment: assignment.to_string() }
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
            assignment: cut("assignment", "._:,/+-").unwrap_or_default(),
        })
    }

    /// Every hand-in in a chat log, a spreadsheet or any other text, in order.
    pub fn find_all(text: &str) -> Result<Vec<Self>, ParseError> {
        if text.len() > MOST_PASTED_MEGABYTES << 20 {
            return Err(Fault::TooLong(MOST_PASTED_MEGABYTES << 20).at(""));
        }
        // Markdown puts a backslash before each underscore.
        let text = fold(text).replace("\\_", "_");
        let words = text.split(|c: char| c.is_whitespace() || "\"<>".contains(c));
        // Each link runs from its key to the next link, or to the end of its word.
        let links = words.flat_map(|word| {
            let starts: Vec<usize> = key_places(word).chain([word.len()]).collect();
            (1..starts.len()).map(move |next| &word[starts[next - 1]..starts[next]])
        });
        let read = |link: &str| {
            let end =
                (0..=link.len().min(MAX_LINK_BYTES)).rfind(|&at| link.is_char_boundary(at))?;
            Self::from_fields(&Fields::read(&link[..end]).ok()?)
        };
        Ok(links.filter_map(read).collect())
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
        Name::decode(self.value.split_once('.')?.0).ok().filter(|name| !name.is_empty())
    }

    /// The name and the work, unless the link has been cut short or changed.
    fn checked_part(&self) -> Option<&str> {
        let ((signed, sum), (id, _)) =
            (self.value.rsplit_once('.')?, self.assignment.split_once('_')?);
        (sum == checksum(&[signed, ".", id].concat())).then_some(signed)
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
    pub fn work(&self, assignment: &Assignment) -> Option<Work> {
        let work = Work::read(self.checked_part()?.split_once('.')?.1);
        work.fits(assignment).then_some(work)
    }
}

/// Finds each `handin` that is followed by an equals sign, plain or percent-encoded.
fn key_places(word: &str) -> impl Iterator<Item = usize> {
    let is_key = |&at: &usize| {
        ["=", "%3d", "%253d"].iter().any(|sign| word[at + KEY.len()..].starts_with(sign))
    };
    word.match_indices(KEY).map(|(at, _)| at).filter(is_key)
}
