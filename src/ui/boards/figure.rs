//! SVG figures, for boards made of points and lines. Lengths are in hundredths of a stone, measured
//! from the top left.

use itertools::Itertools;
use yew::prelude::*;

use super::{
    footprint::Footprint,
    piece::{Piece, PieceKind},
    scene::{Row, RowKind},
};
use crate::ui::widgets::{ems, filter_callback};

pub(crate) type Point = (i32, i32);

/// One of the SVG elements that make up a piece of a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Primitive {
    /// Holds SVG path data.
    Path(PathKind, String),
    /// Holds the centre and the radius.
    Circle(CircleKind, Point, i32),
    /// The number of a point or a node.
    Number(Point, u32),
    /// A short text beside a node.
    Note(Point, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathKind {
    Soil,
    Stem,
    /// A wide line behind a stem, which shows only if the edge wins or has the cursor.
    Halo,
    ArrowShaft,
    Arrowhead,
    /// An invisible area that makes a thin piece easier to press.
    HitArea,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CircleKind {
    Point,
    Node,
    Token,
}

impl Piece {
    pub(super) fn in_figure(kind: PieceKind, primitives: Vec<Primitive>) -> Self {
        Self { primitives, ..Self::new(kind) }
    }
}

impl Row {
    /// One layer of a figure of `size`. The up and down arrow keys move between layers.
    pub(super) fn layer(size: Point, label: String, pieces: Vec<Piece>) -> Self {
        Self { kind: RowKind::Layer(size), label, pieces, ..Self::default() }
    }
}

impl Footprint {
    pub(super) fn of_figure((width, height): Point) -> Self {
        let grid = Some((width as f32 / 100.0, height as f32 / 100.0));
        Self { grid, text_scale: 0.56, ..Self::of([]) }
    }
}

impl Primitive {
    /// A hit area in the shape of a polygon.
    pub(super) fn hit_area(corners: impl IntoIterator<Item = Point>) -> Self {
        let corners = corners.into_iter().map(|(x, y)| format!("{x} {y}")).join(" ");
        Self::Path(PathKind::HitArea, format!("M{corners}z"))
    }
}

/// SVG path data for a curve whose midpoint is offset by `bulge` from the straight line.
pub(super) fn curve(from: Point, to: Point, bulge: Point) -> String {
    let control = ((from.0 + to.0) / 2 + 2 * bulge.0, (from.1 + to.1) / 2 + 2 * bulge.1);
    format!("M{} {}Q{} {} {} {}", from.0, from.1, control.0, control.1, to.0, to.1)
}

/// The vector of `length` that points from `from` to `to`.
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
    let primitive = |primitive: &Primitive| match primitive {
        Primitive::Path(kind, path) => {
            let class = match kind {
                PathKind::Soil => "soil",
                PathKind::Stem => "stem",
                PathKind::Halo => "halo",
                PathKind::ArrowShaft => "shaft",
                PathKind::Arrowhead => "arrowhead",
                PathKind::HitArea => "reach",
            };
            html! { <path {class} d={path.clone()} /> }
        }
        Primitive::Circle(kind, (x, y), radius) => {
            let class = match kind {
                CircleKind::Point => "",
                CircleKind::Node => "pad",
                CircleKind::Token => "token",
            };
            html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r={radius.to_string()} /> }
        }
        Primitive::Number(at, number) => text("", *at, &number.to_string()),
        Primitive::Note(at, note) => text("remark", *at, note),
    };
    primitives.iter().map(primitive).collect()
}

fn text(class: &'static str, (x, y): Point, text: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()} aria-hidden="true">{text}</text> }
}

/// A figure outside the table, in an editor or an explanation. A piece with a callback is a button.
pub(super) fn diagram(
    size: Point,
    label: &str,
    pieces: Vec<(Piece, Option<Callback<()>>)>,
) -> Html {
    let is_picture = pieces.iter().all(|(_, on_press)| on_press.is_none());
    let piece = |(piece, on_press): (Piece, Option<Callback<()>>)| {
        let on_key = on_press.as_ref().map(|on_press| {
            filter_callback(on_press, |event: KeyboardEvent| {
                matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default())
            })
        });
        html! {
            <g
                class={piece.class()}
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
