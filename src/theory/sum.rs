//! Sums of games, as slices of their components.

use std::cmp::Reverse;

use super::{Moves, Nimber, Rng, Solvable, Tameness};

/// A move in a sum of games, with the index of its component.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placed<M> {
    pub component: usize,
    pub mv: M,
}

/// One part of one component of a sum.
pub(crate) struct Part<'a, G> {
    pub game: &'a G,
    pub component: usize,
    pub index: usize,
}

impl<'a, G: Solvable> Part<'a, G> {
    pub fn value(&self) -> Nimber {
        self.game.value(self.index)
    }

    pub fn size(&self) -> u32 {
        self.game.size(self.index)
    }

    pub fn wild(&self) -> Option<G> {
        self.game.wild(self.index)
    }

    /// `None` unless the part is tame, as every part that equals a Nim pile is.
    pub fn tameness(&self) -> Option<Tameness> {
        let as_pile = || self.wild().is_none().then(|| Tameness::fickle_if(self.value().0 <= 1));
        self.game.shortcuts().tameness(self.index).or_else(as_pile)
    }

    pub fn place(&self, mv: G::Move) -> Placed<G::Move> {
        let component = self.component;
        Placed { component, mv }
    }

    pub fn moves(&self) -> Moves<'a, Placed<G::Move>> {
        self.place_all(self.game.moves(self.index))
    }

    pub fn moves_to(&self, target: Nimber) -> Moves<'a, Placed<G::Move>> {
        self.place_all(self.game.moves_to(self.index, target))
    }

    pub fn misere_wins_alone(&self) -> Moves<'a, Placed<G::Move>> {
        self.place_all(self.game.misere_wins_alone(self.index))
    }

    fn place_all(&self, moves: Moves<'a, G::Move>) -> Moves<'a, Placed<G::Move>> {
        let component = self.component;
        Moves::new(moves.map(move |mv| Placed { component, mv }))
    }
}

/// The parts of a sum that still offer a move.
pub(crate) fn parts<G: Solvable>(sum: &[G]) -> impl Iterator<Item = Part<'_, G>> {
    let all = sum.iter().enumerate().flat_map(|(component, game)| {
        (0..game.part_count()).map(move |index| Part { game, component, index })
    });
    all.filter(|part| part.size() > 0)
}

/// The sum after a move, which must be placed in one of its components.
pub(crate) fn after<G: Solvable>(sum: &[G], placed: &Placed<G::Move>) -> Result<Vec<G>, G::Error> {
    let changed = sum[placed.component].play(&placed.mv)?;
    let mut next = Vec::with_capacity(sum.len());
    next.extend_from_slice(&sum[..placed.component]);
    next.push(changed);
    next.extend_from_slice(&sum[placed.component + 1..]);
    Ok(next)
}

pub(crate) fn random_move<G: Solvable>(sum: &[G], rng: &mut Rng) -> Option<Placed<G::Move>> {
    let parts: Vec<_> = parts(sum).collect();
    let part = rng.pick(&parts)?;
    Some(part.place(part.game.random_move(part.index, rng)?))
}

/// The move that prolongs the game: the least change to the first of the largest parts.
pub(crate) fn slowest_move<G: Solvable>(sum: &[G]) -> Option<Placed<G::Move>> {
    let part = parts(sum).min_by_key(|part| Reverse(part.size()))?;
    Some(part.place(part.game.slowest_move(part.index)?))
}
