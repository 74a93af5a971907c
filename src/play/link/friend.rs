//! The keys that only a link to a friend has: they show that it is whole, and finish the game before it.

use super::{Fields, LinkError, Writer};
use crate::{
    games::{
        Fault,
        notation::{Joined, Span},
    },
    play::Match,
};

impl Match {
    /// The link to this game, which is already turned to the friend's side. `previous` is the
    /// finished game before a rematch.
    pub(crate) fn link_to_send(&self, previous: Option<&Self>) -> String {
        let mut link = Writer::default();
        self.setup().write(&mut link);
        self.write_sender(&mut link);
        link.list("previous", previous.map_or(&[], Self::moves), ",");
        // It comes before the moves, so that it is still there when they are cut short.
        let length = Joined(self.moves(), ",").to_string().len();
        link.optional("length", (length > 0).then_some(length));
        link.list("moves", self.moves(), ",");
        self.fitted(link.finish())
    }
}

impl Fields {
    /// Refuses moves that have been cut short. What is left of `2-12` can be the legal move `2-1`.
    pub fn check_length(&self) -> Result<(), LinkError> {
        let length = self.number("length", Span::new(0, u32::MAX))?.unwrap_or(0);
        if self.get("moves").map_or(0, str::len) < length as usize {
            return Err(LinkError::new("moves", Fault::Damaged.at("")));
        }
        Ok(())
    }

    /// The finished game that `rematch` follows, if the link has it.
    pub fn previous_game(&self, rematch: &Match) -> Result<Option<Match>, LinkError> {
        let start = self.get("previous").and_then(|_| rematch.previous_round());
        start.map(|start| self.finished_game("previous", start)).transpose()
    }
}
