//! A match: a setup, and the moves made since.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::{Decision, Opponent, Setup, Start, history::History, sender::Sender};
use crate::{
    games::{IllegalMove, Move, Position},
    theory::{Resumable, Rule},
};

/// A side of the table. Between two people, or two computers, they are players 1 and 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Seat {
    /// The side of whoever opens the link.
    #[default]
    You,
    /// The opponent's side.
    #[strum(serialize = "computer")]
    Other,
}

impl Seat {
    /// The side across the table.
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
    history: History,
    /// The numbers of moves after which the sides were swapped, in order.
    swaps: Vec<usize>,
    pub(crate) sender: Sender,
}

impl Match {
    #[cfg(feature = "web")]
    pub(crate) fn without_help(mut self) -> Self {
        Arc::make_mut(&mut self.setup).forbids_help = true;
        self
    }

    /// A match from `position` in which you move first, against the perfect computer.
    pub fn from_position(position: Position, rule: Rule) -> Self {
        Self::new(Setup { start: Start::Given(position), rule: rule.into(), ..Setup::default() })
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        (!self.position().is_over()).then(|| self.seat())
    }

    /// Who has won, or `None` while the game goes on.
    pub fn winner(&self) -> Option<Seat> {
        self.position().is_over().then(|| match self.rule {
            Rule::Normal => self.seat().other(),
            Rule::Misere => self.seat(),
        })
    }

    /// The moves that led to the current position, each with the seat that made it.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (Seat, &Move)> {
        let made = self.moves()[..self.played()].iter().enumerate();
        made.map(|(index, mv)| (self.seat_at(index), mv))
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        self.history.current()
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
        if self.moves().get(self.played()) == Some(&mv) {
            self.redo();
            return Ok(());
        }
        self.history.push(mv)?;
        let played = self.played();
        self.swaps.retain(|&swap| swap < played);
        Ok(())
    }

    /// Takes back one move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.played().checked_sub(1).is_some_and(|earlier| self.go_to(earlier))
    }

    /// Makes the last undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.played() + 1)
    }

    /// The move that the computer would make now, or `None` if it is not its turn.
    pub fn computer_move(&self) -> Option<Move> {
        self.move_by(self.player()?)
    }

    /// The move that `player` would make now, whoever's turn it is.
    pub(crate) fn move_by(&self, player: Opponent) -> Option<Move> {
        let decision = self.decision(player, self.played());
        Resumable::new(async |meter| decision.answer(meter).await).finish().map(|choice| choice.mv)
    }

    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            rule: setup.resolved_rule(),
            history: History::new(setup.position()),
            swaps: Vec::new(),
            sender: Sender::default(),
            setup: setup.into(),
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The input from which `player` chooses a move after `moves` moves.
    pub(crate) fn decision(&self, player: Opponent, moves: usize) -> Decision {
        let position = self.position_at(moves);
        Decision { player, position, rule: self.rule, seed: self.setup.seed.clone() }
    }

    /// How many moves led to the current position.
    pub(crate) fn played(&self) -> usize {
        self.history.played()
    }

    /// The position after `moves` moves, which may include undone ones.
    pub(crate) fn position_at(&self, moves: usize) -> Arc<Position> {
        self.history.position_at(moves)
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// Whether its last move, even if that is undone, ends the game.
    pub(crate) fn reaches_the_end(&self) -> bool {
        self.position_at(self.moves().len()).is_over()
    }

    pub(crate) fn go_to(&mut self, moves: usize) -> bool {
        self.history.go_to(moves)
    }

    pub(super) fn swaps(&self) -> &[usize] {
        &self.swaps
    }

    /// Swaps the sides after `moves` moves, or removes that swap if it is already there.
    pub(super) fn toggle_swap(&mut self, moves: usize) {
        match self.swaps.binary_search(&moves) {
            Ok(index) => drop(self.swaps.remove(index)),
            Err(index) => self.swaps.insert(index, moves),
        }
    }

    /// Whose turn it is after `moves` moves.
    pub(crate) fn seat_at(&self, moves: usize) -> Seat {
        let swaps = self.swaps.partition_point(|&swap| swap <= moves);
        if (moves + swaps).is_multiple_of(2) { self.setup.first } else { self.setup.first.other() }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat_at(self.played())
    }

    /// Who sits in the seat whose turn it is.
    pub(crate) fn player(&self) -> Option<Opponent> {
        self.turn().map(|seat| self.setup.player(seat))
    }
}

/// One move of a match, with who made it and the position before it.
#[cfg(feature = "web")]
pub(crate) struct Ply<'a> {
    pub index: usize,
    pub seat: Seat,
    pub before: Arc<Position>,
    pub mv: &'a Move,
}

#[cfg(feature = "web")]
impl Match {
    pub(crate) fn start(&self) -> &Arc<Position> {
        self.history.start()
    }

    /// The current position as an `Arc`, which is cheap to clone.
    pub(crate) fn current(&self) -> &Arc<Position> {
        self.history.current()
    }

    pub(crate) fn ply(&self, index: usize) -> Ply<'_> {
        self.ply_from(index, self.position_at(index))
    }

    pub(crate) fn last_ply(&self) -> Option<Ply<'_>> {
        Some(self.ply(self.played().checked_sub(1)?))
    }

    /// The moves from `first` on, undone ones included. It replays each only once.
    pub(crate) fn plies_from(&self, first: usize) -> impl Iterator<Item = Ply<'_>> {
        let mut position = self.position_at(first);
        (first..self.moves().len()).map(move |index| {
            let after = self.history.after(&position, index);
            self.ply_from(index, std::mem::replace(&mut position, after))
        })
    }

    fn ply_from(&self, index: usize, before: Arc<Position>) -> Ply<'_> {
        Ply { index, seat: self.seat_at(index), before, mv: &self.moves()[index] }
    }

    pub(crate) fn forget_undone(&mut self) {
        let played = self.played();
        self.history.forget_undone();
        self.swaps.retain(|&swap| swap <= played);
    }

    /// Changes who sits in the seats, and leaves the board and its history as they are.
    pub(crate) fn set_players(&mut self, you: Opponent, opponent: Opponent) {
        self.setup = Setup { you, opponent, ..self.setup().clone() }.into();
    }

    /// Gives the turn to the other side. Like a new move, this discards the undone moves.
    pub(crate) fn swap_sides(&mut self) {
        self.forget_undone();
        match self.played() {
            0 => self.exchange_seats(),
            played => self.toggle_swap(played),
        }
    }

    /// Swaps the seats for the whole game, so that each side has made the other's moves.
    pub(super) fn exchange_seats(&mut self) {
        self.setup = self.setup.with_other_first().into();
    }

    /// A new game with the same setup and the same result to beat.
    pub(crate) fn restarted(&self) -> Self {
        let sender = Sender { match_id: None, ..self.sender.clone() };
        Self { sender, ..Self::new(self.setup().clone()) }
    }

    /// Whether this is the same game as `other`, however many moves of each are undone.
    pub(crate) fn has_same_moves(&self, other: &Self) -> bool {
        (&self.setup, &self.sender, self.moves(), &self.swaps)
            == (&other.setup, &other.sender, other.moves(), &other.swaps)
    }

    /// Whether this is the game of `earlier` with more moves. Undone moves count as made.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        (&self.setup, &self.sender) == (&earlier.setup, &earlier.sender)
            && !earlier.moves().is_empty()
            && self.moves().len() > earlier.moves().len()
            && self.moves().starts_with(earlier.moves())
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.played() > 0 && !self.position().is_over()
    }
}
