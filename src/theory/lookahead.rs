//! A search of limited depth, which imitates a player who looks only a few moves ahead.

use super::{Meter, Outcome, Placed, Rule, Solvable, after, parts};

/// The most moves that are tried at one depth before the search gives up.
const MOST_TRIES: u32 = 4_000;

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
        // The shallowest depth comes first, so that a quick win is found before the budget runs
        // out.
        for depth in 1..=depth {
            let mut search = Self { rule, meter, tries_left: MOST_TRIES };
            if let Some((_, Some(mv))) = search.search(sum, depth).await {
                return Some(mv);
            }
        }
        None
    }

    /// The outcome and a winning move, if they can be proved within `depth` moves.
    async fn search<G: Solvable>(
        &mut self,
        sum: &[G],
        depth: usize,
    ) -> Option<(Outcome, Option<Placed<G::Move>>)> {
        // Each part takes at least one move to finish, so more parts than `depth` cannot end in
        // time.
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
            match Box::pin(self.search(&next, depth - 1)).await {
                Some((Outcome::Loss, _)) => return Some((Outcome::Win, Some(placed))),
                Some((Outcome::Win, _)) => {}
                None => all_seen = false,
            }
        }
        all_seen.then_some((Outcome::Loss, None))
    }
}
