//! The Grundy values of take-and-break games, fast.

use super::{Sequence, sparse::SparseSpace};

/// Splits tried between two looks at the mex.
const BATCH: usize = 32;

/// A flag for every `u16`, so that indexing needs no bounds check.
type Seen = [bool; 1 << 16];

/// The numbers that may be taken from a heap, by what they leave.
#[derive(Clone, Debug, Default)]
pub(crate) struct SplittingRule {
    pub leaving_none: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// Whether the two heaps must differ in size, as in Grundy's game.
    pub unequal: bool,
}

pub(crate) struct Splitting {
    rule: SplittingRule,
    values: Vec<u16>,
    /// A power of two above every value, and so above every XOR of them.
    limit: usize,
    /// Made on first use, since most positions never ask for a value.
    seen: Option<Box<Seen>>,
    sparse: Option<SparseSpace>,
}

impl Splitting {
    pub fn new(rule: SplittingRule) -> Self {
        Self { rule, values: Vec::new(), limit: 1, seen: None, sparse: None }
    }

    /// The value of the next heap, and how many splits were tried.
    fn next_value(&self, seen: &mut Seen) -> (u16, usize) {
        let (rule, values, heap) = (&self.rule, &self.values[..], self.values.len());
        seen[..self.limit].fill(false);
        seen[0] = rule.leaving_none.contains(&heap);
        for &take in rule.leaving_one.iter().filter(|&&take| take < heap) {
            seen[usize::from(values[heap - take])] = true;
        }

        let mut tried = 0;
        let rests = rule.leaving_two.iter().filter_map(|&take| heap.checked_sub(take));
        if let Some(sparse) = &self.sparse {
            for rest in rests.clone() {
                let rare = sparse.rare_below(rest);
                let halved = rare
                    .binary_search_by_key(&rest, |&(heap, _)| 2 * heap as usize)
                    .ok()
                    .filter(|_| rule.unequal);
                let (before, after) =
                    halved.map_or((rare, &[][..]), |half| (&rare[..half], &rare[half + 1..]));
                mark_rare(seen, before, &values[..rest]);
                mark_rare(seen, after, &values[..rest]);
                tried += rare.len();
            }
        }

        // The smallest value not yet seen is the answer as soon as no untried split could give it.
        let mut mex = first_unseen(seen, 0);
        for rest in rests {
            let last = (rest.max(1) - usize::from(rule.unequal)) / 2;
            let mut first = 1;
            while first <= last {
                let count = match &self.sparse {
                    Some(sparse) if sparse.needs_rare(heap, mex) => return (mex, tried),
                    Some(_) => (BATCH + first / 4).min(last + 1 - first),
                    None => last,
                };
                mark_pairs(
                    seen,
                    &values[first..first + count],
                    &values[rest + 1 - first - count..=rest - first],
                );
                (first, tried, mex) = (first + count, tried + count, first_unseen(seen, mex));
            }
        }
        (mex, tried)
    }
}

impl Sequence for Splitting {
    fn values(&self) -> &[u16] {
        &self.values
    }

    fn is_full(&self) -> bool {
        self.limit > 1 << 15
    }

    fn grow(&mut self) -> usize {
        let heap = self.values.len();
        if heap >= 64 && heap.is_power_of_two() {
            self.sparse = SparseSpace::choose(&self.values, self.limit, &self.rule.leaving_two);
        }
        let mut seen = self.seen.take().unwrap_or_else(|| Box::new([false; 1 << 16]));
        let (value, tried) = self.next_value(&mut seen);
        self.seen = Some(seen);
        self.values.push(value);
        self.limit = self.limit.max((usize::from(value) + 1).next_power_of_two());
        if let Some(sparse) = &mut self.sparse {
            sparse.record(heap, value);
        }
        tried + self.limit / 16
    }
}

// Nearly all the time goes in the three loops below. They are written with slice patterns, not
// iterators, and unrolled by hand, because the wasm is optimised for size and would get neither.

fn first_unseen(seen: &Seen, mut value: u16) -> u16 {
    while seen[usize::from(value)] && value < u16::MAX {
        value += 1;
    }
    value
}

/// Marks the XOR of each of `smaller` with its mirror image in `larger`.
fn mark_pairs(seen: &mut Seen, mut smaller: &[u16], mut larger: &[u16]) {
    while let (
        [a0, a1, a2, a3, a4, a5, a6, a7, more @ ..],
        [fewer @ .., b7, b6, b5, b4, b3, b2, b1, b0],
    ) = (smaller, larger)
    {
        seen[(*a0 ^ *b0) as usize] = true;
        seen[(*a1 ^ *b1) as usize] = true;
        seen[(*a2 ^ *b2) as usize] = true;
        seen[(*a3 ^ *b3) as usize] = true;
        seen[(*a4 ^ *b4) as usize] = true;
        seen[(*a5 ^ *b5) as usize] = true;
        seen[(*a6 ^ *b6) as usize] = true;
        seen[(*a7 ^ *b7) as usize] = true;
        (smaller, larger) = (more, fewer);
    }
    while let ([a, more @ ..], [fewer @ .., b]) = (smaller, larger) {
        seen[(*a ^ *b) as usize] = true;
        (smaller, larger) = (more, fewer);
    }
}

/// Marks the splits of `values.len()` stones that have one of the `rare` heaps in them.
fn mark_rare(seen: &mut Seen, mut rare: &[(u32, u16)], values: &[u16]) {
    let rest = values.len();
    while let [a, b, c, d, more @ ..] = rare {
        seen[(a.1 ^ values[rest - a.0 as usize]) as usize] = true;
        seen[(b.1 ^ values[rest - b.0 as usize]) as usize] = true;
        seen[(c.1 ^ values[rest - c.0 as usize]) as usize] = true;
        seen[(d.1 ^ values[rest - d.0 as usize]) as usize] = true;
        rare = more;
    }
    for &(heap, value) in rare {
        seen[usize::from(value ^ values[rest - heap as usize])] = true;
    }
}
