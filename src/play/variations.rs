//! The variations of a setup that a teacher reaches with one key.

use super::{Opponent, RuleChoice, Seat, Setup, Start};
use crate::theory::Rule;

impl Setup {
    /// The same deal under the other rule.
    pub fn with_other_rule(&self) -> Self {
        let rule = match self.resolved_rule() {
            Rule::Normal => RuleChoice::Misere,
            Rule::Misere => RuleChoice::Normal,
        };
        Self { rule, ..self.clone() }
    }

    /// The game that pairs of pupils start with.
    pub fn with_small_pile(&self) -> Self {
        let start = "batnum:1-3:10".parse().map_or_else(|_| self.start.clone(), Start::Given);
        let (you, opponent) = (Opponent::Human, Opponent::Human);
        Self { start, rule: RuleChoice::Normal, first: Seat::You, you, opponent, ..self.clone() }
    }

    /// The same deal with another pile or row in its first game. `None` if that has no room for one.
    pub fn with_another_pile(&self) -> Option<Self> {
        let start = self.position();
        let mut rng = self.seed.rng(&start.to_string());
        let enlarged = start.components()[0].interactive().enlarged(&mut rng)?;
        let position = start.replacing(0, Some(enlarged)).ok()?;
        Some(Self {
            start: Start::Given(position),
            rule: self.resolved_rule().into(),
            ..self.clone()
        })
    }
}
