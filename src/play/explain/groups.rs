//! The picture that explains Nim without binary. Each pile is split into groups of 1, 2, 4, 8 and
//! 16 stones, and equal groups are paired. A position is lost when every group has a partner.

use super::{Endgame, NimSum};
use crate::{
    games::{Move, Position},
    theory::Rule,
};

/// More piles, or larger groups, would be too small to see.
const MOST_PILES: usize = 8;
const LARGEST_PILE: u32 = 31;

/// One cell of the picture, in the row of a pile and the column of a group size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    /// The pile has no group of this size, but the line that joins a pair passes through the cell.
    Between,
    /// A group that is paired with one in a later pile.
    FirstTwin,
    /// A group that is paired with one in an earlier pile.
    SecondTwin,
    /// A group without a partner.
    Lone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Groups {
    sum: NimSum,
    /// The group size of each column, largest first.
    pub sizes: Vec<u32>,
}

impl Groups {
    /// Returns `None` unless the position is a few small piles of Nim and pairing wins it, which is
    /// not so in the misère endgame.
    pub fn of(position: &Position, rule: Rule) -> Option<Self> {
        let sum = position.is_nim().then(|| NimSum::of(position, rule))??;
        let is_small = sum.terms.iter().all(|term| term.value <= LARGEST_PILE);
        let can_pair = (2..=MOST_PILES).contains(&sum.terms.len())
            && matches!(sum.endgame, None | Some(Endgame::NotYet(_)));
        (is_small && can_pair && !position.is_over()).then(|| Self { sizes: sum.columns(), sum })
    }

    /// Groups a `later` position into the same columns, so that the picture does not shift after a
    /// move.
    pub fn in_same_columns(&self, later: &Position, rule: Rule) -> Option<Self> {
        Some(Self { sizes: self.sizes.clone(), ..Self::of(later, rule)? })
    }

    pub fn winning_move(&self) -> Option<&Move> {
        self.sum.balance.as_ref().map(|balance| &balance.mv)
    }

    /// The row of the pile that the winning move changes.
    fn moved_row(&self) -> Option<usize> {
        let balance = self.sum.balance.as_ref()?;
        self.sum.terms.iter().position(|&term| term == balance.term)
    }

    /// Returns the sizes of the piles, before or after the winning move.
    pub fn piles(&self, after_move: bool) -> Vec<u32> {
        let mut piles: Vec<u32> = self.sum.terms.iter().map(|term| term.value).collect();
        if after_move && let (Some(row), Some(balance)) = (self.moved_row(), &self.sum.balance) {
            piles[row] = balance.target;
        }
        piles
    }

    /// Returns the column for groups of `size`, with one slot for each pile.
    pub fn column(&self, size: u32, after_move: bool) -> Vec<Slot> {
        let piles = self.piles(after_move);
        let mut rows: Vec<usize> = (0..piles.len()).filter(|&row| piles[row] & size != 0).collect();
        let mut slots = vec![Slot::Empty; piles.len()];
        // An odd number of groups leaves one unpaired. Prefer the one that the winning move takes,
        // so that the other pairs stay as they are after the move.
        let lone = (rows.len() % 2 == 1).then(|| {
            let taken = rows.iter().position(|&row| Some(row) == self.moved_row());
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
