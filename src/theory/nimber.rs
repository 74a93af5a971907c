use std::{fmt, iter::Sum, ops::Add};

/// A Grundy value: the size of the Nim pile that a position plays like in normal play.
///
/// Nimbers add as games do, by XOR.
///
/// ```
/// use nimsum::Nimber;
///
/// assert_eq!(Nimber(3) + Nimber(5), Nimber(6));
/// assert_eq!(Nimber::mex([0, 1, 3].map(Nimber)), Nimber(2));
/// assert_eq!(Nimber::UNKNOWN + Nimber::UNKNOWN, Nimber::UNKNOWN);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u32);

impl Nimber {
    /// The value of every position that is lost in normal play.
    pub const ZERO: Self = Self(0);

    /// A value that has not been computed. It prints as `unknown`, and any sum or mex that
    /// includes it is unknown too. No game here has `u32::MAX` as its real value.
    pub const UNKNOWN: Self = Self(u32::MAX);

    /// The *minimum excluded* value: the smallest nimber that is not among `values`.
    pub fn mex(values: impl IntoIterator<Item = Self>) -> Self {
        let values: Vec<Self> = values.into_iter().collect();
        if values.contains(&Self::UNKNOWN) {
            return Self::UNKNOWN;
        }
        // n values cannot cover more than 0..n, so larger ones need no slot.
        let mut seen = vec![false; values.len()];
        for Self(value) in values {
            if let Some(slot) = seen.get_mut(value as usize) {
                *slot = true;
            }
        }
        Self(seen.iter().take_while(|&&seen| seen).count() as u32)
    }

    /// This value, or `None` if it is [`Nimber::UNKNOWN`].
    pub(crate) fn known(self) -> Option<Self> {
        (self != Self::UNKNOWN).then_some(self)
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nim-addition is XOR")]
    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::UNKNOWN, _) | (_, Self::UNKNOWN) => Self::UNKNOWN,
            (Self(a), Self(b)) => Self(a ^ b),
        }
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UNKNOWN => f.pad("unknown"),
            Self(value) => value.fmt(f),
        }
    }
}

impl fmt::Debug for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Nimber({self})")
    }
}
