//! Choosing a game.

use yew::prelude::*;

use super::daily_card;
use crate::{
    games::{Difficulty, Kind},
    session::{Dialog, GameAction},
    ui::{
        store::Ui,
        table::picture,
        widgets::{card, group, heading, paragraph},
    },
};

/// Example sums. Their deals are small enough for exact misère play.
const PRESETS: [&[Kind]; 4] = [
    &[Kind::Nim, Kind::Ferguson],
    &[Kind::Flip, Kind::Division],
    &[Kind::Batnum, Kind::Ferguson, Kind::Flip],
    &[Kind::Kayles, Kind::Grundy],
];

pub(super) fn games(ui: &Ui) -> Html {
    let lang = ui.lang;
    let deals = |kinds: &[Kind]| ui.on(GameAction::Choose(kinds.into()));
    let game = |&kind: &Kind| {
        let (name, rule) = lang.game(kind);
        card(name, rule, picture(&kind.sample(), lang), deals(&[kind]))
    };
    let games = |difficulty| {
        group(
            "cards",
            Kind::ALL.iter().filter(|it| it.profile().difficulty == difficulty).map(game),
        )
    };
    let preset = |kinds: &[Kind]| {
        let names: Vec<_> = kinds.iter().map(|&kind| lang.game(kind).0).collect();
        card(&names.join(" + "), "", Html::default(), deals(kinds))
    };
    let extras = [
        daily_card(ui),
        card(lang.edit_position(), lang.edit_help(), Html::default(), ui.opens(Dialog::Editor)),
    ];
    let sections = [
        group("cards short", extras),
        heading(lang.easy_games()),
        games(Difficulty::Easy),
        heading(lang.harder_games()),
        games(Difficulty::Harder),
        heading(lang.hardest_games()),
        games(Difficulty::Hardest),
        heading(lang.sums()),
        paragraph("help", lang.sum_rule()),
        group("cards", PRESETS.map(preset)),
    ];
    group("fields", sections)
}
