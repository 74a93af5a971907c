//! The board of a [`Component`] is the board of whichever game it holds.

use std::rc::Rc;

use yew::Html;

use super::{
    Board, Trick,
    editors::Editing,
    footprint::Footprint,
    scene::{Coords, Draft, RenderContext, Row},
};
use crate::{
    games::{Component, ComponentMove, list_of_games},
    theory::Rule,
    ui::text::{Lang, Who},
};

/// Takes the game's own type out of a component or its move.
macro_rules! narrow {
    ($any:ident::$game:ident, $value:expr) => {
        match $value {
            $any::$game(inner) => Some(inner),
            _ => None,
        }
    };
}

macro_rules! boards {
    ($($game:ident: $($kind:ident $name:literal),+;)+) => {
        impl Board for Component {
            fn footprint(&self, start: &Self, binary: bool) -> Footprint {
                match self { $(Self::$game(game) => game.footprint(narrow!(Self::$game, start).unwrap_or(game), binary)),+ }
            }

            fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
                match self { $(Self::$game(game) => game.rows(&RenderContext {
                    start: narrow!(Self::$game, ctx.start).unwrap_or(game),
                    anchor: ctx.anchor,
                    preview: ctx.preview.and_then(|mv| narrow!(ComponentMove::$game, mv)),
                    last_move: ctx.last_move.and_then(|(before, mv)| {
                        narrow!(Self::$game, before).zip(narrow!(ComponentMove::$game, mv))
                    }),
                    winning: ctx.winning.iter().filter_map(|mv| narrow!(ComponentMove::$game, mv)).collect(),
                    binary: ctx.binary,
                    lang: ctx.lang,
                    cache: ctx.cache,
                    is_needed: ctx.is_needed,
                })),+ }
            }

            fn row_of(&self, mv: &ComponentMove) -> usize {
                match self { $(Self::$game(game) => narrow!(ComponentMove::$game, mv).map_or(0, |mv| game.row_of(mv))),+ }
            }

            fn press(&self, draft: &Draft<ComponentMove>, coords: Coords) -> Draft<ComponentMove> {
                match self { $(Self::$game(game) => {
                    let draft = draft.clone().filter_map(|mv| narrow!(ComponentMove::$game, mv));
                    game.press(&draft, coords).filter_map(|mv| Some(ComponentMove::$game(mv)))
                }),+ }
            }

            fn enter(&self, draft: &Draft<ComponentMove>, mv: ComponentMove) -> Draft<ComponentMove> {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => {
                        let draft = draft.clone().filter_map(|mv| narrow!(ComponentMove::$game, mv));
                        game.enter(&draft, mv).filter_map(|mv| Some(ComponentMove::$game(mv)))
                    })+
                    _ => Draft::EMPTY,
                }
            }

            fn editor(&self, editing: &Editing) -> Html {
                match self { $(Self::$game(game) => game.editor(editing)),+ }
            }

            fn trick(&self, rule: Rule, lang: Lang) -> Option<Trick> {
                match self { $(Self::$game(game) => game.trick(rule, lang)),+ }
            }

            fn is_a_take(&self) -> bool {
                match self { $(Self::$game(game) => game.is_a_take()),+ }
            }

            fn order(&self, mv: &ComponentMove, lang: Lang) -> String {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.order(mv, lang),)+
                    _ => String::new(),
                }
            }

            fn report(&self, mv: &ComponentMove, who: Who, lang: Lang) -> String {
                match (self, mv) {
                    $((Self::$game(game), ComponentMove::$game(mv)) => game.report(mv, who, lang),)+
                    _ => String::new(),
                }
            }

            fn button(&self, mv: &ComponentMove, lang: Lang) -> Option<String> {
                match self { $(Self::$game(game) => game.button(narrow!(ComponentMove::$game, mv)?, lang)),+ }
            }

            fn taken(&self, mv: &ComponentMove) -> Option<(&'static str, u32)> {
                match self { $(Self::$game(game) => game.taken(narrow!(ComponentMove::$game, mv)?)),+ }
            }

            fn part_name(&self, part: usize, lang: Lang) -> Option<String> {
                match self { $(Self::$game(game) => game.part_name(part, lang)),+ }
            }

            fn prompts(&self, lang: Lang) -> [&'static str; 2] {
                match self { $(Self::$game(game) => game.prompts(lang)),+ }
            }

            fn rule(&self, lang: Lang) -> Option<String> {
                match self { $(Self::$game(game) => game.rule(lang)),+ }
            }

            fn why_stuck(&self, lang: Lang) -> Option<String> {
                match self { $(Self::$game(game) => game.why_stuck(lang)),+ }
            }

            fn has_tray(&self) -> bool {
                match self { $(Self::$game(game) => game.has_tray()),+ }
            }

            fn ends_with_last_stone(&self) -> bool {
                match self { $(Self::$game(game) => game.ends_with_last_stone()),+ }
            }
        }
    };
}
list_of_games!(boards);
