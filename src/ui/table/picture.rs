use std::sync::Arc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{fit, row::still_row};
use crate::{
    games::{Component, Kind, Position},
    ui::{
        boards::{Board, scene::Look},
        text::Lang,
    },
};

/// A position that cannot be played, as an illustration of text that says the same.
pub(crate) fn picture(position: &Position, lang: Lang) -> Html {
    let board = |game: &Component| {
        let rows = game.rows(&Look::plain(game, lang));
        html! { <div class="rows" data-game={game.kind().name()}>{for rows.iter().map(|row| still_row(row))}</div> }
    };
    html! { <div class="picture" aria-hidden="true">{for position.components().iter().map(board)}</div> }
}

/// A position that shows a game at a glance.
pub(crate) fn sample(kind: Kind) -> Position {
    let notation = match kind {
        Kind::Nim => "nim:3,5,4",
        Kind::Batnum => "batnum:1-3:10",
        Kind::Ferguson => "ferguson:3,5",
        Kind::Flip => "flip:0101/0010/1001",
        Kind::Division => "division:12,5,9/7,30,4",
        Kind::Kayles => "kayles:5,3",
        Kind::Dawson => "dawson:4,5",
        Kind::Grundy => "grundy:5,4",
        Kind::Octal => "octal:0.137:3,5,2",
        Kind::Wythoff => "wythoff:3,2",
    };
    notation.parse().unwrap_or_else(|_| unreachable!("a sample is a position"))
}

/// The room in a thumbnail, in stones of a picture. `styles/my-games.css` has the same in pixels.
const THUMBNAIL: (f32, f32) = (5.6, 4.4);
/// A board that would shrink further than this is a blur, and slow to draw.
const SMALLEST_SCALE: f32 = 0.15;

#[derive(Properties, PartialEq)]
pub(crate) struct ThumbnailProps {
    pub position: Arc<Position>,
    pub lang: Lang,
}

/// A picture that is shrunk to fit a small box. A sample stands in for a board too large for that.
#[component]
pub(crate) fn Thumbnail(ThumbnailProps { position, lang }: &ThumbnailProps) -> Html {
    let fitted = |position: &Position| {
        let mut shapes: Vec<_> =
            position.components().iter().map(|game| game.shape(game)).collect();
        // Of piles beside a grid, only the piles are shown.
        for shape in shapes.iter_mut().filter(|shape| !shape.piles.is_empty()) {
            shape.fixed = (0.0, 0.0);
        }
        fit::thumbnail(&shapes, THUMBNAIL)
    };
    let mut shown = position.clone();
    if fitted(&shown).scale < SMALLEST_SCALE {
        shown = sample(position.components()[0].kind()).into();
    }
    let node = use_node_ref();
    let styled = node.clone();
    // The page's policy allows no `style` attribute.
    use_effect_with(fitted(&shown), move |fit| {
        if let Some(style) = styled.cast::<HtmlElement>().map(|element| element.style()) {
            let _ = style.set_property("--percent", &((fit.scale * 100.0) as u32).to_string());
            let _ = style.set_property("--thumbnail-line", &fit.line.to_string());
        }
    });
    html! { <div class="thumbnail" ref={node}>{picture(&shown, *lang)}</div> }
}
