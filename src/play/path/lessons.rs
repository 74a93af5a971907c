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

    /// The stage of each step, in order.
    pub fn steps(self) -> impl Iterator<Item = Stage> {
        let names = match self {
            Self::OnePile => "take_all four_stones from_six eight_stones twenty_one",
            Self::Backwards => "never_two reach_a_trap no_way_out nineteen",
            Self::Mirror => "two_piles copy make_twins be_the_mirror",
            Self::Binary => "no_twins gold_inside big_groups three_piles",
            Self::Misere => "last_loses_now singles one_big_pile both_ideas",
            Self::Mex => "first_values mind_the_gap other_values move_to_zero",
            Self::Sums => "value_of_a_sum equal_values strange_game remainders",
            Self::Disguise => "prime_factors rows_are_piles one_star three_rows",
        };
        names.split(' ').filter_map(|name| Stage::all().find(|stage| stage.name() == name))
    }
}
