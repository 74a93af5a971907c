//! Proving that Grundy values repeat for ever.

/// From heap `preperiod` on, the values repeat every `period` heaps. Both are the least that do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// How many values come before the repetition starts.
    pub preperiod: usize,
    /// The length of the part that repeats.
    pub period: usize,
}

impl Period {
    /// The smallest heap that `period` proves to have the same value as `heap`. Without a period,
    /// it is `heap` itself.
    pub(crate) fn first_like(period: Option<Self>, heap: u64) -> usize {
        match period {
            Some(Self { preperiod, period }) if heap >= preperiod as u64 => {
                preperiod + ((heap - preperiod as u64) % period as u64) as usize
            }
            _ => heap.try_into().unwrap_or(usize::MAX),
        }
    }
}

/// Given `items` that repeat for ever from `preperiod` on, truncates them to the shortest preperiod
/// and period that describe the same sequence. Returns the new preperiod.
pub(crate) fn shorten<T: PartialEq>(items: &mut Vec<T>, mut preperiod: usize) -> usize {
    let cycle = &items[preperiod..];
    let repeats = |&period: &usize| {
        cycle.len().is_multiple_of(period) && cycle[period..] == cycle[..cycle.len() - period]
    };
    let period = (1..cycle.len()).find(repeats).unwrap_or(cycle.len());
    while preperiod > 0 && items[preperiod - 1] == items[preperiod - 1 + period] {
        preperiod -= 1;
    }
    items.truncate(preperiod + period);
    preperiod
}

/// The theorem that says how long a repetition must hold before it is sure to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// A value depends only on this many before it, so a repeated window of them is enough.
    Window(usize),
    /// Guy and Smith (1956): in an octal game that takes at most this many, a repetition is
    /// sure once it has held up to twice the preperiod, twice the period and that number.
    GuySmith(usize),
    /// No move splits a heap, and the takes repeat from `start` on. Once the values have repeated
    /// through `length` periods, a heap's moves reach no value that they did not reach that many
    /// periods before. So it is enough that they do so twice.
    Cycles { start: usize, length: usize },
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
                Self::Cycles { start, length } => matched > start + 2 * length * period,
            };
            if is_proved {
                return Some(Period { preperiod, period });
            }
        }
        None
    }
}
