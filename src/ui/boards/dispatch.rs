//! The board of a [`Component`] is the board of whichever game it holds.

use std::rc::Rc;

use super::{
    Board,
    scene::{Cell, Draft, Look, Row, Shape, Words},
};
use crate::{
    games::{Component, ComponentMove, list_of_games},
    play::Lang,
    ui::late::is_whole,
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

/// Matches a component against each game in turn. The first is Nim, whose board alone is in the
/// opening build: `views::show` gives that build no other game to draw.
macro_rules! each {
    ($component:expr, $game:ident; $first:ident => $first_arm:expr $(, $other:ident => $arm:expr)+) => {
        match $component {
            Component::$first($game) => $first_arm,
            _ if !is_whole() => unreachable!(),
            $(Component::$other($game) => $arm),+
        }
    };
}

macro_rules! boards {
    ($($game:ident: $($kind:ident $name:literal),+;)+) => {
        impl Board for Component {
            fn shape(&self, start: &Self) -> Shape {
                each!(self, game; $($game => game.shape(narrow!(Self::$game, start).unwrap_or(game))),+)
            }

            fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
                each!(self, game; $($game => game.rows(&Look {
                    start: narrow!(Self::$game, look.start).unwrap_or(game),
                    anchor: look.anchor,
                    shown: look.shown.and_then(|mv| narrow!(ComponentMove::$game, mv)),
                    last: look.last.and_then(|(before, mv)| {
                        narrow!(Self::$game, before).zip(narrow!(ComponentMove::$game, mv))
                    }),
                    winning: look.winning.iter().filter_map(|mv| narrow!(ComponentMove::$game, mv)).collect(),
                    binary: look.binary,
                    lang: look.lang,
                    drawn: look.drawn,
                })),+)
            }

            fn press(&self, draft: &Draft<ComponentMove>, cell: Cell) -> Draft<ComponentMove> {
                each!(self, game; $($game => {
                    let mv = draft.mv.clone().and_then(|mv| narrow!(ComponentMove::$game, mv));
                    let Draft { anchor, mv } = game.press(&Draft { anchor: draft.anchor, mv }, cell);
                    Draft { anchor, mv: mv.map(ComponentMove::$game) }
                }),+)
            }

            fn words(&self, mv: &ComponentMove, lang: Lang) -> Words {
                each!(self, game; $($game => narrow!(ComponentMove::$game, mv).map(|mv| game.words(mv, lang))),+)
                    .unwrap_or_default()
            }

            fn part_name(&self, part: usize, lang: Lang) -> Option<String> {
                each!(self, game; $($game => game.part_name(part, lang)),+)
            }

            fn prompts(&self, lang: Lang) -> [&'static str; 2] {
                each!(self, game; $($game => game.prompts(lang)),+)
            }

            fn rule(&self, lang: Lang) -> Option<String> {
                each!(self, game; $($game => game.rule(lang)),+)
            }

            fn why_stuck(&self, lang: Lang) -> Option<String> {
                each!(self, game; $($game => game.why_stuck(lang)),+)
            }

            fn has_tray(&self) -> bool {
                each!(self, game; $($game => game.has_tray()),+)
            }

            fn ends_with_last_stone(&self) -> bool {
                each!(self, game; $($game => game.ends_with_last_stone()),+)
            }
        }
    };
}
list_of_games!(boards);
