//! Moore's theorem (1910): a position is lost when each binary column sums to a multiple of *k* + 1.

use std::iter;

use itertools::Itertools;

use super::Moore;
use crate::theory::Moves;

/// The piles that a move leaves, as far as their columns have been settled from the left.
#[derive(Clone)]
struct Settling {
    piles: Vec<u32>,
    /// The piles that have lost a higher bit, and whose lower bits are therefore free. Those are 0 for now.
    lowered: Vec<usize>,
}

impl Moore {
    /// How many piles have the bit `column`, which is a power of two.
    pub fn ones(&self, column: u32) -> u32 {
        self.piles().iter().filter(|&&stones| stones & column != 0).count() as u32
    }

    /// The columns that have a 1, and those to their right, largest first.
    pub fn columns(&self) -> Vec<u32> {
        let all = self.piles().iter().fold(1, |all, stones| all | stones);
        (0..=all.ilog2()).rev().map(|bit| 1 << bit).collect()
    }

    pub(super) fn is_balanced(&self) -> bool {
        self.columns().into_iter().all(|column| self.ones(column).is_multiple_of(self.most + 1))
    }

    /// Every balanced position within one move, this one included. By the theorem's proof each
    /// choice in one column can be carried on to the next, so none is tried in vain.
    pub(super) fn balanced_options(&self) -> Moves<'_, Vec<u32>> {
        let start = Settling { piles: self.piles().into(), lowered: Vec::new() };
        let mut ways: Moves<'_, Settling> = Moves::new(iter::once(start));
        for column in self.columns() {
            ways = Moves::new(ways.flat_map(move |way| way.settle(column, 0, self.most as usize)));
        }
        Moves::new(ways.map(|way| way.piles))
    }

    /// Every position within one move that has only single stones, one more than a multiple of *k* + 1.
    pub(super) fn endgame_options(&self) -> impl Iterator<Item = Vec<u32>> {
        let lowered: Vec<usize> = self.piles().iter().positions(|&stones| stones > 1).collect();
        let piles = self.piles().iter().map(|&stones| u32::from(stones == 1)).collect();
        let most = self.most as usize;
        let start = (lowered.len() <= most).then_some(Settling { piles, lowered });
        start.into_iter().flat_map(move |start| start.settle(1, 1, most)).map(|way| way.piles)
    }
}

impl Settling {
    /// The ways to make the 1s of `column` leave `remainder`, with `most` piles lowered at most.
    fn settle(self, column: u32, remainder: usize, most: usize) -> Moves<'static, Self> {
        let ones: Vec<usize> = self.piles.iter().positions(|stones| stones & column != 0).collect();
        let (count, free) = (ones.len(), self.lowered.len());
        let needed =
            move |cleared| (remainder + most + 1 - (count - cleared) % (most + 1)) % (most + 1);
        let counts = (0..=count.min(most - free)).filter(move |&cleared| needed(cleared) <= free);
        let choices =
            counts.flat_map(move |cleared| ones.clone().into_iter().combinations(cleared));
        Moves::new(choices.flat_map(move |cleared| {
            let before = self.clone();
            let sets = self.lowered.clone().into_iter().combinations(needed(cleared.len()));
            sets.map(move |set| {
                let mut next = before.clone();
                cleared.iter().for_each(|&pile| next.piles[pile] &= !(2 * column - 1));
                set.iter().for_each(|&pile| next.piles[pile] |= column);
                next.lowered.extend(&cleared);
                next
            })
        }))
    }
}
