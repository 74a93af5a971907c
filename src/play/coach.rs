//! Choosing one piece of advice for a player who has lost to the computer.

use super::{
    Match, Opponent, Seat, Setup, Start,
    explain::{Puzzles, Review},
    path::{Chapter, Stage},
};

/// A mistake at most this many moves before the end is easy to see, so it is worth retrying.
const NEAR_THE_END: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// Go back to before this move, which lost the game.
    Retry(usize),
    /// The deal could not be won from this side, so play it from the other.
    SwapSides,
    Smaller(Box<Setup>),
    /// A weaker opponent, and a small deal too if this one was large.
    Easier(Box<Setup>),
    Learn(Stage),
    /// The short story that explains how to win at Nim.
    Secret,
}

/// What the coach knows about the player.
pub(crate) struct Learner<'a> {
    /// Games lost in a row, this one included.
    pub losses: usize,
    /// Whether no other game has been lost on this device.
    pub is_first_loss: bool,
    pub has_cleared: &'a dyn Fn(Stage) -> bool,
}

impl Advice {
    /// Replaying the same game helps less with each loss, so the advice varies during a losing
    /// streak.
    pub fn after_loss(game: &Match, review: &Review, learner: &Learner<'_>) -> Option<Self> {
        let slip = review.deciding_slip().map(|&(index, _)| index);
        if let Some(index) = slip.filter(|index| game.played() - 1 - index <= NEAR_THE_END) {
            return Some(Self::Retry(index));
        }
        let smaller = || smaller_deal(game).map(|setup| Self::Smaller(setup.into()));
        let easier = || {
            let opponent = easier_than(game.setup().opponent)?;
            let setup = smaller_deal(game).unwrap_or_else(|| game.setup().clone());
            Some(Self::Easier(Setup { opponent, ..setup }.into()))
        };
        let change = match learner.losses % 3 {
            2 => smaller(),
            0 => easier(),
            _ => None,
        };
        let lesson = || match stage_for(game, slip?, learner)? {
            Stage::FIRST if learner.is_first_loss && game.is_covered_by_secret() => {
                Some(Self::Secret)
            }
            stage => Some(Self::Learn(stage)),
        };
        let swap = review.was_always_won_by(Seat::Other).then_some(Self::SwapSides);
        swap.or(change).or_else(lesson).or(slip.map(Self::Retry)).or_else(smaller).or_else(easier)
    }
}

fn easier_than(opponent: Opponent) -> Option<Opponent> {
    match opponent {
        Opponent::Perfect => Some(Opponent::Clever),
        Opponent::Clever => Some(Opponent::Random),
        Opponent::Random | Opponent::Human | Opponent::Friend => None,
    }
}

/// A winnable deal of the same games, if one is at most half the size of this one.
fn smaller_deal(game: &Match) -> Option<Setup> {
    let setup = game.setup();
    let start = Start::Dealt(Puzzles::like(setup).small_deal());
    let small = Setup { start, rule: game.rule().into(), first: Seat::You, ..setup.clone() };
    let small = small.first_winnable(&setup.seed)?;
    (2 * small.position().size() <= game.start().size()).then_some(small)
}

/// The next stage of the chapter that teaches the missed move. A beginner starts with the first
/// chapter.
fn stage_for(game: &Match, slip: usize, learner: &Learner<'_>) -> Option<Stage> {
    let chapter = Chapter::teaching(&game.position_at(slip), game.rule())?;
    let has_begun = Stage::all().any(learner.has_cleared);
    let chapter = if has_begun { chapter } else { Stage::FIRST.chapter };
    chapter.stages().find(|&stage| !(learner.has_cleared)(stage))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::{Outcome, Resumable};

    /// The advice once the game of `link` is lost, by taking one stone at a time from there on.
    fn advice(link: &str, losses: usize, cleared: usize) -> Option<Advice> {
        let mut game = Match::from_link(link, 0).unwrap();
        while !game.position().is_over() {
            let mv = game.computer_move().or_else(|| game.position().moves().last());
            game.play(mv.unwrap()).unwrap();
        }
        assert_eq!(game.winner(), Some(Seat::Other), "{link}");
        let review = Resumable::new(async |meter| Review::of(&game, meter).await).finish();
        let has_cleared = |stage: Stage| stage.number() <= cleared;
        Advice::after_loss(
            &game,
            &review,
            &Learner { losses, is_first_loss: losses == 1, has_cleared: &has_cleared },
        )
    }

    fn chapter(advice: Option<Advice>) -> Chapter {
        let Some(Advice::Learn(stage)) = advice else { panic!("{advice:?}") };
        stage.chapter
    }

    #[test]
    fn a_slip_near_the_end_is_tried_again_and_a_lost_deal_is_swapped() {
        assert_eq!(advice("nim:1,2&moves=2-2", 3, 0), Some(Advice::Retry(0)));
        assert_eq!(advice("nim:9,9", 1, 0), Some(Advice::SwapSides));
        assert_eq!(advice("nim:2,2", 3, 0), Some(Advice::SwapSides));
        assert_eq!(advice("nim:9,5&first=computer", 1, 0), Some(Advice::SwapSides));
    }

    #[test]
    fn an_early_slip_leads_to_the_chapter_that_teaches_it_until_that_is_cleared() {
        assert_eq!(advice("nim:11,10,7", 1, 0), Some(Advice::Secret));
        assert_eq!(advice("nim:11,10,7&rule=misere", 1, 0), Some(Advice::Learn(Stage::FIRST)));
        assert_eq!(advice("batnum:1-3:22", 1, 0), Some(Advice::Learn(Stage::FIRST)));
        assert_eq!(chapter(advice("nim:11,10,7", 1, 1)), Chapter::Groups);
        assert_eq!(chapter(advice("nim:9,0,4", 1, 1)), Chapter::Mirror);
        assert_eq!(chapter(advice("nim:1,1,1,1,1,5&rule=misere", 1, 1)), Chapter::Misere);
        assert_eq!(chapter(advice("batnum:1-3:22", 1, 1)), Chapter::Backwards);
        assert_eq!(chapter(advice("nim:9+batnum:1-3:22", 1, 1)), Chapter::Sums);
        assert_eq!(advice("nim:11,10,7", 1, usize::MAX), Some(Advice::Retry(0)));
    }

    #[test]
    fn a_run_of_losses_brings_a_small_deal_that_can_be_won_and_then_an_easier_opponent() {
        let link = "nim:21,30,17,9&rule=misere";
        let Some(Advice::Smaller(setup)) = advice(link, 2, 0) else { panic!() };
        let game = Match::new(*setup);
        assert!(game.position().size() <= 21);
        assert_eq!(game.position().verdict(game.rule()).outcome, Some(Outcome::Win));
        let easier = Setup { opponent: Opponent::Clever, ..game.setup().clone() };
        assert_eq!(advice(link, 3, 0), Some(Advice::Easier(easier.into())));
        assert_eq!(advice("nim:3,4,5", 2, 0), Some(Advice::Learn(Stage::FIRST)));
    }
}
