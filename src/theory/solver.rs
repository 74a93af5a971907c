//! The solver, for a game that gives only its moves.

use std::{
    cell::RefCell,
    convert::Infallible,
    fmt,
    hash::{Hash, Hasher},
};

use super::{
    Game, Memo, Moves, Nimber, Outcome, Placed, Resumable, Rule, Shortcuts, Solution, Solvable,
    solve,
};

/// Solves the positions of a [`Game`] and sums of them. It remembers the values that it has found.
///
/// A sum is a slice of positions, in any one of which a player may move. To put different games
/// side by side, make an `enum` of them a [`Game`].
///
/// ```
/// use nimsum::{Game, Nimber, Outcome, Rule, Solver};
///
/// /// Take one stone or two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Pile(u32);
///
/// impl Game for Pile {
///     type Move = u32;
///
///     fn options(&self) -> impl Iterator<Item = (u32, Self)> {
///         (1..=self.0.min(2)).map(|take| (take, Pile(self.0 - take)))
///     }
/// }
///
/// let solver = Solver::new();
/// assert_eq!(solver.value(&Pile(100_000)), Nimber(1));
/// assert_eq!(solver.outcome(&[Pile(4)], Rule::Misere), Some(Outcome::Loss));
/// assert_eq!(solver.winning_moves(&[Pile(3), Pile(5)], Rule::Normal), Some(vec![(0, 1), (1, 2)]));
/// ```
pub struct Solver<G>(RefCell<Memo<G>>);

impl<G: Game> Solver<G> {
    /// A solver that knows no value yet.
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    /// The Grundy value of `game`. That of a sum is the sum of its games' values.
    pub fn value(&self, game: &G) -> Nimber {
        self.0.borrow_mut().value(game)
    }

    /// The result for the player to move in `sum`. `None` if a misère search ran out of budget.
    pub fn outcome(&self, sum: &[G], rule: Rule) -> Option<Outcome> {
        self.solve(sum, rule, 1).outcome
    }

    /// Every winning move in `sum`, each after the index of the game that it is made in.
    /// `None` if a misère search ran out of budget.
    pub fn winning_moves(&self, sum: &[G], rule: Rule) -> Option<Vec<(usize, G::Move)>> {
        let mut solution = self.solve(sum, rule, usize::MAX - 1);
        solution.winning.sort_by_key(|placed| placed.component);
        let moves = solution.winning.into_iter().map(|placed| (placed.component, placed.mv.0));
        solution.complete.then(|| moves.collect())
    }

    fn solve(&self, sum: &[G], rule: Rule, limit: usize) -> Solution<Placed<(G::Move, G)>> {
        let searched = |game: &G| Searched { game: game.clone(), solver: self };
        let sum: Vec<_> = sum.iter().map(searched).collect();
        Resumable::new(async |meter| solve(&sum, rule, limit, meter).await).finish()
    }
}

impl<G: Game> Default for Solver<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// A [`Game`] as one wild part, whose value is found by search.
#[derive(Clone)]
struct Searched<'a, G> {
    game: G,
    solver: &'a Solver<G>,
}

impl<G: Game> PartialEq for Searched<'_, G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl<G: Game> Eq for Searched<'_, G> {}

impl<G: Game> Hash for Searched<'_, G> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game.hash(state);
    }
}

impl<G> Shortcuts for Searched<'_, G> {}

impl<G: Game> Solvable for Searched<'_, G> {
    /// With what it leaves, since two moves may have one name.
    type Move = (G::Move, G);
    type Error = Infallible;

    fn play(&self, (_, left): &Self::Move) -> Result<Self, Infallible> {
        Ok(Self { game: left.clone(), solver: self.solver })
    }

    fn moves(&self, _: usize) -> Moves<'_, Self::Move> {
        Moves::new(self.game.options())
    }

    fn value(&self, _: usize) -> Nimber {
        self.solver.value(&self.game)
    }

    fn size(&self, _: usize) -> u32 {
        self.game.options().next().is_some().into()
    }

    fn wild(&self, part: usize) -> Option<Self> {
        (self.size(part) > 0).then(|| self.clone())
    }
}
