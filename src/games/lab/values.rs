use std::str::FromStr;

use super::HeapRule;
use crate::{
    games::{ParseError, notation::fold},
    theory::heaps::{Period, Proof, Sequence},
};

/// The Grundy values of the heaps 0, 1, 2… under one rule.
///
/// It is read from an octal code (`0.137` or `0.(3)`), a subtraction set (`1,3,4`), or a name
/// such as `squares`, `primes`, `powers of 2` or `grundy`.
///
/// ```
/// let mut kayles: nimsum::HeapValues = "0.77".parse()?;
/// kayles.compute(1_000);
/// assert_eq!(kayles.values()[..8], [0, 1, 2, 3, 1, 4, 3, 2]);
/// assert_eq!(kayles.period(), Some(nimsum::Period { preperiod: 71, period: 12 }));
/// # Ok::<(), nimsum::ParseError>(())
/// ```
pub struct HeapValues {
    sequence: Box<dyn Sequence>,
    proof: Option<Proof>,
    /// Once a period is proved, the values are continued by it.
    periodic: Option<(Period, Vec<u16>)>,
    is_cut_short: bool,
}

impl HeapValues {
    /// The most heaps that are computed.
    pub const MOST: usize = 1 << 20;

    /// Computes the values of the first `count` heaps, or of [`Self::MOST`].
    ///
    /// It stops early if a value reaches 2¹⁵, since the ones after it might not fit in 16 bits.
    pub fn compute(&mut self, count: usize) {
        while !self.advance(count) {}
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> &[u16] {
        self.periodic.as_ref().map_or(self.sequence.values(), |(_, values)| values)
    }

    /// The period, if the values so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.periodic.as_ref().map(|(period, _)| *period)
    }

    pub(crate) fn new(rule: &HeapRule) -> Self {
        Self { sequence: rule.sequence(), proof: rule.proof(), periodic: None, is_cut_short: false }
    }

    /// Works towards `count` values for a moment. Returns whether there is no more to do.
    pub(crate) fn advance(&mut self, count: usize) -> bool {
        let (count, known) = (count.min(Self::MOST), self.values().len());
        if known >= count || self.is_cut_short {
            return true;
        }
        if let Some((Period { period, .. }, values)) = &mut self.periodic {
            (known..count.min(known + (1 << 16)))
                .for_each(|heap| values.push(values[heap - *period]));
            return false;
        }
        // A proof is looked for each time that the values have doubled, and at the end.
        let checkpoint = (known + 1).next_power_of_two().min(count);
        self.sequence.grow_a_little(checkpoint);
        self.is_cut_short = self.sequence.is_full();
        if self.values().len() == checkpoint {
            self.look_for_period();
        }
        false
    }

    pub(crate) fn look_for_period(&mut self) {
        if self.periodic.is_none() {
            let period = self.proof.and_then(|proof| proof.period(self.values()));
            self.periodic = period.map(|period| (period, self.values().to_vec()));
        }
    }
}

impl FromStr for HeapValues {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        HeapRule::parse(&fold(text)).map(|rule| Self::new(&rule))
    }
}
