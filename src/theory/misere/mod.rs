//! Misère play of sums with wild parts, where Grundy values no longer decide.

mod forms;
mod multiplying;
mod search;
mod tame;

use forms::Sum;
use search::{OutOfBudget, Search};
pub(crate) use tame::Tameness;
#[cfg(feature = "web")]
pub(crate) use {multiplying::product, tame::tameness};

use super::{Meter, Method, Nimber, Outcome, Part, Placed, Solution, Solvable, parts};

/// To prove a loss beside a wild game, the search tries each move of a pile. It gives up long before this many.
const LARGEST_PROVED_PILE: u32 = 1 << 24;

pub(super) async fn solve<G: Solvable>(
    sum: &[G],
    limit: usize,
    meter: &Meter,
) -> Solution<Placed<G::Move>> {
    let mut solution = if let Some(solution) = by_formula(sum, limit, meter).await {
        solution
    } else if let Some(solution) = tame::solve(sum, limit, meter).await {
        solution
    } else if let Some(solution) = multiplying::solve(sum, limit, meter).await {
        solution
    } else {
        let mut solution = Solution {
            outcome: None,
            winning: Vec::new(),
            complete: false,
            method: Method::Search,
        };
        // Running out of budget leaves the outcome unknown, or the list incomplete.
        if by_search(sum, limit, &mut solution, meter).await.is_err() {
            solution.complete = false;
        }
        solution
    };
    solution.complete &= solution.winning.len() <= limit;
    solution.winning.truncate(limit);
    solution
}

/// `None` unless the position has one live game, and that has a formula.
async fn by_formula<G: Solvable>(
    sum: &[G],
    limit: usize,
    meter: &Meter,
) -> Option<Solution<Placed<G::Move>>> {
    let first = parts(sum).next()?;
    let outcome = first.game.shortcuts().misere_alone()?;
    if parts(sum).any(|part| part.component != first.component) {
        return None;
    }
    let mut winning = Vec::new();
    if outcome == Outcome::Win {
        let wins = parts(sum).flat_map(|part| part.misere_wins_alone());
        for placed in wins.take(limit + 1) {
            meter.spend(1).await;
            winning.push(placed);
        }
    }
    Some(Solution { outcome: Some(outcome), winning, complete: true, method: Method::Formula })
}

async fn by_search<G: Solvable>(
    sum: &[G],
    limit: usize,
    solution: &mut Solution<Placed<G::Move>>,
    meter: &Meter,
) -> Result<(), OutOfBudget> {
    let mut search = Search::new(meter);
    let whole = form_without(&mut search, sum, None).await?;
    if search.outcome(&whole, 0).await? == Outcome::Loss {
        (solution.outcome, solution.complete) = (Some(Outcome::Loss), true);
        return Ok(());
    }
    // The search has proved that some move wins, but not said which. Its results are cached, so the
    // loop finds that move even after the budget is spent.
    solution.complete = true;
    for part in parts(sum) {
        if solution.winning.len() >= limit {
            solution.complete = false;
            break;
        }
        let others = form_without(&mut search, sum, Some(part.component)).await?;
        if part.wild().is_some() {
            wins_in_wild(&mut search, &part, &others, limit, solution, meter).await;
        } else {
            wins_in_pile(&mut search, &part, others, limit, solution, meter).await?;
        }
    }
    solution.outcome = (!solution.winning.is_empty()).then_some(Outcome::Win);
    Ok(())
}

async fn form_without<G: Solvable>(
    search: &mut Search<'_, G>,
    sum: &[G],
    skipped: Option<usize>,
) -> Result<Sum, OutOfBudget> {
    let mut form = Sum::default();
    for (component, game) in sum.iter().enumerate() {
        if Some(component) != skipped {
            search.add(&mut form, game, 0).await?;
        }
    }
    Ok(form)
}

/// Tries every move of a wild part. `others` is the form of the other components.
async fn wins_in_wild<G: Solvable>(
    search: &mut Search<'_, G>,
    part: &Part<'_, G>,
    others: &Sum,
    limit: usize,
    solution: &mut Solution<Placed<G::Move>>,
    meter: &Meter,
) {
    for placed in part.moves() {
        if solution.winning.len() >= limit {
            solution.complete = false;
            return;
        }
        meter.spend(part.game.part_count() as u32).await;
        let Ok(next) = part.game.play(&placed.mv) else { continue };
        let mut form = others.clone();
        let outcome = match search.add(&mut form, &next, 0).await {
            Ok(()) => search.outcome(&form, 0).await,
            Err(spent) => Err(spent),
        };
        match outcome {
            Ok(Outcome::Loss) => solution.winning.push(placed),
            Ok(Outcome::Win) => {}
            Err(OutOfBudget) => solution.complete = false,
        }
    }
}

/// A part that equals a pile may have countless moves, but only one size of pile loses beside
/// everything else. This finds that size, and lists the moves to it.
async fn wins_in_pile<G: Solvable>(
    search: &mut Search<'_, G>,
    part: &Part<'_, G>,
    mut rest: Sum,
    limit: usize,
    solution: &mut Solution<Placed<G::Move>>,
    meter: &Meter,
) -> Result<(), OutOfBudget> {
    for sibling in (0..part.game.part_count()).filter(|&index| index != part.index) {
        match part.game.wild(sibling) {
            Some(wild) => search.add(&mut rest, &wild, 0).await?,
            None => rest.add(part.game.value(sibling).0),
        }
    }
    // A pile of 0 that can still move can move to a 1, which may be the only win.
    let must_try = part.value().0.clamp(1, LARGEST_PROVED_PILE);
    let mut all_known = true;
    for size in rest.losing_pile().unwrap_or(0).. {
        meter.spend(1).await;
        let mut form = rest.clone();
        form.add(size);
        match search.outcome(&form, 0).await {
            Ok(Outcome::Loss) => {
                solution.winning.extend(part.moves_to(Nimber(size)).take(limit + 1));
                return Ok(());
            }
            Ok(Outcome::Win) => {}
            Err(OutOfBudget) => all_known = false,
        }
        if !all_known && size >= must_try {
            break;
        }
    }
    solution.complete = false;
    Ok(())
}
