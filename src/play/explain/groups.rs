//! Nim's piles as groups of 1, 2, 4, 8 and 16 stones, paired off in columns.

use super::{Endgame, NimSum};
use crate::{
    games::{Move, Position},
    theory::Rule,
};

/// More piles, or larger groups, would be too small to see.
const MOST_PILES: usize = 8;
const LARGEST_PILE: u32 = 31;

/// What one pile has in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    /// It has no group here, and lies between two that are a pair.
    Between,
    /// A group whose twin is in a later pile.
    FirstTwin,
    SecondTwin,
    Lone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Groups {
    sum: NimSum,
    /// The sizes that head the columns, largest first.
    pub sizes: Vec<u32>,
}

impl Groups {
    /// `None` unless it is a few small piles of Nim, and pairing their groups is the way to win.
    pub fn of(position: &Position, rule: Rule) -> Option<Self> {
        let sum = position.is_nim().then(|| NimSum::of(position, rule))??;
        let is_small = sum.terms.iter().all(|term| term.value <= LARGEST_PILE);
        let is_fitting = (2..=MOST_PILES).contains(&sum.terms.len())
            && matches!(sum.endgame, None | Some(Endgame::NotYet(_)));
        (is_small && is_fitting && !position.is_over()).then(|| Self { sizes: sum.columns(), sum })
    }

    /// The groups of a `later` position, in these same columns.
    pub fn then(&self, later: &Position, rule: Rule) -> Option<Self> {
        Some(Self { sizes: self.sizes.clone(), ..Self::of(later, rule)? })
    }

    pub fn winning_move(&self) -> Option<&Move> {
        self.sum.balance.as_ref().map(|balance| &balance.mv)
    }

    /// The row of the pile that the winning move changes.
    fn moved(&self) -> Option<usize> {
        let balance = self.sum.balance.as_ref()?;
        self.sum.terms.iter().position(|&term| term == balance.term)
    }

    /// The piles as they are, or as the winning move leaves them.
    pub fn piles(&self, after_move: bool) -> Vec<u32> {
        let mut piles: Vec<u32> = self.sum.terms.iter().map(|term| term.value).collect();
        if after_move && let (Some(row), Some(balance)) = (self.moved(), &self.sum.balance) {
            piles[row] = balance.target;
        }
        piles
    }

    /// The column of the groups of `size`, pile by pile.
    pub fn column(&self, size: u32, after_move: bool) -> Vec<Slot> {
        let piles = self.piles(after_move);
        let mut rows: Vec<usize> = (0..piles.len()).filter(|&row| piles[row] & size != 0).collect();
        let mut slots = vec![Slot::Empty; piles.len()];
        // Of an odd number, the one left over is the one that the move takes, if it takes one.
        let lone = (rows.len() % 2 == 1).then(|| {
            let taken = rows.iter().position(|&row| Some(row) == self.moved());
            rows.remove(taken.unwrap_or(rows.len() - 1))
        });
        for pair in rows.chunks(2) {
            slots[pair[0]..pair[1]].fill(Slot::Between);
            (slots[pair[0]], slots[pair[1]]) = (Slot::FirstTwin, Slot::SecondTwin);
        }
        if let Some(row) = lone {
            slots[row] = Slot::Lone;
        }
        slots
    }
}
