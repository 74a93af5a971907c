//! The numbers that may be taken from a pile, and the Grundy values that follow from them.

use std::{fmt, sync::Arc};

use super::named::{Named, Numbers, Share};
use crate::{
    games::{
        Fault, Nim, ParseError,
        notation::{Joined, Span, check_list},
    },
    theory::{
        Moves, Nimber, Rng,
        heaps::{Subtraction, ValueCache, fitting},
    },
};

/// The most takes in a set with gaps. Such a set has no formula, so its values are computed in a
/// table, at one read per take for each pile size.
pub(crate) const MAX_LISTED: usize = 1_000;
/// The largest pile that such a table is made for.
pub(super) const LARGEST_TABLED: u32 = 1_000_000;
/// The largest pile under a rule that allows too many takes for such a table, or whose takes depend
/// on the pile.
const LARGEST_DENSE: u32 = 10_000;
const BRACKETS: [char; 6] = ['{', '}', '(', ')', '[', ']'];
const ALLOWED: Span = Span::new(1, Nim::STONES.high);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Takes(Set);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Set {
    Range(Span),
    /// Sorted, and never empty.
    Listed {
        takes: Arc<[u32]>,
        /// The infinite set that `takes` is the beginning of, if the rule has a name.
        numbers: Option<Numbers>,
        cache: ValueCache,
    },
    Share(Share),
}

impl Takes {
    pub fn range(span: Span) -> Self {
        Self(Set::Range(span))
    }

    fn listed(takes: Arc<[u32]>, numbers: Option<Numbers>) -> Self {
        let cache = ValueCache::new(Box::new(Subtraction::new(takes.clone())));
        Self(Set::Listed { takes, numbers, cache })
    }

    pub fn named(named: Named) -> Self {
        match named {
            Named::Share(share) => Self(Set::Share(share)),
            Named::Numbers(it) => Self::listed(it.up_to(largest_pile(Some(it))).into(), Some(it)),
        }
    }

