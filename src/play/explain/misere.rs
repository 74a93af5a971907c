//! Explanations of misère play for positions whose parts do not equal Nim piles.

use std::{slice, sync::Arc};

use crate::{
    games::{Component, Position},
    theory::{
        Nimber, Solvable, Tameness, parts, product,
        quotient::{Quotient, Word},
        tameness,
    },
};

/// A sum of tame games, whose outcome follows from its nim-sum and its [`Tameness`].
pub(crate) struct TameSum {
    /// The index, value and tameness of each game that still has a move.
    pub games: Vec<(usize, Nimber, Tameness)>,
    pub value: Nimber,
    pub tameness: Tameness,
}

impl TameSum {
    pub fn of(position: &Position) -> Option<Self> {
        let describe = |(index, game): (usize, &Component)| {
            Some((index, game.grundy(), tameness(slice::from_ref(game))?))
        };
        let live = position.components().iter().enumerate().filter(|(_, game)| !game.is_over());
        let (value, tameness) = (position.grundy(), tameness(position.components())?);
        Some(Self { games: live.filter_map(describe).collect(), value, tameness })
    }
}

/// Heaps of one game, whose outcome is found by multiplying their elements in its misère quotient.
pub(crate) struct Product {
    pub quotient: Arc<Quotient>,
    /// The size of each heap that still has a move, with its element of the quotient.
    pub factors: Vec<(u32, Word)>,
    /// The product of the factors, before it is simplified.
    pub word: Word,
    /// The product, simplified by the quotient's relations.
    pub element: Word,
}

impl Product {
    pub fn of(position: &Position) -> Option<Self> {
        let (quotient, word) = product(position.components())?;
        let heaps = parts(position.components()).map(|part| part.size());
        let factor = |heap: u32| Some((heap, quotient.element(heap.into())?.clone()));
        let factors = heaps.filter_map(factor).collect();
        Some(Self { factors, element: quotient.reduced(word.clone()), word, quotient })
    }

    pub fn is_losing(&self) -> bool {
        self.quotient.losing.contains(&self.element)
    }
}
