use std::{fmt, rc::Rc};

use crate::{
    games::Position,
    play::{Keyword, RuleChoice},
    theory::{Outcome, Rule},
};

/// What a class has written in its win/lose tables. Those of another game wait until it is back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(Vec<(Rc<str>, Outcome)>);

/// What a cell of a table is called.
fn cell(rule: Rule, position: &Position) -> String {
    format!("{}:{position}", RuleChoice::from(rule).word())
}

impl Marks {
    /// Reads what `Display` wrote.
    pub(super) fn read(text: &str) -> Self {
        let mark = |word: &str| {
            let (cell, mark) = word.rsplit_once('=')?;
            Some((cell.into(), Outcome::loss_if(mark == "L")))
        };
        Self(text.split(' ').filter_map(mark).collect())
    }

    pub fn get(&self, rule: Rule, position: &Position) -> Option<Outcome> {
        let wanted = cell(rule, position);
        self.0.iter().find(|(cell, _)| **cell == wanted).map(|&(_, mark)| mark)
    }

    pub(super) fn clear(&mut self, rule: Rule, positions: &[Position]) {
        for position in positions {
            self.set(rule, position, None);
        }
    }

    /// From blank to winning, to losing, and to blank again.
    pub(super) fn cycle(&mut self, rule: Rule, position: &Position) {
        let next = match self.get(rule, position) {
            None => Some(Outcome::Win),
            Some(Outcome::Win) => Some(Outcome::Loss),
            Some(Outcome::Loss) => None,
        };
        self.set(rule, position, next);
    }

    fn set(&mut self, rule: Rule, position: &Position, mark: Option<Outcome>) {
        let changed = cell(rule, position);
        self.0.retain(|(cell, _)| **cell != changed);
        self.0.extend(mark.map(|mark| (changed.into(), mark)));
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, mark) in &self.0 {
            write!(f, "{cell}={} ", if *mark == Outcome::Loss { "L" } else { "W" })?;
        }
        Ok(())
    }
}
