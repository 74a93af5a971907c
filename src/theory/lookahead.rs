//! Short-sighted search: what a player finds by trying "if I go here, you go there".

use super::{Meter, Outcome, Placed, Rule, Solvable, after, parts};

/// Moves tried at one depth, after which the player stops looking.
const PATIENCE: u32 = 4_000;

pub(crate) struct Lookahead<'a> {
    rule: Rule,
    meter: &'a Meter,
    tries_left: u32,
}

impl<'a> Lookahead<'a> {
    /// A move that forces a win within `depth` moves, counting both players', if one is seen.
    pub async fn forced_win<G: Solvable>(
        sum: &[G],
        rule: Rule,
        depth: usize,
        meter: &'a Meter,
    ) -> Option<Placed<G::Move>> {
        // Shallow first, so that patience is never spent before a quick win is seen.
        for depth in 1..=depth {
            let mut search = Self { rule, meter, tries_left: PATIENCE };
            if let Some((_, Some(mv))) = search.look(sum, depth).await {
                return Some(mv);
            }
        }
        None
    }

    /// The outcome and a winning move, if the end is in sight.
    async fn look<G: Solvable>(
        &mut self,
        sum: &[G],
        depth: usize,
    ) -> Option<(Outcome, Option<Placed<G::Move>>)> {
        // Each part takes a move at least, so with more parts than that the end is out of sight.
        match parts(sum).take(depth + 1).count() {
            0 => return Some((self.rule.when_stuck(), None)),
            live if live > depth => return None,
            _ => {}
        }
        let mut all_seen = true;
        for placed in parts(sum).flat_map(|part| part.moves()) {
            self.tries_left = self.tries_left.checked_sub(1)?;
            self.meter.spend(10).await;
            let next = after(sum, &placed).ok()?;
            match Box::pin(self.look(&next, depth - 1)).await {
                Some((Outcome::Loss, _)) => return Some((Outcome::Win, Some(placed))),
                Some((Outcome::Win, _)) => {}
                None => all_seen = false,
            }
        }
        all_seen.then_some((Outcome::Loss, None))
    }
}