    /// Reads a rule's name, or numbers and ranges in any order, from folded text.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        if let Some(named) = Named::parse(text.trim()) {
            return named.map(Self::named);
        }
        // Books write `S(1,3,4)` and `S = {1,3,4}`.
        let set = text.trim_start().strip_prefix('s').map(|it| it.trim_start_matches([' ', '=']));
        let text = set.filter(|set| set.starts_with(BRACKETS)).unwrap_or(text);
        let listed = text.replace(" or ", ",").replace('或', ",");
        let tight =
            Span::with_dashes(&listed).replace(BRACKETS, "").replace(" -", "-").replace("- ", "-");
        let items = tight.split([',', ';', ' ']).filter(|item| !item.is_empty());
        let spans = items.take(MAX_LISTED + 1).map(|item| Span::parse(item, ALLOWED));
        Self::of(spans.collect::<Result<_, _>>()?)
    }

    pub fn of(mut spans: Vec<Span>) -> Result<Self, ParseError> {
        if spans.len() > MAX_LISTED {
            return Err(Fault::TooManyNumbers(MAX_LISTED).at(""));
        }
        for span in &spans {
            check_list(&[span.low, span.high], 2, ALLOWED)?;
            if span.low > span.high {
                return Err(Fault::BackwardsRange.at(&span.to_string()));
            }
        }
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let touches = next.low <= kept.high + 1;
            kept.high = if touches { kept.high.max(next.high) } else { kept.high };
            touches
        });
        let takes = spans.iter().flat_map(|span| span.low..=span.high);
        match spans[..] {
            [] => Err(Fault::Missing.at("")),
            [span] => Ok(Self::range(span)),
            _ if takes.clone().nth(MAX_LISTED).is_some() => {
                Err(Fault::TooManyNumbers(MAX_LISTED).at(""))
            }
            _ => Ok(Self::listed(takes.collect(), None)),
        }
    }

    /// The sizes that a pile may have.
    pub fn piles(&self) -> Span {
        match self.0 {
            Set::Range(_) => Nim::STONES,
            Set::Listed { numbers, .. } => Span::new(0, largest_pile(numbers)),
            Set::Share(_) => Span::new(0, LARGEST_DENSE),
        }
    }

    pub fn name(&self) -> Option<Named> {
        match self.0 {
            Set::Range(_) => None,
            Set::Listed { numbers, .. } => numbers.map(Named::Numbers),
            Set::Share(share) => Some(Named::Share(share)),
        }
    }

    /// A set without a name, as runs of three or more and single numbers. One range stays a range.
    pub fn spans(&self) -> Vec<Span> {
        let takes: &[u32] = match &self.0 {
            Set::Range(span) => return vec![*span],
            Set::Listed { takes, .. } => takes,
            Set::Share(_) => &[],
        };
        let mut spans = Vec::new();
        for run in takes.chunk_by(|a, b| a + 1 == *b) {
            match *run {
                [low, _, .., high] => spans.push(Span::new(low, high)),
                _ => spans.extend(run.iter().map(|&take| Span::new(take, take))),
            }
        }
        spans
    }

    pub fn allows(&self, count: u32, stones: u32) -> bool {
        match &self.0 {
            Set::Range(span) => span.contains(count),
            Set::Listed { takes, .. } => takes.binary_search(&count).is_ok(),
            Set::Share(share) => share.allows(count, stones),
        }
    }

    pub fn smallest(&self) -> u32 {
        match &self.0 {
            Set::Range(span) => span.low,
            Set::Listed { takes, .. } => takes[0],
            Set::Share(_) => 1,
        }
    }

    /// The smallest pile that offers a move. Every larger one does too.
    pub fn least_pile(&self) -> u32 {
        if self.0 == Set::Share(Share::AtMostHalf) { 2 } else { self.smallest() }
    }

    /// The takes that a pile of `stones` allows, largest first.
    pub fn up_to(&self, stones: u32) -> Moves<'_, u32> {
        match &self.0 {
            Set::Range(span) => Moves::new((span.low..=span.high.min(stones)).rev()),
            Set::Listed { takes, .. } => Moves::new(fitting(takes, stones).iter().rev().copied()),
            Set::Share(share) => {
                Moves::new((1..=stones).rev().filter(move |&it| share.allows(it, stones)))
            }
        }
    }

    pub fn draw(&self, stones: u32, rng: &mut Rng) -> Option<u32> {
        match &self.0 {
            Set::Range(span) => {
                (span.low <= stones).then(|| rng.between(span.low, span.high.min(stones)))
            }
            Set::Listed { takes, .. } => rng.pick(fitting(takes, stones)).copied(),
            Set::Share(_) => rng.pick(&Vec::from_iter(self.up_to(stones))).copied(),
        }
    }

    pub fn value(&self, stones: u32) -> Nimber {
        match &self.0 {
            Set::Range(Span { low, high }) => Nimber(stones % (low + high) / low),
            Set::Listed { cache, .. } => cache.value(stones),
            Set::Share(share) => Nimber(share.formula()(stones)),
        }
    }

    /// The takes that leave a pile of `stones` with the value `target`, largest first.
    pub fn leaving(&self, stones: u32, target: Nimber) -> Moves<'_, u32> {
        let Set::Range(Span { low, high }) = self.0 else {
            return Moves::new(
                self.up_to(stones).filter(move |count| self.value(stones - count) == target),
            );
        };
        // Each period has one run of piles with that value, and a move reaches two periods.
        let period = low + high;
        let run = target.0.saturating_mul(low).min(period)
            ..target.0.saturating_add(1).saturating_mul(low).min(period);
        let reach = stones.saturating_sub(high)..(stones + 1).saturating_sub(low);
        let first = reach.start / period * period;
        let left = [first, first + period].into_iter().flat_map(move |base| {
            (base + run.start).max(reach.start)..(base + run.end).min(reach.end)
        });
        Moves::new(left.map(move |left| stones - left))
    }

    pub fn prepare(&self, stones: u32) -> Option<u8> {
        match &self.0 {
            Set::Range(_) | Set::Share(_) => None,
            Set::Listed { cache, .. } => cache.prepare(stones),
        }
    }
}

fn largest_pile(numbers: Option<Numbers>) -> u32 {
    if numbers.is_some_and(Numbers::is_dense) { LARGEST_DENSE } else { LARGEST_TABLED }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(named) => named.fmt(f),
            None => Joined(&self.spans(), ",").fmt(f),
        }
    }
}
