//! The games that someone gets who has chosen nothing: 3, 5, 7, and then small deals.

use super::{Match, RuleChoice, Seat, Seed, Setup, Start};
use crate::{
    games::{Deal, Kind, Position, Sizes},
    theory::Outcome,
};

/// How many seeds are tried. Even when the computer starts, about one deal in ten can be won.
const ATTEMPTS: u32 = 200;

impl Deal {
    /// Nim with at most 24 stones.
    pub(crate) fn small() -> Self {
        let Sizes { piles, stones } = Sizes::new((3, 4), (1, 6));
        Self { piles: Some(piles), stones: Some(stones), ..Self::of(&[Kind::Nim]) }
    }
}

impl Setup {
    pub fn first_game(seed: Seed) -> Self {
        let position: Position =
            "nim:3,5,7".parse().unwrap_or_else(|_| unreachable!("it is tested"));
        Self { start: Start::Given(position), rule: RuleChoice::Normal, seed, ..Self::default() }
    }

    /// For the small deal, picks a seed with which the player can beat the computer. Other setups stay as they are.
    pub fn made_winnable(self) -> Self {
        if self.start != Start::Dealt(Deal::small()) || !self.is_against_computer() {
            return self;
        }
        let seeds = (1..ATTEMPTS).map(|number| self.with_seed(self.seed.numbered(number)));
        let found = [self.clone()].into_iter().chain(seeds).find(Self::is_worth_playing);
        found.unwrap_or(self)
    }

    /// Whether the player wins with best play, in a game that is not over at once.
    fn is_worth_playing(&self) -> bool {
        let game = Match::new(self.clone());
        let wanted = Outcome::loss_if(self.first == Seat::Other);
        game.position().size() >= 9 && game.position().verdict(game.rule()).outcome == Some(wanted)
    }
}
