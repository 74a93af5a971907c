//! The cartoon faces of the opponents.

use strum::{VariantArray, VariantNames};
use yew::prelude::*;

use crate::play::{Keyword, Opponent};

#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mood {
    Watching,
    Thinking,
    Glad,
    Worried,
}

/// The character of an opponent, from `static/characters.svg`.
pub(crate) fn face(opponent: Opponent, mood: Mood) -> Html {
    html! {
        <svg class="face" data-mood={mood.word()} aria-hidden="true">
            <@{"use"} href={format!("#face-{}", opponent.word())} />
        </svg>
    }
}
