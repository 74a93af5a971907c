//! Who wins a sum of games, and how.

use super::{Meter, Nimber, Outcome, Part, Placed, Rule, Solvable, misere, parts};

/// How a [`Solution`] was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The XOR of the Grundy values.
    NimSum,
    /// Every part equals a Nim pile, so the rule of misère Nim applies.
    MisereNim,
    /// The game's own misère formula.
    Formula,
    /// Every part is tame, so the nim-sum decides, with a switch when all are fickle.
    Tame,
    /// The product of the heaps in the game's misère quotient.
    Quotient,
    /// Search, under a budget.
    Search,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution<M> {
    /// `None` if the search ran out of budget.
    pub outcome: Option<Outcome>,
    /// Moves that are proved to win. Never empty for a win, unless the game is over.
    pub winning: Vec<M>,
    /// Whether no other move wins.
    pub complete: bool,
    pub method: Method,
}

/// Solves `sum`, listing at most `limit` winning moves.
///
/// The result depends on the arguments alone, never on earlier calls or on the machine's speed.
pub(crate) async fn solve<G: Solvable>(
    sum: &[G],
    rule: Rule,
    limit: usize,
    meter: &Meter,
) -> Solution<Placed<G::Move>> {
    for game in sum {
        while let Some(percent) = game.shortcuts().prepare() {
            meter.report(percent);
            meter.pause().await;
        }
    }
    let parts: Vec<_> = parts(sum).collect();
    meter.spend(parts.len() as u32).await;
    match rule {
        Rule::Misere if parts.iter().any(|part| part.wild().is_some()) => {
            Box::pin(misere::solve(sum, limit, meter)).await
        }
        _ => solve_as_nim(&parts, rule, limit),
    }
}

/// The move that would win if every part were a Nim pile. For wild parts it is only a guess.
pub(crate) fn guess<G: Solvable>(sum: &[G], rule: Rule) -> Option<Placed<G::Move>> {
    let parts: Vec<_> = parts(sum).collect();
    solve_as_nim(&parts, rule, 1).winning.pop()
}

fn solve_as_nim<G: Solvable>(
    parts: &[Part<'_, G>],
    rule: Rule,
    limit: usize,
) -> Solution<Placed<G::Move>> {
    let values: Vec<Nimber> = parts.iter().map(Part::value).collect();
    let total: Nimber = values.iter().copied().sum();
    let is_big = |value: Nimber| usize::from(value.0 > 1);
    let big_piles: usize = values.iter().copied().map(is_big).sum();
    // The pile that makes a losing position when it is put beside piles with this nim-sum.
    let losing_pile = |total: Nimber, big_piles: usize| match (rule, big_piles) {
        (Rule::Misere, 0) => total + Nimber(1),
        _ => total,
    };
    // Adding a value again cancels it, but an unknown value has to be left out instead.
    let total_without = |index: usize| match values[index].known() {
        Some(value) => total + value,
        None => values[..index].iter().chain(&values[index + 1..]).copied().sum(),
    };

    let (mut winning, mut complete) = (Vec::new(), true);
    // Moves that raise a value win too, but slowly, so they come last.
    for raising in [false, true] {
        for (index, (part, &value)) in parts.iter().zip(&values).enumerate() {
            let Some(target) = losing_pile(total_without(index), big_piles - is_big(value)).known()
            else {
                complete = false;
                continue;
            };
            if target != value && (target > value) == raising && winning.len() <= limit {
                winning.extend(part.moves_to(target).take(limit + 1 - winning.len()));
            }
        }
    }
    let outcome = match losing_pile(total, big_piles).known() {
        Some(pile) => Some(Outcome::loss_if(pile == Nimber::ZERO)),
        // Without the total, only a winning move proves anything.
        None => (!winning.is_empty()).then_some(Outcome::Win),
    };
    complete &= winning.len() <= limit;
    winning.truncate(limit);
    Solution {
        outcome,
        winning,
        complete,
        method: match rule {
            Rule::Normal => Method::NimSum,
            Rule::Misere => Method::MisereNim,
        },
    }
}
