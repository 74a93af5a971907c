//! Passes calls on a [`Component`] to the board of the game that it holds.

use super::prelude::*;
use crate::games::{Component, ComponentMove, list_of_games};

/// The methods are inherent, so one that is missing here is a compile error where it is called.
macro_rules! dispatch {
    ($($game:ident: $($kind:ident $name:literal),+;)+) => {
        impl Component {
            pub(crate) fn board(&self) -> &dyn Board {
                match self { $(Self::$game(game) => game),+ }
            }

            pub(crate) fn editor(&self, editing: &EditorContext) -> Html {
                match self { $(Self::$game(game) => game.editor(editing)),+ }
            }

            pub(crate) fn trick(&self, rule: Rule, lang: Lang) -> Option<Trick> {
                match self { $(Self::$game(game) => game.trick(rule, lang)),+ }
            }

            pub(crate) fn describe_move(&self, mv: &ComponentMove, lang: Lang) -> String {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.describe_move(mv, lang),)+
                    _ => String::new(),
                }
            }

            pub(crate) fn describe_played(&self, mv: &ComponentMove, who: Who, lang: Lang) -> String {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.describe_played(mv, who, lang),)+
                    _ => String::new(),
                }
            }

            pub(crate) fn confirm_label(&self, mv: &ComponentMove, lang: Lang) -> Option<String> {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.confirm_label(mv, lang),)+
                    _ => None,
                }
            }

            pub(crate) fn taken(&self, mv: &ComponentMove) -> Option<(PieceKind, u32)> {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.taken(mv),)+
                    _ => None,
                }
            }
        }
    };
}
list_of_games!(dispatch);
