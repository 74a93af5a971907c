use crate::{
    games::Position,
    theory::{Outcome, Rule},
};

/// What a class has written in its win/lose tables. Those of another game wait until it is back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(Vec<(Rule, Position, Outcome)>);

impl Marks {
    pub fn get(&self, rule: Rule, position: &Position) -> Option<Outcome> {
        self.0.iter().find(|mark| (mark.0, &mark.1) == (rule, position)).map(|mark| mark.2)
    }

    pub fn clear(&mut self, rule: Rule, positions: &[Position]) {
        self.0.retain(|mark| mark.0 != rule || !positions.contains(&mark.1));
    }

    /// From blank to winning, to losing, and to blank again.
    pub fn cycle(&mut self, rule: Rule, position: Position) {
        match self.0.iter().position(|mark| (mark.0, &mark.1) == (rule, &position)) {
            None => self.0.push((rule, position, Outcome::Win)),
            Some(index) if self.0[index].2 == Outcome::Win => self.0[index].2 = Outcome::Loss,
            Some(index) => drop(self.0.swap_remove(index)),
        }
    }
}
