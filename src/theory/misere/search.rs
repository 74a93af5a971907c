//! Exact misère outcomes by memoised search, under a budget counted in steps.

use rustc_hash::FxHashMap;

use super::forms::{Forms, Sum, SumId, as_pile};
use crate::theory::{Meter, Outcome, Solvable};

// Together these bound time, memory and stack. The computer's replies depend on them.
const MAX_STEPS: u32 = 12_000_000;
const MAX_POSITIONS: usize = 100_000;
const MAX_SUMS: usize = 450_000;
const MAX_DEPTH: u32 = 250;

/// The budget is spent. What has been proved so far can still be looked up.
pub(super) struct OutOfBudget;

pub(super) struct Search<'a, G> {
    forms: Forms,
    reduced: FxHashMap<G, SumId>,
    /// By sum number.
    outcomes: Vec<Option<Outcome>>,
    steps: u32,
    meter: &'a Meter,
}

impl<'a, G: Solvable> Search<'a, G> {
    pub fn new(meter: &'a Meter) -> Self {
        Self {
            forms: Forms::new(),
            reduced: FxHashMap::default(),
            outcomes: Vec::new(),
            steps: 0,
            meter,
        }
    }

    async fn spend(&mut self, steps: u32, depth: u32) -> Result<(), OutOfBudget> {
        self.meter.spend(steps).await;
        let full = self.reduced.len() > MAX_POSITIONS || self.forms.sum_count() > MAX_SUMS;
        if full || depth > MAX_DEPTH || self.steps >= MAX_STEPS {
            self.steps = MAX_STEPS;
            return Err(OutOfBudget);
        }
        self.steps += steps;
        let used = (self.steps / (MAX_STEPS / 100)) as usize;
        let stored = (self.reduced.len() / (MAX_POSITIONS / 100))
            .max(self.forms.sum_count() / (MAX_SUMS / 100));
        self.meter.report(used.max(stored) as u8);
        Ok(())
    }

    /// Adds the form of every part of `game` to `sum`.
    pub async fn add(&mut self, sum: &mut Sum, game: &G, depth: u32) -> Result<(), OutOfBudget> {
        for part in 0..game.part_count() {
            let Some(wild) = game.wild(part) else {
                sum.add(game.value(part).0);
                continue;
            };
            let form = match self.reduced.get(&wild) {
                Some(&form) => form,
                None => Box::pin(self.reduce(wild, depth + 1)).await?,
            };
            sum.add_all(self.forms.terms(form));
        }
        Ok(())
    }

    async fn reduce(&mut self, wild: G, depth: u32) -> Result<SumId, OutOfBudget> {
        let mut options = Vec::new();
        for next in wild.moves(0).filter_map(|mv| wild.play(&mv).ok()) {
            self.spend(wild.shortcuts().steps_per_move(), depth).await?;
            let mut option = Sum::default();
            self.add(&mut option, &next, depth).await?;
            options.push(self.forms.intern(&option));
        }
        options.sort_unstable();
        options.dedup();
        let form = self.forms.game_with(&options);
        self.reduced.insert(wild, form);
        Ok(form)
    }

    pub async fn outcome(&mut self, sum: &Sum, depth: u32) -> Result<Outcome, OutOfBudget> {
        match self.known(sum) {
            Some(outcome) => Ok(outcome),
            None => Box::pin(self.expand(sum, depth + 1)).await,
        }
    }

    fn known(&self, sum: &Sum) -> Option<Outcome> {
        sum.nim_outcome().or_else(|| *self.outcomes.get(self.forms.find(sum)? as usize)?)
    }

    async fn expand(&mut self, sum: &Sum, depth: u32) -> Result<Outcome, OutOfBudget> {
        let outcome = Outcome::loss_if(!self.has_winning_move(sum, depth).await?);
        let id = self.forms.intern(sum);
        self.outcomes.resize(self.forms.sum_count(), None);
        self.outcomes[id as usize] = Some(outcome);
        Ok(outcome)
    }

    async fn has_winning_move(&mut self, sum: &Sum, depth: u32) -> Result<bool, OutOfBudget> {
        let terms = sum.terms();
        let total = self.forms.value(terms);
        let mut next = Sum::default();
        // Most losing positions have the Grundy value 0, as in normal play, so try those first.
        for promising in [true, false] {
            for (index, &term) in terms.iter().enumerate() {
                if terms.get(index + 1) == Some(&term) {
                    continue;
                }
                let balance = total + self.forms.value(&[term]);
                let choices = match as_pile(term) {
                    Some(pile) if promising => balance.0..pile.min(balance.0 + 1),
                    Some(pile) => 0..pile,
                    None => 0..self.forms.options(term).len() as u32,
                };
                for choice in choices {
                    let left = match as_pile(term) {
                        Some(_) => &[choice],
                        None => self.forms.terms(self.forms.options(term)[choice as usize]),
                    };
                    if (self.forms.value(left) == balance) != promising {
                        continue;
                    }
                    next.copy_without(sum, index);
                    next.add_all(left);
                    self.spend(1 + terms.len() as u32 / 8, depth).await?;
                    if self.outcome(&next, depth).await? == Outcome::Loss {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}
