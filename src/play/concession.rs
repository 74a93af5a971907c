//! When the computer offers to give up, and how the game then ends.

use super::{Confidence, Match, Opponent, Seat};
use crate::{
    games::Move,
    theory::{Meter, Outcome},
};

/// This many winning moves in a row show that the player knows how to win.
const PROOF: usize = 3;
/// With fewer moves left, counting both sides, the player can enjoy finishing the game.
const FEWEST_LEFT: usize = 10;
/// The ending is added to the game's link and to storage, so its length has a limit.
const MOST_LEFT: usize = 1_000;

impl Match {
    /// The moves that finish the game with the player's win, if the computer should offer to give up.
    pub(crate) async fn conceded_ending(&self, meter: &Meter) -> Option<Vec<Move>> {
        let is_players_turn = self.setup().is_against_computer() && self.turn() == Some(Seat::You);
        if !is_players_turn || self.played() < self.moves().len() {
            return None;
        }
        for turn in 1..=PROOF {
            let index = self.played().checked_sub(2 * turn)?;
            let left = self.position_at(index + 1).solve(self.rule(), 1, meter).await;
            if self.seat_at(index) != Seat::You || left.outcome != Some(Outcome::Loss) {
                return None;
            }
        }
        let (mut game, mut ending) = (self.clone(), Vec::new());
        while let Some(seat) = game.turn() {
            let player = if seat == Seat::You { Opponent::Perfect } else { self.setup().opponent };
            let choice = game.decision(player, game.played()).answer(meter).await?;
            let is_unproved = seat == Seat::You && choice.confidence != Confidence::Wins;
            if is_unproved || ending.len() == MOST_LEFT {
                return None;
            }
            game.play(choice.mv.clone()).ok()?;
            ending.push(choice.mv);
            meter.spend(50).await;
        }
        (ending.len() >= FEWEST_LEFT).then_some(ending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::Resumable;

    fn ending(link: &str) -> Option<Match> {
        let mut game = Match::from_link(link, 0).unwrap();
        let moves = Resumable::new(async |meter| game.conceded_ending(meter).await).finish()?;
        moves.into_iter().for_each(|mv| game.play(mv).unwrap());
        Some(game)
    }

    #[test]
    fn three_winning_moves_with_many_left_end_in_the_players_win() {
        for keys in ["", "&rule=misere", "&opponent=random&seed=3"] {
            let game = ending(&format!("nim:900,901&moves=2-1,1-1,2-1,1-1,2-1,1-1{keys}"));
            let is_too_long = !keys.contains("random");
            assert_eq!(game.map(|game| game.winner()), (!is_too_long).then_some(Some(Seat::You)));
        }
        for rule in ["normal", "misere"] {
            let game = ending(&format!("nim:20,21&rule={rule}&moves=2-1,1-1,2-1,1-1,2-1,1-1"));
            assert_eq!(game.unwrap().winner(), Some(Seat::You));
        }
    }

    #[test]
    fn there_is_no_offer_too_early_after_a_slip_near_the_end_or_to_a_second_person() {
        for link in [
            "nim:20,21&moves=2-1,1-1,2-1,1-1",
            "nim:20,22&moves=2-1,1-1,2-2,1-1,2-1,1-1",
            "nim:5,6&moves=2-1,1-1,2-1,1-1,2-1,1-1",
            "nim:20,21&moves=2-1,1-1,2-1,1-1,2-1",
            "nim:20,21&moves=2-1,1-1,2-1,1-1,2-1,1-1&opponent=human",
        ] {
            assert_eq!(ending(link), None, "{link}");
        }
    }
}
