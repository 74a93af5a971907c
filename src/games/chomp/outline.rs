//! The form in which the shapes of Chomp are searched.

use super::SIDE;
use crate::theory::Game;

/// A shape as the steps of its edge, from the bottom left: a 1 for each step up, a 0 for each to the right.
/// The search goes through millions of bites, and in this form each is a few bit operations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Outline(u32);

impl Game for Outline {
    type Move = ();

    /// A square has a step to the right under its column, and a later step up beside its row.
    /// A bite there puts all the steps up between those two first.
    fn options(&self) -> impl Iterator<Item = ((), Self)> {
        let steps = self.0;
        let bitten = move |right: u32, up: u32| {
            let between = (u32::MAX << right) & (u32::MAX >> (31 - up));
            Self(steps & !between | ((1 << (steps & between).count_ones()) - 1) << right)
        };
        let bites =
            move |up: u32| ones(!steps & ((1 << up) - 1)).map(move |right| bitten(right, up));
        ones(steps).flat_map(bites).filter(|left| *left != Self::EATEN).map(|left| ((), left))
    }
}

impl Outline {
    /// What a bite at the poison would leave.
    const EATEN: Self = Self((1 << SIDE) - 1);

    pub fn of(rows: &[u8; SIDE]) -> Self {
        Self(rows.iter().rev().zip(0..).map(|(length, below)| 1 << (length + below)).sum())
    }
}

fn ones(bits: u32) -> impl Iterator<Item = u32> {
    let without_lowest = |&bits: &u32| Some(bits & bits.wrapping_sub(1));
    std::iter::successors(Some(bits), without_lowest)
        .take_while(|&bits| bits != 0)
        .map(u32::trailing_zeros)
}
