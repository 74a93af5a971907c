//! One type for a position of any game, generated from the list of games.

use std::{fmt, sync::Arc};

use super::{Deal, Dealer, Fault, Numbered, ParseError, Ruleset, Sizes, list_of_games};
use crate::theory::{
    IllegalMove, Moves, Nimber, Outcome, Rng, Solvable, Tameness, quotient::Quotient,
};

macro_rules! dispatch {
    ($($game:ident: $($kind:ident $name:literal),+;)+) => {
        /// A game as people name it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Kind { $($($kind),+),+ }

        /// A position of one game.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Component { $($game(super::$game)),+ }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum ComponentMove { $($game(<super::$game as Solvable>::Move)),+ }

        impl Kind {
            pub const ALL: &[Self] = &[$($(Self::$kind),+),+];

            pub fn name(self) -> &'static str {
                match self { $($(Self::$kind => $name),+),+ }
            }

            pub fn limits(self, deal: &Deal) -> Sizes {
                match self { $($(Self::$kind)|+ => super::$game::limits(deal)),+ }
            }

            #[cfg(feature = "web")]
            pub fn profile(self) -> super::Profile {
                match self { $($(Self::$kind)|+ => <super::$game as super::Interactive>::profile(self)),+ }
            }
        }

        $(impl From<super::$game> for Component {
            fn from(game: super::$game) -> Self {
                Self::$game(game)
            }
        })+

        impl Component {
            /// Reads the folded notation that follows the name of `kind`.
            pub fn parse(kind: Kind, text: &str) -> Result<Self, ParseError> {
                match kind { $($(Kind::$kind)|+ => Ruleset::parse(kind, text).map(Self::$game)),+ }
            }

            pub fn deal(kind: Kind, dealer: &mut Dealer) -> Self {
                match kind { $($(Kind::$kind)|+ => Self::$game(Ruleset::deal(kind, dealer))),+ }
            }

            pub fn kind(&self) -> Kind {
                match self { $(Self::$game(game) => game.kind()),+ }
            }

            pub fn check_for_sum(&self) -> Result<(), ParseError> {
                match self { $(Self::$game(game) => game.check_for_sum()),+ }
            }

            #[cfg(feature = "web")]
            pub fn interactive(&self) -> &dyn super::Interactive {
                match self { $(Self::$game(game) => game),+ }
            }

            pub fn read_move(&self, numbers: &[u32]) -> Option<ComponentMove> {
                match self { $(Self::$game(_) => Numbered::from_numbers(numbers).map(ComponentMove::$game)),+ }
            }
        }

        impl ComponentMove {
            pub fn numbers(&self) -> Vec<u32> {
                match self { $(Self::$game(mv) => mv.numbers()),+ }
            }
        }

        impl fmt::Display for Component {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let body: &dyn fmt::Display = match self { $(Self::$game(game) => game),+ };
                write!(f, "{}:{body}", self.kind().name())
            }
        }

        impl Solvable for Component {
            type Move = ComponentMove;

            fn play(&self, mv: &ComponentMove) -> Result<Self, IllegalMove> {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.play(mv).map(Self::$game),)+
                    _ => Err(IllegalMove::Malformed),
                }
            }

            fn part_count(&self) -> usize {
                match self { $(Self::$game(game) => game.part_count()),+ }
            }

            fn moves(&self, part: usize) -> Moves<'_, ComponentMove> {
                match self { $(Self::$game(game) => Box::new(game.moves(part).map(ComponentMove::$game))),+ }
            }

            fn value(&self, part: usize) -> Nimber {
                match self { $(Self::$game(game) => game.value(part)),+ }
            }

            fn size(&self, part: usize) -> u32 {
                match self { $(Self::$game(game) => game.size(part)),+ }
            }

            fn moves_to(&self, part: usize, target: Nimber) -> Moves<'_, ComponentMove> {
                match self {
                    $(Self::$game(game) => Box::new(game.moves_to(part, target).map(ComponentMove::$game))),+
                }
            }

            fn random_move(&self, part: usize, rng: &mut Rng) -> Option<ComponentMove> {
                match self { $(Self::$game(game) => game.random_move(part, rng).map(ComponentMove::$game)),+ }
            }

            fn slowest_move(&self, part: usize) -> Option<ComponentMove> {
                match self { $(Self::$game(game) => game.slowest_move(part).map(ComponentMove::$game)),+ }
            }

            fn wild(&self, part: usize) -> Option<Self> {
                match self { $(Self::$game(game) => game.wild(part).map(Self::$game)),+ }
            }

            fn tameness(&self, part: usize) -> Option<Tameness> {
                match self { $(Self::$game(game) => game.tameness(part)),+ }
            }

            fn quotient(&self, largest_heap: u32) -> Option<Arc<Quotient>> {
                match self { $(Self::$game(game) => game.quotient(largest_heap)),+ }
            }

            fn heaps_left(&self, mv: &ComponentMove) -> [u32; 2] {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.heaps_left(mv),)+
                    _ => [0, 0],
                }
            }

            fn misere_alone(&self) -> Option<Outcome> {
                match self { $(Self::$game(game) => game.misere_alone()),+ }
            }

            fn misere_wins_alone(&self, part: usize) -> Moves<'_, ComponentMove> {
                match self {
                    $(Self::$game(game) => Box::new(game.misere_wins_alone(part).map(ComponentMove::$game))),+
                }
            }

            fn steps_per_move(&self) -> u32 {
                match self { $(Self::$game(game) => game.steps_per_move()),+ }
            }

            fn prepare(&self) -> Option<u8> {
                match self { $(Self::$game(game) => game.prepare()),+ }
            }
        }
    };
}
list_of_games!(dispatch);

impl Kind {
    /// Reads a folded name.
    pub fn parse(name: &str) -> Result<Self, ParseError> {
        let found = Self::ALL.iter().find(|kind| kind.name() == name);
        found.copied().ok_or_else(|| Fault::UnknownGame.at(name))
    }
}

impl Component {
    pub fn is_over(&self) -> bool {
        (0..self.part_count()).all(|part| self.size(part) == 0)
    }
}
