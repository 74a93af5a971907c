//! Two sets of boards: Nim's alone, and those of all games. The code that builds a board's rows and
//! handles its presses is large, so the first wasm file has only Nim's.

use super::prelude::*;
use crate::games::{Component, ComponentMove, list_of_games};

/// Passes each call to the [`PlayableBoard`] of `game`. The game must be in the set.
pub(crate) trait BoardSet {
    fn footprint(&self, game: &Component, start: &Component, binary: bool) -> Footprint;
    fn rows(&self, game: &Component, ctx: &RenderContext<'_, Component>) -> Vec<Rc<Row>>;
    fn row_of(&self, game: &Component, mv: &ComponentMove) -> usize;
    fn press(&self, game: &Component, draft: &AnyDraft, at: Coords) -> AnyDraft;
    fn submit(&self, game: &Component, draft: &AnyDraft, mv: ComponentMove) -> AnyDraft;
}

type AnyDraft = Draft<ComponentMove>;

/// Props must be comparable. The sets agree on the games that they share, so they count as equal.
impl PartialEq for dyn BoardSet {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Unwraps one game's variant of a `Component` or a `ComponentMove`, or gives `None`.
macro_rules! downcast {
    ($any:ident::$game:ident, $value:expr) => {
        match $value {
            $any::$game(inner) => Some(inner),
            _ => None,
        }
    };
}

macro_rules! board_set {
    ($set:ident: $($game:ident),+) => {
        pub(crate) struct $set;

        #[allow(unreachable_patterns, reason = "the set of all games leaves none out")]
        impl BoardSet for $set {
            fn footprint(&self, game: &Component, start: &Component, binary: bool) -> Footprint {
                match game {
                    $(Component::$game(game) => {
                        game.footprint(downcast!(Component::$game, start).unwrap_or(game), binary)
                    })+
                    _ => unreachable!(),
                }
            }

            fn rows(&self, game: &Component, ctx: &RenderContext<'_, Component>) -> Vec<Rc<Row>> {
                match game {
                    $(Component::$game(game) => game.rows(&ctx.downcast(
                        game,
                        |position| downcast!(Component::$game, position),
                        |mv| downcast!(ComponentMove::$game, mv),
                    )),)+
                    _ => unreachable!(),
                }
            }

            fn row_of(&self, game: &Component, mv: &ComponentMove) -> usize {
                match (game, mv) {
                    $((Component::$game(game), ComponentMove::$game(mv)) => game.row_of(mv),)+
                    _ => 0,
                }
            }

            fn press(&self, game: &Component, draft: &AnyDraft, at: Coords) -> AnyDraft {
                match game {
                    $(Component::$game(game) => {
                        let draft = draft.clone().filter_map(|mv| downcast!(ComponentMove::$game, mv));
                        game.press(&draft, at).filter_map(|mv| Some(ComponentMove::$game(mv)))
                    })+
                    _ => unreachable!(),
                }
            }

            fn submit(&self, game: &Component, draft: &AnyDraft, mv: ComponentMove) -> AnyDraft {
                match (game, mv) {
                    $((Component::$game(game), ComponentMove::$game(mv)) => {
                        let draft = draft.clone().filter_map(|mv| downcast!(ComponentMove::$game, mv));
                        game.submit(&draft, mv).filter_map(|mv| Some(ComponentMove::$game(mv)))
                    })+
                    _ => Draft::EMPTY,
                }
            }
        }
    };
}

macro_rules! all_boards {
    ($($game:ident: $($kind:ident $name:literal),+;)+) => { board_set!(AllBoards: $($game),+); };
}

board_set!(NimBoard: Nim);
list_of_games!(all_boards);
