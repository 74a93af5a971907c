//! Everything that is decided before the first move.

use std::slice;

use super::{Opponent, Seat, Seed, keyword::keywords};
use crate::{
    games::{Component, Deal, Position},
    theory::{Rule, guess},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Dealt(Deal),
    Given(Position),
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
        }
    }
}

keywords! {
    RuleChoice {
        /// The seed decides.
        Random = "random",
        Normal = "normal",
        Misere = "misere",
    }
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
        }
    }
}

impl Setup {
    /// The challenge of the day written `2026-12-25`: the first of its deals that the player can win.
    pub fn daily(date: &Seed) -> Self {
        let mut setup = Self::default();
        for attempt in 1.. {
            setup.seed = date.numbered(attempt);
            // For Nim the guess is exact, and asking for it links no other game's solver.
            if let [Component::Nim(nim)] = setup.position().components()
                && guess(slice::from_ref(nim), setup.resolved_rule()).is_some()
            {
                break;
            }
        }
        setup
    }

    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn position(&self) -> Position {
        match &self.start {
            Start::Dealt(deal) => deal.position(self.seed.rng("deal")),
            Start::Given(position) => position.clone(),
        }
    }

    /// Whether it asks for a deal that offers no move, such as boxes of one sweet.
    pub fn is_unplayable(&self) -> bool {
        matches!(self.start, Start::Dealt(_)) && self.position().is_over()
    }

    pub fn is_daily(&self, date: &Seed) -> bool {
        self.seed.to_string().starts_with(&date.to_string()) && *self == Self::daily(date)
    }

    /// This setup as the one for later visits. Exact piles are a setting; any other position is one game.
    pub fn as_usual(&self) -> Self {
        let start = match &self.start {
            Start::Given(position) if position.piles().is_none() => {
                Start::Dealt(Deal::like(position))
            }
            start => start.clone(),
        };
        Self { start, seed: Seed::default(), you: Opponent::Human, ..self.clone() }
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

    /// Whether one person faces the computer, so that the seats can be called "you" and "the computer".
    pub fn is_solo(&self) -> bool {
        self.you == Opponent::Human && self.opponent != Opponent::Human
    }
}
