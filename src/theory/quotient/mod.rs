//! Misère quotients (Plambeck and Siegel, 2008).
//!
//! Two positions of one heap game are alike if they have the same misère outcome beside every
//! position of that game. The classes form a commutative monoid, in which a position is the
//! product of its heaps' elements.

mod builder;
mod layer;
mod text;
mod word;

pub(crate) use builder::{Builder, Limits};
pub(crate) use word::Word;

use super::heaps::Period;

/// The quotient of the positions whose heaps it has an element for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quotient {
    /// The name of the game.
    pub rule: String,
    /// The element of each heap, from 0.
    pub heaps: Vec<Word>,
    /// Replacing the first word by the second, wherever it goes in, leaves each element's one name.
    pub relations: Vec<(Word, Word)>,
    /// The elements at which the player to move loses.
    pub losing: Vec<Word>,
    pub growth: Vec<Growth>,
    /// Once the heaps' elements are proved to repeat, it holds for every heap.
    pub period: Option<Period>,
}

/// A heap at which the quotient grew, and what it grew to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub heap: usize,
    pub order: usize,
    pub losing: usize,
}

impl Quotient {
    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.growth.last().map_or(1, |growth| growth.order)
    }

    /// `None` if it does not hold that far.
    pub fn element(&self, heap: u64) -> Option<&Word> {
        self.heaps.get(Period::first_like(self.period, heap))
    }

    /// The product of the elements of `heaps`, with no relation applied.
    pub fn product(&self, heaps: impl IntoIterator<Item = u32>) -> Option<Word> {
        let mut product = Word::default();
        for heap in heaps {
            product.multiply(self.element(heap.into())?, 1);
        }
        Some(product)
    }

    /// The name of the element that `word` is.
    pub fn reduced(&self, mut word: Word) -> Word {
        while let Some((from, to)) = self.relations.iter().find(|it| word.multiple_of(&it.0) > 0) {
            let times = word.multiple_of(from);
            word.divide(from, times);
            word.multiply(to, times);
        }
        word
    }

    pub fn is_losing(&self, word: Word) -> bool {
        self.losing.contains(&self.reduced(word))
    }

    /// Each generator, with the smallest heap that it is the element of.
    #[cfg(feature = "web")]
    pub fn generators(&self) -> impl Iterator<Item = (Word, usize)> {
        (0..).map(Word::generator).map_while(|generator| {
            let heap = self.heaps.iter().position(|word| *word == generator)?;
            Some((generator, heap))
        })
    }
}
