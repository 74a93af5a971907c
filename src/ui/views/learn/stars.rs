use yew::prelude::*;

use crate::{
    play::path::MOST_STARS,
    ui::widgets::{element, text},
};

/// The stars that were `won` are filled, and the others are hollow. It is only a picture.
pub(super) fn stars(won: u8) -> Html {
    let star = |index| text("i", if index < won { "won" } else { "" }, "");
    element("span", "stars", (0..MOST_STARS).map(star))
}
