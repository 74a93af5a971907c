//! Games that are Nim in disguise.

use crate::{
    games::{Component, Square, division::prime_factors},
    theory::Game,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Disguise {
    /// Each face-up piece is two piles: its row and its column, counted from 0.
    Flip { pieces: Vec<Square>, sum: u32 },
    /// Each row is one pile, with a stone for each prime factor. These are the rows' sizes.
    Division(Vec<u32>),
}

impl Disguise {
    pub fn of(component: &Component) -> Option<Self> {
        match component {
            Component::Flip(flip) => {
                Some(Self::Flip { pieces: flip.face_up().collect(), sum: flip.grundy().0 })
            }
            Component::Division(division) => Some(Self::Division(
                (0..division.part_count()).map(|row| division.value(row).0).collect(),
            )),
            _ => None,
        }
    }

    /// The numbers of a Division row that are above 1, each with its prime factors.
    pub fn factors(component: &Component, row: usize) -> impl Iterator<Item = (u32, Vec<u32>)> {
        let numbers =
            if let Component::Division(division) = component { division.row(row) } else { &[] };
        numbers
            .iter()
            .filter(|&&number| number > 1)
            .map(|&number| (number, prime_factors(number).collect()))
    }
}
