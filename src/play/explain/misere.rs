//! What decides misère play where the parts are not Nim piles.

use std::{slice, sync::Arc};

use crate::{
    games::{Component, Position},
    theory::{
        Nimber, Solvable, Tameness, parts, product,
        quotient::{Quotient, Word},
        tameness,
    },
};

/// A sum of tame games.
pub(crate) struct TameSum {
    /// Each game that still offers a move, by its index.
    pub games: Vec<(usize, Nimber, Tameness)>,
    pub value: Nimber,
    pub tameness: Tameness,
}

impl TameSum {
    pub fn of(position: &Position) -> Option<Self> {
        let line = |(index, game): (usize, &Component)| {
            Some((index, game.grundy(), tameness(slice::from_ref(game))?))
        };
        let live = position.components().iter().enumerate().filter(|(_, game)| !game.is_over());
        let (value, tameness) = (position.grundy(), tameness(position.components())?);
        Some(Self { games: live.filter_map(line).collect(), value, tameness })
    }
}

/// Heaps of one game, multiplied in its misère quotient.
pub(crate) struct Product {
    pub quotient: Arc<Quotient>,
    /// Each heap that still offers a move, with its element.
    pub factors: Vec<(u32, Word)>,
    /// Before any relation is applied, and after.
    pub word: Word,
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
