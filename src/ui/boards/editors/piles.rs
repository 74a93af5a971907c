//! An editor for a list of piles, each with a number field and a picture of its pieces.

use std::rc::Rc;

use yew::prelude::*;

use super::{EditorContext, fields::use_number_fields};
use crate::{
    games::notation::Span,
    ui::{
        boards::piece::PieceKind,
        widgets::{Button, Icon, group, text},
    },
};

/// A larger pile has no picture.
const MAX_DRAWN: u32 = 40;

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct PileEditor {
    pub editing: EditorContext,
    pub piles: Rc<[u32]>,
    pub allowed: Span,
    pub piece: PieceKind,
    /// Gives a pile's name from its number, counted from 1.
    pub name: Callback<usize, String>,
    /// The label of the button that adds a pile, and the new pile's size. With `None`, piles cannot
    /// be added or removed.
    pub add_button: Option<(&'static str, u32)>,
    pub on_change: Callback<Vec<u32>>,
}

impl PileEditor {
    /// An editor for piles of stones that can be added and removed.
    pub fn new(
        editing: &EditorContext,
        piles: &[u32],
        allowed: Span,
        on_change: Callback<Vec<u32>>,
    ) -> Self {
        let lang = editing.lang;
        Self {
            editing: editing.clone(),
            piles: piles.into(),
            allowed,
            piece: PieceKind::Stone,
            name: Callback::from(move |number| lang.pile(number)),
            add_button: Some((lang.add_pile(), 3)),
            on_change,
        }
    }

    pub fn html(self) -> Html {
        html! { <Piles ..self /> }
    }

    /// A callback that replaces the pile at `index`, or removes it if given `None`. An index past
    /// the end appends a pile.
    fn on_replace(&self, index: usize) -> Callback<Option<u32>> {
        let piles = self.piles.clone();
        self.on_change.reform(move |pile: Option<u32>| {
            [&piles[..index], pile.as_slice(), piles.get(index + 1..).unwrap_or_default()].concat()
        })
    }
}

#[component]
fn Piles(props: &PileEditor) -> Html {
    let PileEditor { editing, piles, allowed, piece, name, add_button, .. } = props;
    let (lang, fields) = (editing.lang, use_number_fields(editing, piles.len(), 1));
    let row = |index: usize| {
        let (count, name, replace) = (piles[index], name.emit(index + 1), props.on_replace(index));
        let button = |label: String, icon, pile: Option<u32>, is_enabled| {
            let button = Button::new(&label, replace.reform(move |()| pile));
            Html::from(button.icon(icon).class("bare").enabled(is_enabled))
        };
        let drawn = if count > MAX_DRAWN { 0 } else { count };
        let mut parts = vec![
            button(lang.one_fewer(&name), Icon::MINUS, count.checked_sub(1), count > allowed.low),
            fields.field((index, 0), name.clone(), count, *allowed, replace.reform(Some)),
            button(lang.one_more(&name), Icon::PLUS, Some(count + 1), count < allowed.high),
            text("span", "pile-name", &name),
            group(
                "picture",
                (0..drawn).map(|_| html! { <span class={format!("piece {}", piece.class())} /> }),
            ),
        ];
        parts.extend(
            add_button.map(|_| button(lang.remove(&name), Icon::CLOSE, None, piles.len() > 1)),
        );
        group("edited-row", parts)
    };
    let add = add_button.map(|(label, size)| {
        let (count, show_row) = (piles.len(), fields.show_row.clone());
        let add = props.on_replace(count).reform(move |()| {
            show_row.emit(count);
            Some(size)
        });
        Button::new(label, add).icon(Icon::PLUS).class("small")
    });
    let rows = group("edited-rows", fields.rows.clone().map(row));
    Html::from_iter([rows, fields.pager.clone(), group("buttons", add)])
}
