//! The shared forms from which each board builds its position editor.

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

/// The context that the editor dialog passes to each game's editor.
#[derive(Clone, PartialEq)]
pub(crate) struct EditorContext {
    pub lang: Lang,
    /// How many games the dialog shows, which is more than one for a sum.
    pub games: usize,
    /// Whether the last edit was invalid.
    pub is_refused: bool,
    /// Receives the edited game, or the reason that the edit is invalid.
    pub send: Callback<Result<Component, ParseError>>,
}

impl EditorContext {
    /// A callback that passes its input to `build`, and sends the result to the dialog.
    pub(super) fn on_edit<T: 'static, G: Into<Component>>(
        &self,
        build: impl Fn(T) -> Result<G, ParseError> + 'static,
    ) -> Callback<T> {
        self.send.reform(move |numbers| build(numbers).map(Into::into))
    }
}
