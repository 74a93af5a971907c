//! Renders one row. [`RowView`] is a component so that Yew skips the rows that did not change.

use std::rc::Rc;

use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, VTag},
};

use super::cursor::PieceId;
use crate::ui::{
    boards::{
        figure,
        piece::Piece,
        scene::{NumberForm, Row, RowKind},
    },
    text::thousands,
    widgets::ems,
};

#[derive(Properties, PartialEq)]
pub(super) struct RowProps {
    pub row: Rc<Row>,
    pub first_piece: PieceId,
    /// The index of the piece that has the keyboard cursor.
    pub cursor: Option<usize>,
    /// The error to show under the row's number form.
    pub form_error: Option<AttrValue>,
}

#[component]
pub(super) fn RowView(RowProps { row, first_piece, cursor, form_error }: &RowProps) -> Html {
    let id = |index| PieceId { index, ..*first_piece };
    let pieces = row.pieces.iter().enumerate();
    let pieces =
        pieces.map(|(index, contents)| piece(contents, Some(id(index)), *cursor == Some(index)));
    let form = row.form.as_ref().map(|form| number_form(form, id(row.pieces.len()), form_error));
    row_element(row, pieces.chain(form).collect())
}

/// Renders a row without buttons or forms, for a picture.
pub(super) fn static_row(row: &Row) -> Html {
    row_element(row, row.pieces.iter().map(|contents| piece(contents, None, false)).collect())
}

/// The classes by which the style sheets lay out a row.
fn row_class(kind: RowKind) -> &'static str {
    match kind {
        RowKind::Pile => "row pile",
        RowKind::BinaryPile => "row pile binary",
        RowKind::BothPiles => "row pile both",
        RowKind::Step => "row pile step",
        RowKind::Box => "row pile box",
        RowKind::SplitForm => "row pile compact",
        RowKind::UnbrokenStones => "row pile unbroken",
        RowKind::Skittles => "row pile unbroken skittles",
        RowKind::Coins { wraps: true } => "row pile coins",
        RowKind::Coins { wraps: false } => "row pile coins unbroken",
        RowKind::Grid => "row grid",
        RowKind::ColumnNumbers => "row grid ruler",
        RowKind::QueenRow { is_above_queen: true } => "row grid squares above",
        RowKind::QueenRow { is_above_queen: false } => "row grid squares",
        RowKind::QueenColumnNumbers => "row grid squares axis",
        RowKind::Tray => "row tray",
        RowKind::Layer(_) => "row figure",
    }
}

fn row_element(row: &Row, pieces: Html) -> Html {
    let label = Some(row.label.clone()).filter(|label| !label.is_empty());
    if let RowKind::Layer(size) = row.kind {
        return html! {
            <div class={row_class(row.kind)} role="group" aria-hidden={label.is_none().then_some("true")} aria-label={label}>
                {figure::svg(size, pieces)}
            </div>
        };
    }
    let shown = row.previewed_count.or(row.count);
    let bar = row.bar_max.zip(shown).map(|(start, count)| {
        html! {
            <span class="heap" aria-hidden="true">
                <b>{thousands(count)}</b>
                <progress max={start.to_string()} value={count.to_string()} />
            </span>
        }
    });
    html! {
        <div
            class={classes!(row_class(row.kind), row.bar_max.map(|_| "compact"))}
            role="group"
            aria-hidden={label.is_none().then_some("true")}
            aria-label={label}
            data-pile={row.count.and(row.number).map(|number| number.to_string())}
        >
            if row.indent > 0 {
                <svg class="indent" width={ems(row.indent as f32 / 100.0)} aria-hidden="true" />
            }
            <span class="head" aria-hidden="true">
                // The key replaces the element when the count changes, which avoids a layout shift.
                <b key="number">{for row.number}</b>
                <i key={shown.unwrap_or(0)} class={row.previewed_count.map(|_| "left")}>{for shown.filter(|_| row.bar_max.is_none())}</i>
            </span>
            <span class="pieces">{bar}{pieces}</span>
        </div>
    }
}

fn piece(piece: &Piece, id: Option<PieceId>, has_cursor: bool) -> Html {
    let id = id.filter(|_| piece.can_press);
    let label = Some(piece.label.clone()).filter(|label| !label.is_empty());
    let class = piece.class() + if has_cursor { " cursor" } else { "" };
    let inside = match piece.badge {
        _ if !piece.primitives.is_empty() => figure::primitives(&piece.primitives),
        Some(badge) => html! { <span aria-hidden="true">{badge}</span> },
        // An empty string would still add a text node to every stone.
        None if piece.text.is_empty() => Html::default(),
        None => piece.text.as_str().into(),
    };
    let role = match (id, &label) {
        (Some(_), _) => Some("button"),
        (None, Some(_)) => Some("img"),
        (None, None) => None,
    };
    let values: [Option<AttrValue>; 5] = [
        Some(class.into()),
        id.map(|id| id.dom_id().into()),
        role.map(Into::into),
        label.map(Into::into),
        piece.take.map(|count| count.to_string().into()),
    ];
    // Every piece uses the same tag, so Yew keeps its element and CSS can animate changes. `html!`
    // is avoided for speed: it would split each piece's classes into a hash set.
    let mut span = VTag::new(if piece.primitives.is_empty() { "span" } else { "g" });
    span.set_attributes(Attributes::Dynamic {
        keys: &["class", "id", "role", "aria-label", "data-take"],
        values: values.map(|value| value.map(AttributeOrProperty::Attribute)).into(),
    });
    if let Some(children) = span.children_mut() {
        *children = inside;
    }
    span.into()
}

fn number_form(form: &NumberForm, id: PieceId, form_error: &Option<AttrValue>) -> Html {
    let field = |(offset, (label, placeholder)): (usize, &(String, String))| {
        html! {
            <input
                id={PieceId { index: id.index + offset, ..id }.dom_id()}
                inputmode="numeric"
                autocomplete="off"
                tabindex={if offset == 0 { "-1" } else { "0" }}
                aria-label={label.clone()}
                placeholder={placeholder.clone()}
                aria-invalid={form_error.as_ref().map(|_| "true")}
                aria-describedby={form_error.as_ref().map(|_| "refusal")}
            />
        }
    };
    html! {
        <form class="entry">
            {for form.fields.iter().enumerate().map(field)}
            <button class="button" tabindex="-1">{form.button}</button>
            if let Some(form_error) = form_error {
                <p id="refusal" class="error" role="alert">{form_error}</p>
            }
        </form>
    }
}
