//! The versions of Nim that people know by name.

use strum::{VariantArray, VariantNames};

use super::{Seed, Setup, link::Fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Classic {
    #[strum(serialize = "3-4-5")]
    ThreeFourFive,
    Marienbad,
    #[strum(serialize = "21")]
    TwentyOne,
    Pearls,
    Marbles,
    BigDeal,
}

impl Classic {
    /// The ordinary game that the name stands for.
    pub fn setup(self, seed: Seed) -> Setup {
        let link = match self {
            Self::ThreeFourFive => "game=nim:3,4,5",
            Self::Marienbad => "game=nim:1,3,5,7&rule=misere",
            Self::TwentyOne => "game=batnum:1-3:21&rule=misere",
            Self::Pearls => "game=nim:3,4,5,6&rule=misere",
            // Half of one marble cannot be taken, so under normal play whoever is left with it loses.
            Self::Marbles => "game=batnum&takes=half&piles=1&stones=10-31&rule=normal",
            Self::BigDeal => "game=nim",
        };
        let setup = Fields::read(link).and_then(|fields| fields.setup(seed));
        setup.unwrap_or_else(|_| unreachable!("every classic is tested"))
    }
}

#[cfg(feature = "web")]
impl super::Match {
    /// Whether this is a classic against the computer, in which the player may still give the start away.
    pub(crate) fn lets_player_choose_start(&self) -> bool {
        self.setup().classic().is_some_and(|classic| classic != Classic::BigDeal)
            && self.setup().is_against_computer()
            && self.played() == 0
            && self.challenge().is_none()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Match, Outcome, Position, Rule};

    fn open(link: &str) -> (String, Rule) {
        let game = Match::from_link(link, 7).unwrap();
        assert_eq!(Match::from_link(&game.link(), 8).unwrap(), game);
        (game.position().to_string(), game.rule())
    }

    #[test]
    fn each_classic_has_its_known_position_and_rule() {
        assert_eq!(open("classic=3-4-5"), ("nim:3,4,5".into(), Rule::Normal));
        assert_eq!(open("classic=Marienbad"), ("nim:1,3,5,7".into(), Rule::Misere));
        assert_eq!(open("classic=21"), ("batnum:1-3:21".into(), Rule::Misere));
        assert_eq!(open("classic=pearls"), ("nim:3,4,5,6".into(), Rule::Misere));
        assert_eq!(open("classic=pearls&rule=normal").1, Rule::Normal);
        for seed in 0..20 {
            assert_eq!(
                open(&format!("classic=big-deal&seed={seed}")),
                open(&format!("seed={seed}"))
            );
        }
    }

    #[test]
    fn the_traps_in_marbles_are_one_less_than_a_power_of_two() {
        let (position, rule) = open("classic=marbles");
        assert!(position.starts_with("batnum:half:"), "{position}");
        let is_trap = |pile: &u32| {
            let position: Position = format!("batnum:half:{pile}").parse().unwrap();
            position.verdict(rule).outcome == Some(Outcome::Loss)
        };
        assert_eq!((1..=31).filter(is_trap).collect::<Vec<_>>(), [1, 3, 7, 15, 31]);
    }
}
