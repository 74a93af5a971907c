//! Each game's own trick, as its board explains it.

use yew::prelude::*;

use crate::{
    games::{Component, Position},
    theory::Rule,
    ui::{
        boards::{Board, Trick, letter},
        text::Lang,
        widgets::{group, heading, paragraph},
    },
};

pub(crate) fn tricks(position: &Position, rule: Rule, lang: Lang) -> Html {
    let games = position.components();
    let section = |(index, game): (usize, &Component)| {
        let Trick { title, intro, working } = game.trick(rule, lang)?;
        let title =
            if games.len() > 1 { format!("{} · {title}", letter(index)) } else { title.into() };
        Some(group("fields", [heading(&title), paragraph("help", &intro), working]))
    };
    games.iter().enumerate().filter_map(section).collect()
}
