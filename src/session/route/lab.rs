//! What the lab shows, and its keys in a link.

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

/// A `None` stands for the lab's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LabOptions {
    pub rule: Option<HeapRule>,
    pub is_misere: bool,
    /// How many heaps to compute.
    pub heaps: Option<u32>,
    /// How many heaps the strip shows in a row.
    pub fold: Option<u32>,
    /// The heap at which the strip begins.
    pub first_heap: u64,
}

impl LabOptions {
    pub const COUNTS: Span = Span::new(1, HeapValues::MOST as u32);

    /// Whether the link's `rule` is meant for the lab. If the link also holds a game, as the address
    /// bar does, then `rule` is that game's and the lab uses `lab-rule`.
    pub(in crate::session) fn owns_rule_key(fields: &Fields) -> bool {
        let is_lab = fields.get("view").map_or(fields.get("lab").is_some(), |view| view == "lab");
        is_lab && ["seed", "game", "lab-rule"].iter().all(|key| fields.get(key).is_none())
    }

    pub(super) fn parse(fields: &Fields) -> Result<Self, LinkError> {
        let play = fields.keyword(if Self::owns_rule_key(fields) { "rule" } else { "lab-rule" })?;
        Ok(Self {
            rule: fields.parse("lab", HeapRule::parse)?,
            is_misere: play == Some(RuleChoice::Misere),
            heaps: fields.number("heaps", Self::COUNTS)?,
            fold: fields.number("fold", Self::COUNTS)?,
            first_heap: fields.parse("first-heap", heap_number)?.unwrap_or(0),
        })
    }

    pub(super) fn write(&self, link: &mut Writer, link_has_game: bool) {
        link.optional("lab", self.rule.as_ref());
        let key = if link_has_game { "lab-rule" } else { "rule" };
        link.optional(key, self.is_misere.then_some("misere"));
        link.optional("heaps", self.heaps);
        link.optional("fold", self.fold);
        link.optional("first-heap", (self.first_heap > 0).then_some(self.first_heap));
    }

    /// Also resets the strip, since its fold suited the old rule's period.
    pub fn set_rule(&mut self, rule: HeapRule) {
        (self.rule, self.fold, self.first_heap) = (Some(rule), None, 0);
    }
}
