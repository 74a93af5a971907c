//! The number fields and the pagination that the pile and grid editors share.

use std::ops::Range;

use yew::prelude::*;

use super::EditorContext;
use crate::{
    games::notation::{Span, fold, number},
    ui::{
        boards::scene::Coords,
        widgets::{Button, group, live_region, small_field},
    },
};

/// Roughly how many fields and buttons the dialog renders at once. Further rows go on further
/// pages.
const MAX_CONTROLS: usize = 300;

pub(super) struct NumberFields {
    editing: EditorContext,
    /// The last invalid text and its field. The text stays there so that the user can correct it.
    typed: UseStateHandle<Option<(Coords, String)>>,
    /// The rows on this page.
    pub rows: Range<usize>,
    pub pager: Html,
    /// Turns to the page that has this row.
    pub show_row: Callback<usize>,
}

#[hook]
pub(super) fn use_number_fields(
    editing: &EditorContext,
    rows: usize,
    columns: usize,
) -> NumberFields {
    let (lang, requested_row, typed) = (editing.lang, use_state(|| 0), use_state(|| None));
    let set_typed = typed.setter();
    use_effect_with(editing.is_refused, move |&is_refused| {
        if !is_refused {
            set_typed.set(None);
        }
    });
    let per_page = (MAX_CONTROLS / editing.games / (columns.max(6) + 3)).max(1);
    let first = (*requested_row).min(rows - 1) / per_page * per_page;
    let end = rows.min(first + per_page);
    let show_row = Callback::from(move |row| requested_row.set(row));
    let pager = (rows > per_page).then(|| {
        let to =
            |label, row: usize| Button::new(label, show_row.reform(move |()| row)).class("small");
        let parts = [
            to(lang.earlier_rows(), first.saturating_sub(1)).enabled(first > 0).into(),
            live_region(lang.rows_shown(first + 1, end, rows).into()),
            to(lang.later_rows(), end).enabled(end < rows).into(),
        ];
        group("buttons pages", parts)
    });
    NumberFields {
        editing: editing.clone(),
        typed,
        rows: first..end,
        pager: pager.unwrap_or_default(),
        show_row,
    }
}

impl NumberFields {
    pub fn field(
        &self,
        coords: Coords,
        label: String,
        value: u32,
        allowed: Span,
        set: Callback<u32>,
    ) -> Html {
        let refused = self.typed.as_ref().filter(|it| it.0 == coords && self.editing.is_refused);
        let shown = refused.map_or_else(|| value.to_string(), |it| it.1.clone());
        let (typed, refuse) = (self.typed.setter(), self.editing.send.clone());
        let on_text = move |text: String| match number(&fold(&text), allowed) {
            Ok(number) => {
                typed.set(None);
                set.emit(number);
            }
            Err(error) => {
                typed.set(Some((coords, text)));
                refuse.emit(Err(error));
            }
        };
        small_field(label, shown, "", on_text.into())
    }
}
