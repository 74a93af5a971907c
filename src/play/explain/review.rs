//! The review of a match: who was winning after each move, and which moves were mistakes.

use crate::{
    games::Move,
    play::{Match, Seat},
    theory::{Meter, Outcome},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// The player who wins with best play, at the start and after each move. It is `None` where the
    /// search ran out of budget.
    pub winners: Vec<Option<Seat>>,
    /// The mistakes: the index of each move that turned a won position into a lost one, with a
    /// winning move that could have been played instead.
    pub slips: Vec<(usize, Move)>,
}

impl Review {
    pub async fn of(game: &Match, meter: &Meter) -> Self {
        let mut review = Self { winners: Vec::new(), slips: Vec::new() };
        let mut better = None;
        let earlier = game.plies_from(0).take(game.played()).map(|ply| ply.before);
        for (moves, position) in earlier.chain([game.current().clone()]).enumerate() {
            let mut solution = position.solve(game.rule(), 1, meter).await;
            meter.report((moves * 100 / (game.played() + 1)) as u8);
            meter.spend(50).await;
            let to_move = game.seat_at(moves);
            review.winners.push(solution.outcome.map(|outcome| match outcome {
                Outcome::Win => to_move,
                Outcome::Loss => to_move.other(),
            }));
            // The previous player had a winning move, yet left a position that is won as well.
            if let (Some(better), Some(Outcome::Win)) = (better, solution.outcome) {
                review.slips.push((moves - 1, better));
            }
            better = solution.winning.pop();
        }
        review
    }

    /// The mistake that decided the game: the last one, provided that the other player is known
    /// to have been winning ever since. A position with an unknown outcome could hide a later mistake.
    pub fn deciding_slip(&self) -> Option<&(usize, Move)> {
        let slip = self.slips.last()?;
        let since = &self.winners[slip.0 + 1..];
        let winner = (*since.first()?)?;
        since.iter().all(|&holder| holder == Some(winner)).then_some(slip)
    }

    /// Whether `seat` is known to have been winning from start to finish.
    pub fn was_always_won_by(&self, seat: Seat) -> bool {
        self.winners.iter().all(|&holder| holder == Some(seat))
    }
}
