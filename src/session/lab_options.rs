//! The keys of a link that say what the lab shows.

use crate::{
    games::{
        HeapRule, HeapValues,
        notation::{Span, heap_number},
    },
    play::{
        LinkError, RuleChoice,
        link::{Fields, Writer},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LabOptions {
    pub rule: Option<HeapRule>,
    pub is_misere: bool,
    /// How many heaps it computes.
    pub heaps: Option<u32>,
    /// The width and the first heap of its strip.
    pub fold: Option<u32>,
    pub from: u64,
}

impl LabOptions {
    pub const COUNTS: Span = Span::new(1, HeapValues::MOST as u32);

    /// Whether `rule` is the lab's. The address bar holds the game on the table too, with its seed and its rule.
    pub(super) fn owns_rule(fields: &Fields) -> bool {
        let is_lab = fields.get("view").map_or(fields.get("lab").is_some(), |view| view == "lab");
        is_lab && ["seed", "game", "lab-rule"].iter().all(|key| fields.get(key).is_none())
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, LinkError> {
        let play = fields.keyword(if Self::owns_rule(fields) { "rule" } else { "lab-rule" })?;
        Ok(Self {
            rule: fields.parse("lab", HeapRule::parse)?,
            is_misere: play == Some(RuleChoice::Misere),
            heaps: fields.number("heaps", Self::COUNTS)?,
            fold: fields.number("fold", Self::COUNTS)?,
            from: fields.parse("first-heap", heap_number)?.unwrap_or(0),
        })
    }

    pub(super) fn write(&self, link: &mut Writer, is_beside_a_game: bool) {
        link.optional("lab", self.rule.as_ref());
        let key = if is_beside_a_game { "lab-rule" } else { "rule" };
        link.optional(key, self.is_misere.then_some("misere"));
        link.optional("heaps", self.heaps);
        link.optional("fold", self.fold);
        link.optional("first-heap", (self.from > 0).then_some(self.from));
    }

    /// Another rule's strip starts afresh.
    pub fn set_rule(&mut self, rule: HeapRule) {
        (self.rule, self.fold, self.from) = (Some(rule), None, 0);
    }
}
