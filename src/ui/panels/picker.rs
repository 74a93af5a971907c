//! Choosing a game.

use yew::prelude::*;

use super::Panel;
use crate::{
    games::{Deal, Kind, Position},
    play::{Action, Setup},
    ui::{
        app::Ui,
        browser,
        table::picture,
        widgets::{group, heading, paragraph},
    },
};

/// Sums that show the idea off. Their deals are small enough for exact misère play.
const PRESETS: [&[Kind]; 4] = [
    &[Kind::Nim, Kind::Ferguson],
    &[Kind::Flip, Kind::Division],
    &[Kind::Batnum, Kind::Ferguson, Kind::Flip],
    &[Kind::Kayles, Kind::Grundy],
];

/// A position that shows a game at a glance.
fn sample(kind: Kind) -> &'static str {
    match kind {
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
    }
}

pub(super) fn games(ui: &Ui) -> Html {
    let lang = ui.lang;
    let deals = |kinds: &[Kind]| {
        let deal = Deal::of(kinds);
        ui.deal(move |seed| Action::Choose(deal.clone(), seed))
    };
    let game = |&kind: &Kind| {
        let (name, rule) = lang.game(kind);
        let picture = sample(kind).parse::<Position>().map(|position| picture(&position, lang));
        card(name, rule, picture.unwrap_or_default(), deals(&[kind]))
    };
    let preset = |kinds: &[Kind]| {
        let names: Vec<_> = kinds.iter().map(|&kind| lang.game(kind).0).collect();
        card(&names.join(" + "), "", Html::default(), deals(kinds))
    };
    let daily = ui.deal(|_| Action::Start(Setup::daily(&browser::today())));
    let extras = [
        card(lang.daily(), lang.daily_help(), Html::default(), daily),
        card(
            lang.edit_position(),
            lang.edit_help(),
            Html::default(),
            ui.opens(Some(Panel::Editor)),
        ),
    ];
    let sections = [
        group("cards short", extras),
        group("cards", Kind::ALL.iter().map(game)),
        heading(lang.sums()),
        paragraph("help", lang.sum_rule()),
        group("cards", PRESETS.map(preset)),
    ];
    group("fields", sections)
}

pub(crate) fn card(title: &str, text: &str, picture: Html, on_pick: Callback<()>) -> Html {
    html! {
        <button class="pick" onclick={on_pick.reform(drop)}>
            {picture}
            <span><b>{title}</b>{" "}<span>{text}</span></span>
        </button>
    }
}
