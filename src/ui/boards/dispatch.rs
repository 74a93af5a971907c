//! Passes calls on a [`Component`] to the board of the game that it holds.

use super::prelude::*;
use crate::games::{Component, ComponentMove, list_of_games};

/// Unwraps one game's variant of a `Component` or a `ComponentMove`, or gives `None`.
macro_rules! downcast {
    ($any:ident::$game:ident, $value:expr) => {
        match $value {
            $any::$game(inner) => Some(inner),
            _ => None,
        }
    };
}

/// The methods are inherent, so one that is missing here is a compile error where it is called.
macro_rules! dispatch {
    ($($game:ident: $($kind:ident $name:literal),+;)+) => {
        impl Component {
            pub(crate) fn board(&self) -> &dyn Board {
                match self { $(Self::$game(game) => game),+ }
            }

            pub(crate) fn footprint(&self, start: &Self, binary: bool) -> Footprint {
                match self { $(Self::$game(game) => {
                    game.footprint(downcast!(Self::$game, start).unwrap_or(game), binary)
                })+ }
            }

            pub(crate) fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
                match self { $(Self::$game(game) => game.rows(&ctx.downcast(
                    game,
                    |position| downcast!(Self::$game, position),
                    |mv| downcast!(ComponentMove::$game, mv),
                ))),+ }
            }

            pub(crate) fn row_of(&self, mv: &ComponentMove) -> usize {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.row_of(mv),)+
                    _ => 0,
                }
            }

            pub(crate) fn press(&self, draft: &Draft<ComponentMove>, at: Coords) -> Draft<ComponentMove> {
                match self { $(Self::$game(game) => {
                    let draft = draft.clone().filter_map(|mv| downcast!(ComponentMove::$game, mv));
                    game.press(&draft, at).filter_map(|mv| Some(ComponentMove::$game(mv)))
                })+ }
            }

            pub(crate) fn submit(&self, draft: &Draft<ComponentMove>, mv: ComponentMove) -> Draft<ComponentMove> {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => {
                        let draft = draft.clone().filter_map(|mv| downcast!(ComponentMove::$game, mv));
                        game.submit(&draft, mv).filter_map(|mv| Some(ComponentMove::$game(mv)))
                    })+
                    _ => Draft::EMPTY,
                }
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
