//! Sums of tame games, which are played as misère Nim is (Conway, *On Numbers and Games*, chapter 12).

use crate::theory::{Meter, Method, Nimber, Outcome, Part, Placed, Solution, Solvable, parts};

/// The two kinds of position in a tame game.
///
/// A sum of tame games is lost at the value 1 if all of them are fickle, and otherwise at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tameness {
    /// It is worth 0 or 1, and its outcome changes with the rule, as that of one stone does.
    Fickle,
    /// It has the same outcome under both rules, as a Nim pile of two or more has.
    Firm,
}

impl Tameness {
    pub fn fickle_if(is_fickle: bool) -> Self {
        if is_fickle { Self::Fickle } else { Self::Firm }
    }

    /// The value at which a sum of this kind is lost.
    pub fn losing_value(self) -> Nimber {
        Nimber((self == Self::Fickle).into())
    }
}

/// How many of `parts` are firm. `None` unless all are tame.
fn count_firm<'a, G: Solvable + 'a>(parts: impl Iterator<Item = Part<'a, G>>) -> Option<usize> {
    parts.map(|part| Some(usize::from(part.tameness()? == Tameness::Firm))).sum()
}

/// `None` unless every part of `sum` is tame.
pub(crate) fn tameness<G: Solvable>(sum: &[G]) -> Option<Tameness> {
    Some(Tameness::fickle_if(count_firm(parts(sum))? == 0))
}

/// `None` unless every part of `sum` is tame. It may list more than `limit` winning moves.
pub(super) async fn solve<G: Solvable>(
    sum: &[G],
    limit: usize,
    meter: &Meter,
) -> Option<Solution<Placed<G::Move>>> {
    let firm = count_firm(parts(sum))?;
    let total: Nimber = sum.iter().map(G::grundy).sum();
    let outcome = Outcome::loss_if(total == Tameness::fickle_if(firm == 0).losing_value());
    let mut winning = Vec::new();
    for part in parts(sum).take_while(|_| outcome == Outcome::Win) {
        if winning.len() > limit {
            break;
        }
        let own = usize::from(part.tameness() == Some(Tameness::Firm));
        let others = Tameness::fickle_if(firm == own);
        if others == Tameness::Firm || part.wild().is_none() {
            let target = total + part.value() + others.losing_value();
            if target != part.value() {
                winning.extend(part.moves_to(target).take(limit + 1));
            }
            meter.spend(part.size().min(1_000)).await;
            continue;
        }
        // The move decides whether the sum is fickle.
        let elsewhere = total + part.game.grundy();
        for placed in part.moves() {
            meter.spend(part.game.part_count() as u32).await;
            let next = [part.game.play(&placed.mv).ok()?];
            if elsewhere + next[0].grundy() == tameness(&next)?.losing_value() {
                winning.push(placed);
            }
            if winning.len() > limit {
                break;
            }
        }
    }
    Some(Solution { outcome: Some(outcome), winning, complete: true, method: Method::Tame })
}
