//! The numbers that may be taken from a pile, and the Grundy values that follow from them.

use std::{fmt, sync::Arc};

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

/// A set with gaps has no formula, and its table costs this many reads a stone at most.
pub(crate) const MAX_LISTED: usize = 1_000;
/// The largest pile that such a table is made for.
pub(super) const LARGEST_TABLED: u32 = 1_000_000;
const ALLOWED: Span = Span::new(1, Nim::STONES.high);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Takes(Set);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Set {
    Range(Span),
    /// Sorted, and never empty.
    Listed {
        takes: Arc<[u32]>,
        squares: bool,
        cache: ValueCache,
    },
}

impl Takes {
    pub fn range(span: Span) -> Self {
        Self(Set::Range(span))
    }

    fn listed(takes: Arc<[u32]>, squares: bool) -> Self {
        let cache = ValueCache::new(Subtraction::new(takes.clone()));
        Self(Set::Listed { takes, squares, cache })
    }

    /// Reads `squares`, or numbers and ranges in any order, from folded text.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        if matches!(text.trim(), "squares" | "square" | "平方数" | "平方數") {
            return Ok(Self::listed((1..=LARGEST_TABLED.isqrt()).map(|n| n * n).collect(), true));
        }
        let tight =
            Span::with_dashes(text).replace(['{', '}'], "").replace(" -", "-").replace("- ", "-");
        let items = tight.split([',', ';', ' ']).filter(|item| !item.is_empty());
        let spans = items.take(MAX_LISTED + 1).map(|item| Span::parse(item, ALLOWED));
        Self::of(spans.collect::<Result<_, _>>()?)
    }

    pub fn of(given: Vec<Span>) -> Result<Self, ParseError> {
        if given.len() > MAX_LISTED {
            return Err(Fault::TooManyNumbers(MAX_LISTED).at(""));
        }
        let mut spans: Vec<Span> = Vec::new();
        for span in given {
            check_list(&[span.low, span.high], 2, ALLOWED)?;
            if span.low > span.high {
                return Err(Fault::BackwardsRange.at(&span.to_string()));
            }
            spans.insert(spans.partition_point(|&other| other < span), span);
        }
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
            _ => Ok(Self::listed(takes.collect(), false)),
        }
    }

    /// The sizes that a pile may have.
    pub fn piles(&self) -> Span {
        match self.0 {
            Set::Range(_) => Nim::STONES,
            Set::Listed { .. } => Span::new(0, LARGEST_TABLED),
        }
    }

    pub fn is_squares(&self) -> bool {
        matches!(self.0, Set::Listed { squares: true, .. })
    }

    /// The set as runs of three or more, and single numbers. One range stays a range.
    pub fn spans(&self) -> Vec<Span> {
        let takes = match &self.0 {
            Set::Range(span) => return vec![*span],
            Set::Listed { takes, .. } => takes,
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

    pub fn allows(&self, count: u32) -> bool {
        match &self.0 {
            Set::Range(span) => span.contains(count),
            Set::Listed { takes, .. } => takes.binary_search(&count).is_ok(),
        }
    }

    pub fn smallest(&self) -> u32 {
        match &self.0 {
            Set::Range(span) => span.low,
            Set::Listed { takes, .. } => takes[0],
        }
    }

    /// The takes that a pile of `stones` allows, largest first.
    pub fn up_to(&self, stones: u32) -> Moves<'_, u32> {
        match &self.0 {
            Set::Range(span) => Box::new((span.low..=span.high.min(stones)).rev()),
            Set::Listed { takes, .. } => Box::new(fitting(takes, stones).iter().rev().copied()),
        }
    }

    pub fn draw(&self, stones: u32, rng: &mut Rng) -> Option<u32> {
        match &self.0 {
            Set::Range(span) => {
                (span.low <= stones).then(|| rng.between(span.low, span.high.min(stones)))
            }
            Set::Listed { takes, .. } => rng.pick(fitting(takes, stones)).copied(),
        }
    }

    pub fn value(&self, stones: u32) -> Nimber {
        match &self.0 {
            Set::Range(Span { low, high }) => Nimber(stones % (low + high) / low),
            Set::Listed { cache, .. } => cache.value(stones),
        }
    }

    /// The takes that leave a pile of `stones` with the value `target`, largest first.
    pub fn leaving(&self, stones: u32, target: Nimber) -> Moves<'_, u32> {
        let Set::Range(Span { low, high }) = self.0 else {
            return Box::new(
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
        Box::new(left.map(move |left| stones - left))
    }

    pub fn prepare(&self, stones: u32) -> Option<u8> {
        match &self.0 {
            Set::Range(_) => None,
            Set::Listed { cache, .. } => cache.prepare(stones),
        }
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_squares() { f.write_str("squares") } else { Joined(&self.spans(), ",").fmt(f) }
    }
}
