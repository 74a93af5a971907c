//! The Grundy values of an octal game whose code repeats for ever.

use fixedbitset::FixedBitSet;

use super::{Sequence, SplittingRule};

pub(crate) struct Repeating {
    /// The takes before the repetition, and those of its first cycle.
    prefix: SplittingRule,
    cycle: SplittingRule,
    /// By the repeating takes, a heap reaches all that the heap one cycle smaller does. So for
    /// each remainder, this has the values reached so far and the least that is not.
    reached: Vec<(FixedBitSet, usize)>,
    values: Vec<u16>,
    /// A power of two above every value, and so above every XOR of them.
    limit: usize,
}

impl Repeating {
    pub fn new(prefix: SplittingRule, cycle: SplittingRule, length: usize) -> Self {
        Self {
            prefix,
            cycle,
            reached: vec![Default::default(); length],
            values: Vec::new(),
            limit: 1,
        }
    }
}

impl Sequence for Repeating {
    fn values(&self) -> &[u16] {
        &self.values
    }

    fn is_full(&self) -> bool {
        self.limit > 1 << 15
    }

    fn grow(&mut self) -> usize {
        let (heap, values, length) = (self.values.len(), &self.values, self.reached.len());
        let (reached, least) = &mut self.reached[heap % length];
        let mut by_prefix = FixedBitSet::new();
        let mut tried = 0;
        for (rule, set) in [(&self.cycle, &mut *reached), (&self.prefix, &mut by_prefix)] {
            set.grow(self.limit);
            rule.moves(heap).for_each(|[a, b]| {
                set.insert(usize::from(values[a] ^ values[b]));
                tried += 1;
            });
        }
        while reached.contains(*least) {
            *least += 1;
        }
        let mut value = *least;
        while reached.contains(value) || by_prefix.contains(value) {
            value += 1;
        }
        self.values.push(value as u16);
        self.limit = self.limit.max((value + 1).next_power_of_two());
        tried + self.limit / 64
    }
}
