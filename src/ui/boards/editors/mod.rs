//! What the boards build their editors from.

mod fields;
mod grid;
mod piles;

use yew::prelude::*;

pub(super) use grid::GridEditor;
pub(super) use piles::PileEditor;

use crate::{
    games::{Component, ParseError},
    ui::text::Lang,
};

/// What the editor of one game is given.
#[derive(Clone, PartialEq)]
pub(crate) struct Editing {
    pub lang: Lang,
    /// How many games share the panel.
    pub games: usize,
    /// Whether the last edit was refused.
    pub is_refused: bool,
    /// Takes what an edit makes of the game, or why it is refused.
    pub send: Callback<Result<Component, ParseError>>,
}

impl Editing {
    /// A callback that builds the game from new numbers.
    pub(super) fn on_edit<T: 'static, G: Into<Component>>(
        &self,
        build: impl Fn(T) -> Result<G, ParseError> + 'static,
    ) -> Callback<T> {
        self.send.reform(move |numbers| build(numbers).map(Into::into))
    }
}
