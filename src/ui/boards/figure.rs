//! Figures of points and lines. Lengths are in hundredths of a stone, from the top left.

use std::iter;

use yew::prelude::*;

use super::{
    footprint::Footprint,
    scene::{Piece, Row},
};
use crate::ui::widgets::{ems, when};

pub(crate) type Point = (i32, i32);

/// One stroke of a piece, after its class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Primitive {
    /// In SVG's notation.
    Path(&'static str, String),
    /// The centre and the radius.
    Circle(&'static str, Point, i32),
    Text(&'static str, Point, String),
}

impl Piece {
    pub(super) fn drawn(class: &str, primitives: Vec<Primitive>) -> Self {
        Self { primitives, ..Self::new(class) }
    }
}

impl Row {
    /// One layer of a figure of `size`. The arrow keys go from layer to layer.
    pub(super) fn layer(size: Point, label: String, pieces: Vec<Piece>) -> Self {
        Self { figure: Some(size), label, pieces, ..Self::default() }
    }
}

impl Footprint {
    pub(super) fn of_figure((width, height): Point) -> Self {
        let grid = Some((width as f32 / 100.0, height as f32 / 100.0));
        Self { grid, text_scale: 0.56, ..Self::of(iter::empty()) }
    }
}

/// From `from` to `to`, passing `bulge` away from the straight line at its middle.
pub(super) fn curve(from: Point, to: Point, bulge: Point) -> String {
    let control = ((from.0 + to.0) / 2 + 2 * bulge.0, (from.1 + to.1) / 2 + 2 * bulge.1);
    format!("M{} {}Q{} {} {} {}", from.0, from.1, control.0, control.1, to.0, to.1)
}

/// The step of `length` that leads from `from` towards `to`.
pub(super) fn towards(from: Point, to: Point, length: i32) -> Point {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let distance = (x * x + y * y).isqrt().max(1);
    (x * length / distance, y * length / distance)
}

pub(crate) fn svg((width, height): Point, pieces: Html) -> Html {
    let [wide, high] = [width, height].map(|length| ems(length as f32 / 100.0));
    html! { <svg viewBox={format!("0 0 {width} {height}")} width={wide} height={high}>{pieces}</svg> }
}

pub(crate) fn primitives(primitives: &[Primitive]) -> Html {
    let mark = |mark: &Primitive| match mark {
        Primitive::Path(class, path) => html! { <path class={*class} d={path.clone()} /> },
        Primitive::Circle(class, (x, y), radius) => {
            html! { <circle class={*class} cx={x.to_string()} cy={y.to_string()} r={radius.to_string()} /> }
        }
        Primitive::Text(class, (x, y), text) => {
            html! { <text class={*class} x={x.to_string()} y={y.to_string()} aria-hidden="true">{text}</text> }
        }
    };
    primitives.iter().map(mark).collect()
}

/// A figure off the table. A piece that has a callback is a button.
pub(super) fn diagram(
    size: Point,
    label: &str,
    pieces: Vec<(Piece, Option<Callback<()>>)>,
) -> Html {
    let is_picture = pieces.iter().all(|(_, on_press)| on_press.is_none());
    let piece = |(piece, on_press): (Piece, Option<Callback<()>>)| {
        let on_key = on_press.as_ref().map(|on_press| {
            when(on_press, |event: KeyboardEvent| {
                matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default())
            })
        });
        html! {
            <g
                class={[&piece.class, " piece"].concat()}
                role={on_press.as_ref().map(|_| "button")}
                tabindex={on_press.as_ref().map(|_| "0")}
                aria-label={on_press.as_ref().map(|_| piece.label.clone())}
                onclick={on_press.map(|on_press| on_press.reform(drop))}
                onkeydown={on_key}
            >
                {primitives(&piece.primitives)}
            </g>
        }
    };
    html! {
        <div class="figure drawing felt-colours" role={if is_picture { "img" } else { "group" }} aria-label={label.to_owned()} tabindex={is_picture.then_some("0")}>
            {svg(size, pieces.into_iter().map(piece).collect())}
        </div>
    }
}
