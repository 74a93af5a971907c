//! The sparse-space method (Berlekamp, Conway and Guy, *Winning Ways*, chapter 4).
//!
//! In many games nearly every heap is *common*: the bits of its value under some mask have a
//! known parity. Two common heaps XOR to the other parity. So a value of the common parity can
//! only come from a split with a *rare* heap in it, and there are few of those to try.

/// The method is used while at most one heap in this many is rare.
const WORTH_IT: usize = 6;

#[derive(Clone, Copy)]
struct Classes {
    mask: u16,
    /// If the common parity alternates from heap to heap: the parity of what every split takes.
    alternation: Option<usize>,
}

impl Classes {
    fn common_parity(self, heap: usize) -> bool {
        self.alternation.is_none_or(|taken| (heap + taken).is_multiple_of(2))
    }

    fn is_common(self, heap: usize, value: u16) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) == self.common_parity(heap)
    }
}

pub(super) struct SparseSpace {
    classes: Classes,
    /// The rare heaps with their values, in order.
    rare: Vec<(u32, u16)>,
}

impl SparseSpace {
    /// The classes that leave the fewest of `values` rare, if they are few enough to pay.
    /// Every value is below `limit`, a power of two. `splits` are the numbers taken with a split.
    pub fn choose(values: &[u16], limit: usize, splits: &[usize]) -> Option<Self> {
        let taken = splits.first()? % 2;
        let may_alternate = splits.iter().all(|take| take % 2 == taken);
        let alternations = [None].into_iter().chain(may_alternate.then_some(Some(taken)));
        let (classes, _) = alternations
            .map(|alternation| best_mask(values, limit, alternation))
            .min_by_key(|best| best.1)?;
        let mut space = Self { classes, rare: Vec::new() };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            space.record(heap, value);
        }
        (space.rare.len() * WORTH_IT <= values.len()).then_some(space)
    }

    pub fn record(&mut self, heap: usize, value: u16) {
        if !self.classes.is_common(heap, value) {
            self.rare.push((heap as u32, value));
        }
    }

    /// The rare heaps below `size`.
    pub fn rare_below(&self, size: usize) -> &[(u32, u16)] {
        // Only the last few can be too large, since a move takes few.
        let mut rare = &self.rare[..];
        while let [smaller @ .., (heap, _)] = rare
            && *heap as usize >= size
        {
            rare = smaller;
        }
        rare
    }

    /// Whether `heap` can reach `value` only by a split with a rare heap in it.
    pub fn needs_rare(&self, heap: usize, value: u16) -> bool {
        self.classes.is_common(heap, value)
    }
}

/// Scores every mask at once by a Walsh–Hadamard transform. A score is rare heaps less common ones.
fn best_mask(values: &[u16], limit: usize, alternation: Option<usize>) -> (Classes, i32) {
    let mut classes = Classes { mask: 0, alternation };
    let mut scores = vec![0i32; limit];
    for (heap, &value) in values.iter().enumerate() {
        scores[usize::from(value)] += if classes.common_parity(heap) { 1 } else { -1 };
    }
    for bit in (0..limit.ilog2()).map(|place| 1 << place) {
        for low in (0..limit).filter(|index| index & bit == 0) {
            (scores[low], scores[low | bit]) =
                (scores[low] + scores[low | bit], scores[low] - scores[low | bit]);
        }
    }
    let best = (0..limit).min_by_key(|&mask| scores[mask]).unwrap_or(0);
    classes.mask = best as u16;
    (classes, scores[best])
}
