//! The computer's ways of choosing a move.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::Seed;
use crate::{
    games::{Component, Move, Position},
    theory::{
        Lookahead, Meter, Outcome, Placed, Rng, Rule, Solvable, after, guess, parts, random_move,
        slowest_move, solve,
    },
};

/// How many moves Clever looks ahead, counting those of both players.
const CLEVER_DEPTH: usize = 4;
/// How many random moves Clever tries before it gives up on finding a safe one.
const CLEVER_CANDIDATES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Opponent {
    #[default]
    Perfect,
    Clever,
    Random,
    Human,
    /// A person at another device, whose moves arrive from there.
    Friend,
}

impl Opponent {
    pub const COMPUTERS: [Self; 3] = [Self::Random, Self::Clever, Self::Perfect];

    pub fn is_computer(self) -> bool {
        Self::COMPUTERS.contains(&self)
    }
}

/// What is known about a chosen move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confidence {
    /// It is proved to win.
    Wins,
    /// Every move is proved to lose; this one prolongs the game.
    Stalls,
    /// The position is beyond the search budget.
    Guess,
    /// The player did not try to solve the position.
    Casual,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub mv: Move,
    pub confidence: Confidence,
}

/// Everything that the computer's move depends on, so that an undo or a reload gets the same reply.
#[derive(Clone, PartialEq)]
pub(crate) struct Decision {
    pub player: Opponent,
    pub position: Arc<Position>,
    pub rule: Rule,
    pub seed: Seed,
}

impl Decision {
    /// Chooses the move. Returns `None` if the player is a person, or the game is over.
    pub async fn answer(&self, meter: &Meter) -> Option<Choice> {
        let sum = self.position.components();
        let rng = || self.seed.rng(&self.position.to_string());
        let placed = match self.player {
            Opponent::Human | Opponent::Friend => None,
            Opponent::Perfect => return best_move(sum, self.rule, meter).await,
            Opponent::Clever => clever_move(sum, self.rule, rng(), meter).await,
            Opponent::Random => random_move(sum, &mut rng()),
        };
        Some(Choice { mv: Move(placed?), confidence: Confidence::Casual })
    }
}

async fn best_move(sum: &[Component], rule: Rule, meter: &Meter) -> Option<Choice> {
    let mut solution = solve(sum, rule, 1, meter).await;
    let (placed, confidence) = match solution.outcome {
        Some(Outcome::Win) => (solution.winning.pop(), Confidence::Wins),
        Some(Outcome::Loss) => (None, Confidence::Stalls),
        None => (guess(sum, rule), Confidence::Guess),
    };
    let placed = placed.or_else(|| slowest_move(sum))?;
    Some(Choice { mv: Move(placed), confidence })
}

/// Chooses a win within the lookahead, or else a random move that gives the opponent no such win.
async fn clever_move<G: Solvable>(
    sum: &[G],
    rule: Rule,
    mut rng: Rng,
    meter: &Meter,
) -> Option<Placed<G::Move>> {
    if let Some(placed) = Lookahead::forced_win(sum, rule, CLEVER_DEPTH, meter).await {
        return Some(placed);
    }
    for _ in 0..CLEVER_CANDIDATES {
        let placed = random_move(sum, &mut rng)?;
        let next = after(sum, &placed).ok()?;
        let loses = if parts(&next).next().is_none() {
            rule == Rule::Misere
        } else {
            Lookahead::forced_win(&next, rule, CLEVER_DEPTH - 1, meter).await.is_some()
        };
        if !loses {
            return Some(placed);
        }
    }
    slowest_move(sum)
}
