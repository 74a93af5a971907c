//! Choosing a game.

use yew::prelude::*;

use super::daily_card;
use crate::{
    games::{Difficulty, Kind},
    play::{Classic, Keyword},
    session::{Dialog, GameAction, Route},
    ui::{
        store::Ui,
        table::picture,
        widgets::{card, disclosure, group, heading, paragraph},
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
        card(lang.secret(), lang.secret_help(), Html::default(), ui.goes_to(Route::Secret)),
        card(lang.edit_position(), lang.edit_help(), Html::default(), ui.opens(Dialog::Editor)),
    ];
    let rarer = [
        heading(lang.harder_games()),
        games(Difficulty::Harder),
        heading(lang.hardest_games()),
        games(Difficulty::Hardest),
        heading(lang.sums()),
        paragraph("help", lang.sum_rule()),
        group("cards", PRESETS.map(preset)),
    ];
    let sections = [
        // In practice and on a worksheet, the picker chooses a game to make puzzles from.
        if ui.route.puzzle_setup().is_none() { classics(ui) } else { Html::default() },
        heading(lang.easy_games()),
        games(Difficulty::Easy),
        group("cards short", extras),
        disclosure(lang.rarer_games(), rarer),
    ];
    group("fields", sections)
}

fn classics(ui: &Ui) -> Html {
    let classic = |&classic: &Classic| {
        let (name, origin) = ui.lang.classic(classic);
        card(name, origin, Html::default(), ui.on(GameAction::ChooseClassic(classic)))
    };
    Html::from_iter([heading(ui.lang.classics()), group("cards", Classic::ALL.iter().map(classic))])
}
