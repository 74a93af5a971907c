//! The computer's ways of choosing a move.

use super::{Seed, keyword::keywords};
use crate::{
    games::{Move, Position},
    theory::{Lookahead, Meter, Outcome, Rng, Rule, guess},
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

impl Opponent {
    /// A function of its arguments alone, so that an undo or a reload gets the same reply.
    pub async fn choose(
        self,
        position: &Position,
        rule: Rule,
        seed: &Seed,
        meter: &Meter,
    ) -> Option<Choice> {
        let rng = || seed.rng(&position.to_string());
        let mv = match self {
            Self::Human => None,
            Self::Perfect => return best_move(position, rule, meter).await,
            Self::Clever => clever_move(position, rule, rng(), meter).await,
            Self::Random => position.random_move(&mut rng()),
        };
        Some(Choice { mv: mv?, confidence: Confidence::Casual })
    }
}

/// The move of the perfect opponent, which is also the hint.
pub(crate) async fn best_move(position: &Position, rule: Rule, meter: &Meter) -> Option<Choice> {
    let mut solution = position.solve(rule, 1, meter).await;
    let (mv, confidence) = match solution.outcome {
        Some(Outcome::Win) => (solution.winning.pop(), Confidence::Wins),
        Some(Outcome::Loss) => (None, Confidence::Stalls),
        None => (guess(position.components(), rule).map(Move), Confidence::Guess),
    };
    Some(Choice { mv: mv.or_else(|| position.slowest_move())?, confidence })
}

/// A win that is in sight; otherwise a random move that does not put the other's win in sight.
async fn clever_move(position: &Position, rule: Rule, mut rng: Rng, meter: &Meter) -> Option<Move> {
    if let Some(mv) = Lookahead::forced_win(position.components(), rule, CLEVER_DEPTH, meter).await
    {
        return Some(Move(mv));
    }
    for _ in 0..CLEVER_CANDIDATES {
        let mv = position.random_move(&mut rng)?;
        let next = position.play(&mv).ok()?;
        let loses = if next.is_over() {
            rule == Rule::Misere
        } else {
            Lookahead::forced_win(next.components(), rule, CLEVER_DEPTH - 1, meter).await.is_some()
        };
        if !loses {
            return Some(mv);
        }
    }
    position.slowest_move()
}
