//! Each game's shortcut for finding its value.

use yew::prelude::*;

use crate::{
    games::{Component, Position},
    theory::Rule,
    ui::{
        boards::{Trick, letter},
        text::Lang,
        widgets::{group, heading, paragraph},
    },
};

pub(crate) fn tricks(position: &Position, rule: Rule, lang: Lang) -> Html {
    let games = position.components();
    let section = |(index, game): (usize, &Component)| {
        let Trick { title, intro, example } = game.trick(rule, lang)?;
        let title =
            if games.len() > 1 { format!("{} · {title}", letter(index)) } else { title.into() };
        Some(group("fields", [heading(&title), paragraph("help", &intro), example]))
    };
    games.iter().enumerate().filter_map(section).collect()
}
