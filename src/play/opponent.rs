//! The computer's ways of choosing a move.

use std::{slice, sync::Arc};

use super::{Seed, keyword::keywords};
use crate::{
    games::{Component, ComponentMove, Move, Position},
    theory::{
        Game, Lookahead, Meter, Outcome, Placed, Rng, Rule, after, guess, parts, random_move,
        slowest_move, solve,
    },
};

/// How many moves Clever sees, counting both players'.
const CLEVER_DEPTH: usize = 4;
/// How many moves Clever considers before it settles for one that it knows to lose.
const CLEVER_CANDIDATES: usize = 16;

keywords! {
    Opponent {
        Perfect = "perfect",
        Clever = "clever",
        Random = "random",
        Human = "human",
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

/// All that a choice depends on, so that an undo or a reload gets the same reply.
#[derive(Clone, PartialEq)]
pub(crate) struct Decision {
    pub player: Opponent,
    pub position: Arc<Position>,
    pub rule: Rule,
    pub seed: Seed,
}

impl Decision {
    /// `None` if the player is a person, or the game is over.
    pub async fn answer(&self, meter: &Meter) -> Option<Choice> {
        let (placed, confidence) = self.choose(self.position.components(), meter).await?;
        Some(Choice { mv: Move(placed), confidence })
    }

    /// The same answer for a game of Nim alone, from code that links no other game's solver.
    pub async fn answer_in_nim(&self, meter: &Meter) -> Option<Choice> {
        let [Component::Nim(nim)] = self.position.components() else { return None };
        let (placed, confidence) = self.choose(slice::from_ref(nim), meter).await?;
        Some(Choice { mv: Move::new(0, ComponentMove::Nim(placed.mv)), confidence })
    }

    async fn choose<G: Game>(
        &self,
        sum: &[G],
        meter: &Meter,
    ) -> Option<(Placed<G::Move>, Confidence)> {
        let rng = || self.seed.rng(&self.position.to_string());
        let placed = match self.player {
            Opponent::Human => None,
            Opponent::Perfect => return best_move(sum, self.rule, meter).await,
            Opponent::Clever => clever_move(sum, self.rule, rng(), meter).await,
            Opponent::Random => random_move(sum, &mut rng()),
        };
        Some((placed?, Confidence::Casual))
    }
}

async fn best_move<G: Game>(
    sum: &[G],
    rule: Rule,
    meter: &Meter,
) -> Option<(Placed<G::Move>, Confidence)> {
    let mut solution = solve(sum, rule, 1, meter).await;
    let (placed, confidence) = match solution.outcome {
        Some(Outcome::Win) => (solution.winning.pop(), Confidence::Wins),
        Some(Outcome::Loss) => (None, Confidence::Stalls),
        None => (guess(sum, rule), Confidence::Guess),
    };
    Some((placed.or_else(|| slowest_move(sum))?, confidence))
}

/// A win that is in sight; otherwise a random move that does not put the other's win in sight.
async fn clever_move<G: Game>(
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Match, play::Keyword, theory::Task};

    #[test]
    fn the_answer_in_nim_is_the_same_answer() {
        for seed in 0..40 {
            let mut game =
                Match::from_link("piles=2-5&stones=1-9&you=random&opponent=random", seed).unwrap();
            while let Some(mv) = game.computer_move() {
                for &player in Opponent::ALL {
                    let decision = game.decision(player, game.played());
                    let both = Task::new(async |meter| {
                        [decision.answer(meter).await, decision.answer_in_nim(meter).await]
                    })
                    .finish();
                    assert_eq!(both[0], both[1], "{}", game.link());
                }
                game.play(mv).unwrap();
            }
        }
    }
}
