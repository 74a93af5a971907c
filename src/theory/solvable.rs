use std::{fmt::Debug, hash::Hash};

use super::{HasShortcuts, Nimber, Outcome, Rng};

/// A lazy list of moves: there may be far too many to collect.
///
/// A `Box<dyn Iterator>` would also put each list's unused `nth` and `size_hint` in the download.
pub(crate) struct Moves<'a, M>(Box<dyn FnMut() -> Option<M> + 'a>);

impl<'a, M> Moves<'a, M> {
    pub fn new(mut moves: impl Iterator<Item = M> + 'a) -> Self {
        Self(Box::new(move || moves.next()))
    }
}

impl<M> Iterator for Moves<'_, M> {
    type Item = M;

    fn next(&mut self) -> Option<M> {
        self.0()
    }
}

/// What the solver asks of a position. Unlike a [`super::Game`], it can answer by formula.
///
/// A position is made of independent *parts*, such as piles or rows, and a move changes one of
/// them. Every method that takes a `part` may assume that it is below [`Solvable::part_count`].
pub(crate) trait Solvable: HasShortcuts + Clone + Eq + Hash {
    type Move: Clone + Eq;
    /// Why a move is illegal. The solver never looks inside it.
    type Error: Debug;

    fn play(&self, mv: &Self::Move) -> Result<Self, Self::Error>;

    fn part_count(&self) -> usize {
        1
    }

    /// Every move in `part`, the ones that remove most first.
    fn moves(&self, part: usize) -> Moves<'_, Self::Move>;

    /// The Grundy value of `part`.
    fn value(&self, part: usize) -> Nimber;

    /// A measure of the play left in `part`: zero exactly when it offers no move.
    fn size(&self, part: usize) -> u32;

    /// The moves after which `part` is worth `target`.
    fn moves_to(&self, part: usize, target: Nimber) -> Moves<'_, Self::Move> {
        let wanted = self.grundy() + self.value(part) + target;
        let hits = move |mv: &Self::Move| self.play(mv).is_ok_and(|next| next.grundy() == wanted);
        Moves::new(self.moves(part).filter(hits))
    }

    fn random_move(&self, part: usize, rng: &mut Rng) -> Option<Self::Move> {
        let moves: Vec<_> = self.moves(part).collect();
        rng.pick(&moves).cloned()
    }

    /// The move in `part` that leaves the most play.
    fn slowest_move(&self, part: usize) -> Option<Self::Move> {
        let largest = |game: Self| (0..game.part_count()).map(|part| game.size(part)).max();
        self.moves(part).max_by_key(|mv| self.play(mv).ok().and_then(largest))
    }

    /// `part` as a position of its own, unless it equals the Nim pile of its Grundy value under
    /// misère play too. The solver searches such *wild* parts, unless a [`super::Shortcuts`] method
    /// settles them.
    fn wild(&self, part: usize) -> Option<Self>;

    /// In a game with a quotient, the heaps that a legal move leaves of its own, with 0 for none.
    fn heaps_left(&self, _: &Self::Move) -> [u32; 2] {
        [0, 0]
    }

    /// The moves in `part` to a position that [`super::Shortcuts::misere_alone`] calls lost.
    fn misere_wins_alone(&self, part: usize) -> Moves<'_, Self::Move> {
        let is_lost = |next: Self| next.shortcuts().misere_alone() == Some(Outcome::Loss);
        Moves::new(self.moves(part).filter(move |mv| self.play(mv).is_ok_and(is_lost)))
    }

    fn grundy(&self) -> Nimber {
        (0..self.part_count()).map(|part| self.value(part)).sum()
    }
}
