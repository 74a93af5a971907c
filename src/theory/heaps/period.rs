//! Proving that Grundy values repeat for ever.

/// From heap `preperiod` on, the values repeat every `period` heaps. Both are the least that do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// How many values come before the repetition starts.
    pub preperiod: usize,
    /// The length of the part that repeats.
    pub period: usize,
}

/// The theorem that says how long a repetition must hold before it is sure to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// A value depends only on this many before it, so a repeated window of them is enough.
    Window(usize),
    /// Guy and Smith (1956): in an octal game that takes at most this many, a repetition is
    /// sure once it has held up to twice the preperiod, twice the period and that number.
    GuySmith(usize),
}

impl Proof {
    /// The period that `values` suffice to prove, if any. It takes linear time.
    pub fn period(self, values: &[u16]) -> Option<Period> {
        let length = values.len();
        let from_end = |index: usize| values[length - 1 - index];
        // The Z algorithm, from the end: `matches[p]` is how many of the last values equal those p before.
        let mut matches = vec![0u32; length];
        let (mut left, mut right) = (0, 0);
        for period in 1..length {
            let mut matched = if period < right {
                (matches[period - left] as usize).min(right - period)
            } else {
                0
            };
            while period + matched < length && from_end(matched) == from_end(period + matched) {
                matched += 1;
            }
            matches[period] = matched as u32;
            if period + matched > right {
                (left, right) = (period, period + matched);
            }
            let preperiod = length - period - matched;
            let is_proved = match self {
                Self::Window(window) => matched >= window,
                Self::GuySmith(most) => length >= 2 * preperiod.max(1) + 2 * period + most,
            };
            if is_proved {
                return Some(Period { preperiod, period });
            }
        }
        None
    }
}
