//! Drawing one row. It is a component so that the rows that did not change are not drawn again.

use std::rc::Rc;

use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, VTag},
};

use super::cursor::Spot;
use crate::ui::{
    boards::{
        figure,
        scene::{Entry, Piece, Row},
    },
    text::thousands,
    widgets::ems,
};

#[derive(Properties, PartialEq)]
pub(super) struct RowProps {
    pub row: Rc<Row>,
    /// The row's first piece.
    pub at: Spot,
    pub cursor: Option<usize>,
    /// Why what was typed in the row's field is no move.
    pub refusal: Option<AttrValue>,
}

#[component]
pub(super) fn RowView(RowProps { row, at, cursor, refusal }: &RowProps) -> Html {
    let spot = |index| Spot { index, ..*at };
    let pieces = row.pieces.iter().enumerate();
    let pieces =
        pieces.map(|(index, drawn)| piece(drawn, Some(spot(index)), *cursor == Some(index)));
    let entry = row.entry.as_ref().map(|entry| fields(entry, spot(row.pieces.len()), refusal));
    frame(row, pieces.chain(entry).collect())
}

/// A row that is only a picture.
pub(super) fn still_row(row: &Row) -> Html {
    frame(row, row.pieces.iter().map(|drawn| piece(drawn, None, false)).collect())
}

fn frame(row: &Row, pieces: Html) -> Html {
    let label = Some(row.label.clone()).filter(|label| !label.is_empty());
    if let Some(size) = row.figure {
        return html! {
            <div class="row figure" role="group" aria-hidden={label.is_none().then_some("true")} aria-label={label}>
                {figure::svg(size, pieces)}
            </div>
        };
    }
    let shown = row.left.or(row.count);
    let bar = row.bar.zip(shown).map(|(start, count)| {
        html! {
            <span class="heap" aria-hidden="true">
                <b>{thousands(count)}</b>
                <progress max={start.to_string()} value={count.to_string()} />
            </span>
        }
    });
    html! {
        <div
            class={classes!("row", row.class, row.bar.map(|_| "compact"))}
            role="group"
            aria-hidden={label.is_none().then_some("true")}
            aria-label={label}
            data-pile={row.count.and(row.number).map(|number| number.to_string())}
        >
            if row.indent > 0 {
                <svg class="indent" width={ems(row.indent as f32 / 100.0)} aria-hidden="true" />
            }
            <span class="head" aria-hidden="true">
                // A new element for each count, so that a shorter number is not a shift of the old.
                <b key="number">{for row.number}</b>
                <i key={shown.unwrap_or(0)} class={row.left.map(|_| "left")}>{for shown.filter(|_| row.bar.is_none())}</i>
            </span>
            <span class="pieces">{bar}{pieces}</span>
        </div>
    }
}

fn piece(piece: &Piece, spot: Option<Spot>, has_cursor: bool) -> Html {
    let spot = spot.filter(|_| piece.can_press);
    let label = Some(piece.label.clone()).filter(|label| !label.is_empty());
    let class =
        [piece.class.as_str(), if has_cursor { " piece cursor" } else { " piece" }].concat();
    let inside = match piece.badge {
        _ if !piece.marks.is_empty() => figure::marks(&piece.marks),
        Some(badge) => html! { <span aria-hidden="true">{badge}</span> },
        // Even an empty text would be a node in every stone.
        None if piece.text.is_empty() => Html::default(),
        None => piece.text.as_str().into(),
    };
    let role = match (spot, &label) {
        (Some(_), _) => Some("button"),
        (None, Some(_)) => Some("img"),
        (None, None) => None,
    };
    let values: [Option<AttrValue>; 5] = [
        Some(class.into()),
        spot.map(|spot| spot.id().into()),
        role.map(Into::into),
        label.map(Into::into),
        piece.take.map(|count| count.to_string().into()),
    ];
    // One kind of element for all, so that a piece is not replaced, and can move, as it changes.
    // It is not written with `html!`, which would split each piece's classes into a hash set.
    let mut span = VTag::new(if piece.marks.is_empty() { "span" } else { "g" });
    span.set_attributes(Attributes::Dynamic {
        keys: &["class", "id", "role", "aria-label", "data-take"],
        values: values.map(|value| value.map(AttributeOrProperty::Attribute)).into(),
    });
    if let Some(children) = span.children_mut() {
        *children = inside;
    }
    span.into()
}

fn fields(entry: &Entry, spot: Spot, refusal: &Option<AttrValue>) -> Html {
    let field = |(offset, (label, placeholder)): (usize, &(String, String))| {
        html! {
            <input
                id={Spot { index: spot.index + offset, ..spot }.id()}
                inputmode="numeric"
                autocomplete="off"
                tabindex={if offset == 0 { "-1" } else { "0" }}
                aria-label={label.clone()}
                placeholder={placeholder.clone()}
                aria-invalid={refusal.as_ref().map(|_| "true")}
                aria-describedby={refusal.as_ref().map(|_| "refusal")}
            />
        }
    };
    html! {
        <form class="entry">
            {for entry.fields.iter().enumerate().map(field)}
            <button class="button" tabindex="-1">{entry.button}</button>
            if let Some(refusal) = refusal {
                <p id="refusal" class="error" role="alert">{refusal}</p>
            }
        </form>
    }
}
