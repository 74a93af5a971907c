//! The win/lose table that a class fills in.

use rustc_hash::FxHashMap;

use serde::{Deserialize, Serialize};

use crate::{
    games::Position,
    theory::{Outcome, Rule},
};

/// The class's answers, for the tables of all games. They last until the tab is closed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Quiz {
    is_losing: FxHashMap<String, bool>,
}

fn cell_key(rule: Rule, position: &Position) -> String {
    format!("{rule:?} {position}")
}

impl Quiz {
    pub fn answer(&self, rule: Rule, position: &Position) -> Option<Outcome> {
        self.is_losing.get(&cell_key(rule, position)).copied().map(Outcome::loss_if)
    }

    pub(super) fn clear(&mut self, rule: Rule, positions: &[Position]) {
        for position in positions {
            self.is_losing.remove(&cell_key(rule, position));
        }
    }

    pub(super) fn cycle(&mut self, rule: Rule, position: &Position) {
        let key = cell_key(rule, position);
        match self.answer(rule, position) {
            None => self.is_losing.insert(key, false),
            Some(Outcome::Win) => self.is_losing.insert(key, true),
            Some(Outcome::Loss) => self.is_losing.remove(&key),
        };
    }
}
