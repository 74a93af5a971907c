//! Heaps of one game, solved by multiplying in its misère quotient.

use std::sync::Arc;

use crate::theory::{
    Meter, Method, Outcome, Placed, Solution, Solvable, parts,
    quotient::{Quotient, Word},
};

/// The quotient of `sum` and the product of its heaps. `None` unless every heap belongs to one game
/// and the quotient covers them all.
pub(crate) fn product<G: Solvable>(sum: &[G]) -> Option<(Arc<Quotient>, Word)> {
    let mut live = sum.iter().filter(|game| (0..game.part_count()).any(|it| game.size(it) > 0));
    let largest = parts(sum).map(|part| part.size()).max()?;
    let quotient_of = |game: &G| game.shortcuts().quotient(largest);
    let quotient = quotient_of(live.next()?)?;
    if !live.all(|game| quotient_of(game).is_some_and(|other| other.rule == quotient.rule)) {
        return None;
    }
    let product = quotient.product(parts(sum).map(|part| part.size()))?;
    Some((quotient, product))
}

/// `None` if `sum` has no [`product`]. It may list more than `limit` winning moves.
pub(super) async fn solve<G: Solvable>(
    sum: &[G],
    limit: usize,
    meter: &Meter,
) -> Option<Solution<Placed<G::Move>>> {
    let (quotient, product) = product(sum)?;
    let outcome = Outcome::loss_if(quotient.is_losing(product.clone()));
    let (mut winning, mut heaps_without_a_win) = (Vec::new(), Vec::new());
    for part in parts(sum).take_while(|_| outcome == Outcome::Win) {
        let (heap, found) = (part.size(), winning.len());
        if found > limit {
            break;
        }
        if heaps_without_a_win.contains(&heap) {
            continue;
        }
        let mut others = product.clone();
        others.divide(quotient.element(heap.into())?, 1);
        let others = quotient.reduced(others);
        for placed in part.moves() {
            meter.spend(4).await;
            let mut next = quotient.product(part.game.heaps_left(&placed.mv))?;
            next.multiply(&others, 1);
            winning.extend(quotient.is_losing(next).then_some(placed));
            if winning.len() > limit {
                break;
            }
        }
        heaps_without_a_win.extend((winning.len() == found).then_some(heap));
    }
    Some(Solution { outcome: Some(outcome), winning, complete: true, method: Method::Quotient })
}
