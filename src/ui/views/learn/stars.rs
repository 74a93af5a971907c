//! The row of stars for a stage.

use yew::prelude::*;

use crate::{
    play::path::MOST_STARS,
    ui::widgets::{element, text},
};

/// Draws `won` filled stars, and the rest hollow. The caller provides the accessible label.
pub(super) fn stars(won: u8) -> Html {
    let star = |index| text("i", if index < won { "won" } else { "" }, "");
    element("span", "stars", (0..MOST_STARS).map(star))
}
