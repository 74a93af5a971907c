//! Everything that is decided before the first move.

use strum::{VariantArray, VariantNames};

use super::{Classic, Opponent, Seat, Seed};
use crate::{
    games::{Deal, Position},
    theory::Rule,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Dealt(Deal),
    Given(Position),
    Classic(Classic),
}

impl Default for Start {
    fn default() -> Self {
        Self::Dealt(Deal::default())
    }
}

impl Start {
    /// The rule of a link that names none.
    pub fn default_rule(&self) -> RuleChoice {
        match self {
            Self::Dealt(_) => RuleChoice::Random,
            Self::Given(_) => RuleChoice::Normal,
            Self::Classic(classic) => classic.setup(Seed::default()).rule,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RuleChoice {
    /// The seed decides.
    #[default]
    Random,
    Normal,
    Misere,
}

impl From<Rule> for RuleChoice {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Normal => Self::Normal,
            Rule::Misere => Self::Misere,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub start: Start,
    pub rule: RuleChoice,
    pub seed: Seed,
    pub first: Seat,
    /// Who sits in [`Seat::You`]: a person, unless the computer plays itself.
    pub you: Opponent,
    pub opponent: Opponent,
    /// Whether whoever shared the game has turned off its hints, its analysis and its review.
    pub forbids_help: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            start: Start::default(),
            rule: RuleChoice::Random,
            seed: Seed::default(),
            first: Seat::You,
            you: Opponent::Human,
            opponent: Opponent::Perfect,
            forbids_help: false,
        }
    }
}

impl Setup {
    pub fn position(&self) -> Position {
        match &self.start {
            Start::Dealt(deal) => deal.position(self.seed.rng("deal")),
            Start::Given(position) => position.clone(),
            Start::Classic(classic) => classic.setup(self.seed.clone()).position(),
        }
    }

    /// Whether the deal has no move, such as Ferguson's game with one sweet in each box.
    pub fn is_unplayable(&self) -> bool {
        matches!(self.start, Start::Dealt(_)) && self.position().is_over()
    }

    pub fn resolved_rule(&self) -> Rule {
        match self.rule {
            RuleChoice::Random if self.seed.rng("rule").coin() => Rule::Misere,
            RuleChoice::Random | RuleChoice::Normal => Rule::Normal,
            RuleChoice::Misere => Rule::Misere,
        }
    }

    pub fn player(&self, seat: Seat) -> Opponent {
        match seat {
            Seat::You => self.you,
            Seat::Other => self.opponent,
        }
    }
}

#[cfg(feature = "web")]
impl Setup {
    pub fn classic(&self) -> Option<Classic> {
        if let Start::Classic(classic) = self.start { Some(classic) } else { None }
    }

    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn with_other_first(&self) -> Self {
        Self { first: self.first.other(), ..self.clone() }
    }

    /// The setup's deal. For a given position, it is a deal of positions like that one.
    pub fn deal(&self) -> Deal {
        match &self.start {
            Start::Dealt(deal) => deal.clone(),
            Start::Given(position) => Deal::like(position),
            Start::Classic(classic) => classic.setup(self.seed.clone()).deal(),
        }
    }
}

impl Setup {
    /// Whether one person faces the computer.
    pub fn is_against_computer(&self) -> bool {
        self.is_solo() && self.opponent.is_computer()
    }

    /// Whether just one person plays at this device, who can then be called "you".
    pub fn is_solo(&self) -> bool {
        self.you == Opponent::Human && self.opponent != Opponent::Human
    }
}
