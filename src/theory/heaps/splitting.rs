//! The Grundy values of take-and-break games, fast.

use std::cell::Cell;

use super::{Sequence, sparse::SparseSpace};

/// The fewest splits tried between two looks at the mex. Batches grow as a search goes on.
const BATCH: usize = 128;

/// Nearly all the time goes in marking values. Runs of a fixed length let the compiler unroll that.
const RUN: usize = 16;

/// A flag for every `u16`, so that indexing needs no bounds check. The flags are not bytes, because
/// storing those measured a fifth slower or more on an AMD EPYC.
type Seen = [Cell<u32>; 1 << 16];

thread_local! {
    /// Scratch space, shared because a page may hold hundreds of small sequences. In wasm it has
    /// a fixed address, which saves an addition on each mark.
    static SEEN: Seen = const { [const { Cell::new(0) }; 1 << 16] };
}

/// The numbers that may be taken from a heap, by what they leave.
#[derive(Clone, Debug, Default)]
pub(crate) struct SplittingRule {
    pub leaving_none: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// Whether the two heaps must differ in size, as in Grundy's game.
    pub unequal: bool,
}

impl SplittingRule {
    /// What each move leaves of `heap`: two heaps, with 0 for none.
    pub fn moves(&self, heap: usize) -> impl Iterator<Item = [usize; 2]> {
        let none = self.leaving_none.contains(&heap).then_some([0, 0]);
        let one = self.leaving_one.iter().filter(move |&&take| take < heap);
        let rests = self.leaving_two.iter().filter_map(move |&take| heap.checked_sub(take));
        let two = rests.flat_map(|rest| (1..=self.last_split(rest)).map(move |it| [it, rest - it]));
        none.into_iter().chain(one.map(move |take| [0, heap - take])).chain(two)
    }

    /// The largest that the smaller of two heaps of `rest` in all can be.
    fn last_split(&self, rest: usize) -> usize {
        (rest.max(1) - usize::from(self.unequal)) / 2
    }
}

pub(crate) struct Splitting {
    rule: SplittingRule,
    values: Vec<u16>,
    /// A power of two above every value, and so above every XOR of them.
    limit: usize,
    sparse: Option<SparseSpace>,
}

impl Splitting {
    pub fn new(rule: SplittingRule) -> Self {
        Self { rule, values: Vec::new(), limit: 1, sparse: None }
    }

    /// The value of the next heap, and how many splits were tried.
    fn next_value(&self, seen: &Seen) -> (u16, usize) {
        let (rule, values, heap) = (&self.rule, &self.values[..], self.values.len());
        seen[..=self.limit].iter().for_each(|flag| flag.set(0));
        seen[0].set(rule.leaving_none.contains(&heap).into());
        for &take in rule.leaving_one.iter().filter(|&&take| take < heap) {
            seen[usize::from(values[heap - take])].set(1);
        }

        let mut tried = 0;
        let rests = rule.leaving_two.iter().filter_map(|&take| heap.checked_sub(take));
        if let Some(sparse) = &self.sparse {
            for rest in rests.clone() {
                let rare = sparse.rare_below(rest);
                let halve =
                    || rare.binary_search_by_key(&rest, |&(heap, _)| 2 * heap as usize).ok();
                let halved = if rule.unequal { halve() } else { None };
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
            let last = rule.last_split(rest);
            let mut first = 1;
            while first <= last {
                let count = match &self.sparse {
                    Some(sparse) if sparse.needs_rare(heap, mex) => return (mex, tried),
                    Some(_) => (BATCH + first / 128 * RUN).min(last + 1 - first),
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
        let (value, tried) = SEEN.with(|seen| self.next_value(seen));
        self.values.push(value);
        self.limit = self.limit.max((usize::from(value) + 1).next_power_of_two());
        if let Some(sparse) = &mut self.sparse {
            sparse.record(heap, value);
        }
        tried + self.limit / 16
    }
}

fn first_unseen(seen: &Seen, mut value: u16) -> u16 {
    while seen[usize::from(value)].get() != 0 && value < u16::MAX {
        value += 1;
    }
    value
}

/// Marks the XOR of each of `smaller` with its mirror image in `larger`.
fn mark_pairs(seen: &Seen, smaller: &[u16], larger: &[u16]) {
    let mark = |value: u16| seen[usize::from(value)].set(1);
    let joined = |&[low, high]: &[u16; 2]| u32::from(low) | u32::from(high) << 16;
    let ((smaller, last), (first, larger)) =
        (smaller.as_chunks::<RUN>(), larger.as_rchunks::<RUN>());
    for (smaller, larger) in smaller.iter().zip(larger.iter().rev()) {
        // Two values are read at once, because a load costs several instructions in wasm.
        for (a, b) in smaller.as_chunks().0.iter().zip(larger.as_chunks().0.iter().rev()) {
            let both = joined(a) ^ joined(b).rotate_left(16);
            mark(both as u16);
            mark((both >> 16) as u16);
        }
    }
    last.iter().zip(first.iter().rev()).for_each(|(a, b)| mark(a ^ b));
}

/// Marks the splits of `values.len()` stones that have one of the `rare` heaps in them.
fn mark_rare(seen: &Seen, rare: &[(u32, u16)], values: &[u16]) {
    let mark = |rare: &[(u32, u16)]| {
        for &(heap, value) in rare {
            seen[usize::from(value ^ values[values.len() - heap as usize])].set(1);
        }
    };
    let (runs, last) = rare.as_chunks::<RUN>();
    runs.iter().for_each(|run| mark(run));
    mark(last);
}
