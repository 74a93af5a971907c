use std::hash::Hash;

/// A position of an impartial game: one in which both players have the same moves.
///
/// Its moves are all that a game has to give. A [`Solver`](crate::Solver) works out the rest.
///
/// Every line of play must end. Equal positions are solved once, so a type that keeps
/// its positions in one form, such as with sorted piles, is solved faster.
pub trait Game: Clone + Eq + Hash {
    /// What names a move in the solver's answers.
    type Move: Clone + Eq;

    /// Every legal move, each with the position that it leaves.
    fn options(&self) -> impl Iterator<Item = (Self::Move, Self)>;
}
