//! Saving a position as a picture for slides.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use yew::prelude::*;

use crate::{
    play::Match,
    ui::{
        browser::sharing::{self, FileType},
        table::standalone_svg,
        text::Lang,
        widgets::{Button, Icon, group},
    },
};

/// Returns the save buttons and the preview. For a finished game, the picture is of its start.
pub(super) fn parts(game: &Match, lang: Lang) -> (Html, Html) {
    let position = if game.winner().is_some() { game.start() } else { game.current() };
    let svg = standalone_svg(position, game.rule(), lang);
    let source = format!("data:image/svg+xml,{}", utf8_percent_encode(&svg, NON_ALPHANUMERIC));
    let name = format!("nimsum-{}", position.kinds()[0].name());
    let (svg_name, png_name) = ([&name, ".svg"].concat(), [&name, ".png"].concat());
    let save_png = Callback::from({
        let source = source.clone();
        move |()| sharing::download_png(png_name.clone(), &source)
    });
    let save_svg = Callback::from(move |()| sharing::download(&svg_name, FileType::Svg, &svg));
    let buttons = [
        Button::new(lang.save_png(), save_png).class("primary"),
        Button::new(lang.save_svg(), save_svg),
    ];
    let picture = html! { <img class="share-image" src={source} alt={position.to_string()} /> };
    (group("buttons", buttons.map(|button| button.icon(Icon::DOWNLOAD))), picture)
}
