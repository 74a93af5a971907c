use std::{error::Error, fmt, hash::Hash};

use super::{Nimber, Rng};

/// What it means to be left without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Who cannot move loses: the last move wins.
    Normal,
    /// Who cannot move wins: the last move loses.
    Misere,
}

impl Rule {
    /// The result for a player who has no move.
    pub(crate) fn when_stuck(self) -> Outcome {
        match self {
            Self::Normal => Outcome::Loss,
            Self::Misere => Outcome::Win,
        }
    }
}

/// The result for the player to move, if both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// An N-position: the player to move can force a win.
    Win,
    /// A P-position: the other player can force a win.
    Loss,
}

impl Outcome {
    pub(crate) fn loss_if(lost: bool) -> Self {
        if lost { Self::Loss } else { Self::Win }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The move does not have the form of a move in this game.
    Malformed,
    /// The component, pile, box, row or piece that it names does not exist.
    NoSuchPlace,
    /// The move would change nothing.
    NoChange,
    /// The pile has fewer stones than the move takes.
    TooFew {
        /// The stones in the pile.
        available: u32,
    },
    /// The rules do not allow taking that number.
    TakeNotAllowed,
    /// The rules do not allow the shares that the move would leave.
    BadSplit,
    /// A move in Flip must start from a face-up piece.
    FaceDown,
    /// The second piece is neither left of the first nor above it.
    BadPartner,
    /// The new number is not a proper divisor of the old one.
    NotADivisor,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Error for IllegalMove {}

/// A lazy list of moves: there may be far too many to collect.
pub(crate) type Moves<'a, M> = Box<dyn Iterator<Item = M> + 'a>;

/// A position of an impartial game.
///
/// A position is made of independent *parts*, such as piles or rows, and a move changes one of
/// them. Every method that takes a `part` may assume that it is below [`Game::part_count`].
pub(crate) trait Game: Clone + Eq + Hash {
    type Move: Clone + Eq;

    fn play(&self, mv: &Self::Move) -> Result<Self, IllegalMove>;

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
        Box::new(self.moves(part).filter(hits))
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
    /// misère play too. The solver searches such *wild* parts.
    fn wild(&self, part: usize) -> Option<Self>;

    /// The misère outcome of a wild position with nothing beside it, if a formula gives it.
    fn misere_alone(&self) -> Option<Outcome> {
        None
    }

    /// Does a little of the work that [`Game::value`] would otherwise do all at once.
    /// Returns the percentage done, or `None` when nothing is left.
    fn prepare(&self) -> Option<u8> {
        None
    }

    fn grundy(&self) -> Nimber {
        (0..self.part_count()).map(|part| self.value(part)).sum()
    }
}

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

impl<'a, G: Game> Part<'a, G> {
    pub fn value(&self) -> Nimber {
        self.game.value(self.index)
    }

    pub fn size(&self) -> u32 {
        self.game.size(self.index)
    }

    pub fn wild(&self) -> Option<G> {
        self.game.wild(self.index)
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

    fn place_all(&self, moves: Moves<'a, G::Move>) -> Moves<'a, Placed<G::Move>> {
        let component = self.component;
        Box::new(moves.map(move |mv| Placed { component, mv }))
    }
}

/// The parts of a sum that still offer a move.
pub(crate) fn parts<G: Game>(sum: &[G]) -> impl Iterator<Item = Part<'_, G>> {
    let all = sum.iter().enumerate().flat_map(|(component, game)| {
        (0..game.part_count()).map(move |index| Part { game, component, index })
    });
    all.filter(|part| part.size() > 0)
}
