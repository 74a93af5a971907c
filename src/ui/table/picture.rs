//! Static pictures of positions, for cards, lists and worksheets.

use std::sync::Arc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{row::static_row, sizing};
use crate::{
    games::{Component, Position},
    ui::{
        boards::{AllBoards, BoardSet, scene::RenderContext},
        browser,
        text::Lang,
        widgets::group,
    },
};

/// A static picture of a position. It is hidden from screen readers, so nearby text must describe
/// it.
pub(crate) fn picture(position: &Position, lang: Lang) -> Html {
    let board = |game: &Component| {
        let rows = AllBoards.rows(game, &RenderContext::plain(game, lang));
        html! { <div class="rows" data-game={game.kind().name()}>{group("block", rows.iter().map(|row| static_row(row)))}</div> }
    };
    html! { <div class="picture" aria-hidden="true">{for position.components().iter().map(board)}</div> }
}

/// With stones smaller than this, a picture is unreadable and slow to render.
const MIN_STONE_PX: f32 = 2.5;
/// The size of a stone in a picture that is not scaled, as in `styles/table.css`.
const STONE_PX: f32 = 17.0;

#[derive(Properties, PartialEq)]
pub(crate) struct ThumbnailProps {
    pub position: Arc<Position>,
    /// The width and height of the box in pixels, which must agree with its style sheet.
    pub room: (f32, f32),
    pub lang: Lang,
}

/// A picture that is scaled to fit a box. If the position is too large, the game's sample position
/// is shown instead.
#[component]
pub(crate) fn Thumbnail(ThumbnailProps { position, room, lang }: &ThumbnailProps) -> Html {
    let fitted = |position: &Position| {
        let mut footprints: Vec<_> = position
            .components()
            .iter()
            .map(|game| AllBoards.footprint(game, game, false))
            .collect();
        // A thumbnail hides the grid of a board that also has piles.
        for footprint in footprints.iter_mut().filter(|footprint| !footprint.rows.is_empty()) {
            footprint.grid = None;
        }
        sizing::thumbnail(&footprints, (room.0 / STONE_PX, room.1 / STONE_PX))
    };
    let mut shown = position.clone();
    if fitted(&shown).scale * STONE_PX < MIN_STONE_PX {
        shown = position.components()[0].kind().sample().into();
    }
    let node = use_node_ref();
    let styled = node.clone();
    let fit = fitted(&shown);
    browser::use_layout_effect((fit.scale, fit.line_length), move || {
        if let Some(element) = styled.cast::<HtmlElement>() {
            let percent = (fit.scale.min(1.3) * 100.0) as u32;
            browser::set_style(&element, "--percent", &percent.to_string());
            browser::set_style(&element, "--thumbnail-line", &fit.line_length.to_string());
        }
    });
    html! { <div class="thumbnail" ref={node}>{picture(&shown, *lang)}</div> }
}
