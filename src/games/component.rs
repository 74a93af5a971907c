//! One type for a position of any game, generated from the list of games.

use std::fmt;

use super::{
    Deal, Dealer, Fault, IllegalMove, Numbered, ParseError, Ruleset, Sizes, list_of_games,
};
use crate::theory::{HasShortcuts, Moves, Nimber, Rng, Shortcuts, Solvable};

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
        }

        impl ComponentMove {
            pub fn numbers(&self) -> Vec<u32> {
                match self { $(Self::$game(mv) => mv.numbers()),+ }
            }
        }

        /// `with_game!(component, |game| body)` evaluates `body` on the game inside `component`.
        /// In the form `|game, wrap|`, `wrap` turns one of that game's moves into a [`ComponentMove`].
        /// In the form `move mv, |game, mv|`, the move is unwrapped too, and the result is `None`
        /// if it belongs to another game.
        macro_rules! with_game {
            ($component:expr, |$inner:ident| $body:expr) => {
                match $component { $(Component::$game($inner) => $body),+ }
            };
            ($component:expr, |$inner:ident, $wrap:ident| $body:expr) => {
                match $component {
                    $(Component::$game($inner) => { let $wrap = ComponentMove::$game; $body })+
                }
            };
            ($component:expr, move $mv:expr, |$inner:ident, $own:ident| $body:expr) => {
                match ($component, $mv) {
                    $((Component::$game($inner), ComponentMove::$game($own)) => Some($body),)+
                    _ => None,
                }
            };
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
    pub fn kind(&self) -> Kind {
        with_game!(self, |game| game.kind())
    }

    pub fn check_for_sum(&self) -> Result<(), ParseError> {
        with_game!(self, |game| game.check_for_sum())
    }

    #[cfg(feature = "web")]
    pub fn interactive(&self) -> &dyn super::Interactive {
        with_game!(self, |game| game)
    }

    pub fn read_move(&self, numbers: &[u32]) -> Option<ComponentMove> {
        with_game!(self, |_game, wrap| Numbered::from_numbers(numbers).map(wrap))
    }

    pub fn is_over(&self) -> bool {
        (0..self.part_count()).all(|part| self.size(part) == 0)
    }
}

impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body: &dyn fmt::Display = with_game!(self, |game| game);
        write!(f, "{}:{body}", self.kind().name())
    }
}

impl HasShortcuts for Component {
    fn shortcuts(&self) -> &dyn Shortcuts {
        with_game!(self, |game| game)
    }
}

// A method that is left out would get the trait's default instead of the game's own version.
#[deny(clippy::missing_trait_methods)]
impl Solvable for Component {
    type Move = ComponentMove;
    type Error = IllegalMove;

    fn play(&self, mv: &ComponentMove) -> Result<Self, IllegalMove> {
        let played = with_game!(self, move mv, |game, mv| game.play(mv).map(Self::from));
        played.unwrap_or(Err(IllegalMove::Malformed))
    }

    fn part_count(&self) -> usize {
        with_game!(self, |game| game.part_count())
    }

    fn moves(&self, part: usize) -> Moves<'_, ComponentMove> {
        with_game!(self, |game, wrap| Moves::new(game.moves(part).map(wrap)))
    }

    fn value(&self, part: usize) -> Nimber {
        with_game!(self, |game| game.value(part))
    }

    fn size(&self, part: usize) -> u32 {
        with_game!(self, |game| game.size(part))
    }

    fn moves_to(&self, part: usize, target: Nimber) -> Moves<'_, ComponentMove> {
        with_game!(self, |game, wrap| Moves::new(game.moves_to(part, target).map(wrap)))
    }

    fn random_move(&self, part: usize, rng: &mut Rng) -> Option<ComponentMove> {
        with_game!(self, |game, wrap| game.random_move(part, rng).map(wrap))
    }

    fn slowest_move(&self, part: usize) -> Option<ComponentMove> {
        with_game!(self, |game, wrap| game.slowest_move(part).map(wrap))
    }

    fn wild(&self, part: usize) -> Option<Self> {
        with_game!(self, |game| game.wild(part).map(Self::from))
    }

    fn heaps_left(&self, mv: &ComponentMove) -> [u32; 2] {
        with_game!(self, move mv, |game, mv| game.heaps_left(mv)).unwrap_or_default()
    }

    fn misere_wins_alone(&self, part: usize) -> Moves<'_, ComponentMove> {
        with_game!(self, |game, wrap| Moves::new(game.misere_wins_alone(part).map(wrap)))
    }

    fn grundy(&self) -> Nimber {
        with_game!(self, |game| game.grundy())
    }
}
