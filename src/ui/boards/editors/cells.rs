//! What the editors of numbers share: their fields, and their pages.

use std::ops::Range;

use yew::prelude::*;

use super::Editing;
use crate::{
    games::notation::{Span, fold, number},
    ui::{
        boards::scene::Cell,
        widgets::{Button, announced, group, small_field},
    },
};

/// The work of drawing all the games, in fields and buttons. Further rows are on further pages.
const MOST_WORK: usize = 300;

pub(super) struct Cells {
    editing: Editing,
    /// What was last typed, and where. It stays in its field while it is refused.
    typed: UseStateHandle<Option<(Cell, String)>>,
    /// The rows on this page.
    pub rows: Range<usize>,
    pub pages: Html,
    /// Goes to the page of a row.
    pub turn: Callback<usize>,
}

#[hook]
pub(super) fn use_cells(editing: &Editing, rows: usize, columns: usize) -> Cells {
    let (lang, chosen, typed) = (editing.lang, use_state(|| 0), use_state(|| None));
    let forget = typed.setter();
    use_effect_with(editing.is_refused, move |&is_refused| {
        if !is_refused {
            forget.set(None);
        }
    });
    let per_page = (MOST_WORK / editing.games / (columns.max(6) + 3)).max(1);
    let first = (*chosen).min(rows - 1) / per_page * per_page;
    let end = rows.min(first + per_page);
    let turn = Callback::from(move |row| chosen.set(row));
    let pages = (rows > per_page).then(|| {
        let to = |label, row: usize| Button::new(label, turn.reform(move |()| row)).class("small");
        let parts = [
            to(lang.earlier_rows(), first.saturating_sub(1)).enabled(first > 0).into(),
            announced(lang.rows_shown(first + 1, end, rows).into()),
            to(lang.later_rows(), end).enabled(end < rows).into(),
        ];
        group("buttons pages", parts)
    });
    Cells {
        editing: editing.clone(),
        typed,
        rows: first..end,
        pages: pages.unwrap_or_default(),
        turn,
    }
}

impl Cells {
    pub fn field(
        &self,
        cell: Cell,
        label: String,
        value: u32,
        allowed: Span,
        set: Callback<u32>,
    ) -> Html {
        let refused = self.typed.as_ref().filter(|it| it.0 == cell && self.editing.is_refused);
        let shown = refused.map_or_else(|| value.to_string(), |it| it.1.clone());
        let (typed, refuse) = (self.typed.setter(), self.editing.send.clone());
        let on_text = move |text: String| match number(&fold(&text), allowed) {
            Ok(number) => {
                typed.set(None);
                set.emit(number);
            }
            Err(error) => {
                typed.set(Some((cell, text)));
                refuse.emit(Err(error));
            }
        };
        small_field(label, shown, "", on_text.into())
    }
}
