//! A match: a setup, and the moves made since.

use std::sync::Arc;

use super::{Decision, Opponent, Setup, keyword::keywords};
use crate::{
    games::{Move, Position},
    theory::{IllegalMove, Rule, Task},
};

keywords! {
    /// A side of the table. Between two people, or two computers, they are players 1 and 2.
    Seat {
        You = "you",
        Other = "computer",
    }
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Other,
            Self::Other => Self::You,
        }
    }
}

/// A game being played: its rule, its players, and a history with undo and redo.
///
/// A match is read from a link with [`Match::from_link`], and written as one by [`Match::link`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Arc<Setup>,
    rule: Rule,
    /// The start, and the position after each move. Shared, so that a match is cheap to clone.
    positions: Vec<Arc<Position>>,
    moves: Vec<Arc<Move>>,
    /// How many moves stand. The rest have been undone, and can be redone.
    played: usize,
}

/// One move of a match, in its context.
#[derive(Clone, Copy)]
pub(crate) struct Ply<'a> {
    pub seat: Seat,
    pub before: &'a Arc<Position>,
    pub mv: &'a Move,
}

impl Match {
    /// The current position.
    pub fn position(&self) -> &Position {
        self.current()
    }

    /// Whether the last move wins or loses.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// Says why the move is not legal, and leaves the match as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        // Repeating an undone move keeps the moves after it for redo.
        if self.moves.get(self.played).is_none_or(|undone| **undone != mv) {
            let next = self.position().play(&mv)?;
            self.forget_undone();
            self.positions.push(next.into());
            self.moves.push(mv.into());
        }
        self.played += 1;
        Ok(())
    }

    /// Takes back one move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.played.checked_sub(1).is_some_and(|earlier| self.go_to(earlier))
    }

    /// Makes the last undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.played + 1)
    }

    /// The move that the computer would make now, or `None` if it is not its turn.
    pub fn computer_move(&self) -> Option<Move> {
        let decision = self.decision(self.player()?, self.played);
        Task::new(async |meter| decision.answer(meter).await).finish().map(|choice| choice.mv)
    }

    pub(crate) fn new(setup: Setup) -> Self {
        let (rule, start) = (setup.resolved_rule(), setup.position());
        Self {
            setup: setup.into(),
            rule,
            positions: vec![start.into()],
            moves: Vec::new(),
            played: 0,
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Changes who sits where, and leaves the board and its history as they are.
    pub(crate) fn reseat(&mut self, first: Seat, you: Opponent, opponent: Opponent) {
        self.setup = Setup { first, you, opponent, ..self.setup().clone() }.into();
    }

    /// What `player` would be asked after `moves` moves.
    pub(crate) fn decision(&self, player: Opponent, moves: usize) -> Decision {
        let position = self.positions[moves].clone();
        Decision { player, position, rule: self.rule, seed: self.setup.seed.clone() }
    }

    /// How many moves led to the current position.
    pub(crate) fn played(&self) -> usize {
        self.played
    }

    /// The current position, to be shared.
    pub(crate) fn current(&self) -> &Arc<Position> {
        &self.positions[self.played]
    }

    /// The position after `moves` moves, which may include undone ones.
    pub(crate) fn position_at(&self, moves: usize) -> &Arc<Position> {
        &self.positions[moves]
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> &[Arc<Move>] {
        &self.moves
    }

    pub(crate) fn ply(&self, index: usize) -> Ply<'_> {
        Ply { seat: self.seat_at(index), before: &self.positions[index], mv: &self.moves[index] }
    }

    pub(crate) fn last_ply(&self) -> Option<Ply<'_>> {
        Some(self.ply(self.played.checked_sub(1)?))
    }

    pub(crate) fn go_to(&mut self, moves: usize) -> bool {
        let exists = moves <= self.moves.len();
        if exists {
            self.played = moves;
        }
        exists
    }

    pub(crate) fn forget_undone(&mut self) {
        self.moves.truncate(self.played);
        self.positions.truncate(self.played + 1);
    }

    /// Whose turn it is after `moves` moves.
    pub(crate) fn seat_at(&self, moves: usize) -> Seat {
        if moves.is_multiple_of(2) { self.setup.first } else { self.setup.first.other() }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat_at(self.played)
    }

    /// Who is to move, or `None` once the game is over.
    pub(crate) fn player(&self) -> Option<Opponent> {
        (!self.position().is_over()).then(|| self.setup.player(self.seat()))
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.played > 0 && !self.position().is_over()
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.position().is_over().then(|| match self.rule {
            Rule::Normal => self.seat().other(),
            Rule::Misere => self.seat(),
        })
    }
}
