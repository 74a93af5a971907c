//! The lessons that links and stored progress may name. Each of their steps is a stage.

use strum::{VariantArray, VariantNames};

use super::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    OnePile,
    Backwards,
    Mirror,
    Binary,
    Misere,
    Mex,
    Sums,
    Disguise,
}

impl Lesson {
    pub const MOST_STEPS: usize = 5;

    /// The stage of each step, in order. Their numbers are as fixed as these names.
    pub fn steps(self) -> impl Iterator<Item = Stage> {
        let numbers: &[u8] = match self {
            Self::OnePile => &[1, 8, 3, 11, 15],
            Self::Backwards => &[17, 18, 19, 21],
            Self::Mirror => &[25, 26, 27, 29],
            Self::Binary => &[32, 34, 38, 37],
            Self::Misere => &[43, 44, 46, 49],
            Self::Mex => &[51, 52, 53, 55],
            Self::Sums => &[58, 59, 60, 61],
            Self::Disguise => &[64, 65, 68, 67],
        };
        numbers.iter().filter_map(|&number| Stage::numbered(number.into()))
    }
}
