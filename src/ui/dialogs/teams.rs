//! The names of two teams, and their score.

use yew::prelude::*;

use super::reset_score::reset_score;
use crate::{
    play::{Keyword, Opponent, Seat},
    session::{GameAction, LONGEST_TEAM_NAME, LibraryAction, SettingsAction},
    ui::{
        store::{Ui, UiProps},
        widgets::{Button, Icon, TextField, group, paragraph},
    },
};

#[component]
pub(super) fn Teams(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    // The text as typed, which may be too long or end in a space, unlike the stored name.
    let typed =
        use_state(|| [Seat::You, Seat::Other].map(|seat| ui.storage.team(seat).to_string()));
    let reset = reset_score(ui, Opponent::Human);
    let is_too_long = |name: &String| name.trim().chars().count() > LONGEST_TEAM_NAME;
    let team = |&seat: &Seat| {
        let name = &typed[seat.index()];
        let typed = typed.clone();
        let rename = ui.callback(move |name: String| {
            let mut names = (*typed).clone();
            names[seat.index()] = name.clone();
            typed.set(names);
            SettingsAction::NameTeam(seat, name)
        });
        let field = TextField {
            id: ["team-1", "team-2"][seat.index()],
            label: &lang.team_name(seat.index() + 1),
            value: name,
            help: &lang.name_limit(LONGEST_TEAM_NAME),
            error: is_too_long(name).then(|| lang.too_long(LONGEST_TEAM_NAME)),
            on_input: rename,
            ..TextField::default()
        };
        group("team", [field.into(), score(ui, seat)])
    };
    let play = ui.on(GameAction::SetPlayers { you: Opponent::Human, opponent: Opponent::Human });
    let buttons = [Button::new(lang.play_as_teams(), play)
        .class("primary")
        .enabled(!typed.iter().any(is_too_long))];
    let rest = [paragraph("help", lang.teams_help()), group("buttons", buttons), reset];
    group("fields", Seat::ALL.iter().map(team).chain(rest))
}

/// A team's points, with the buttons that correct them.
fn score(ui: &Ui, seat: Seat) -> Html {
    let points = ui.storage.score(Opponent::Human)[seat.index()];
    let correct = |label: String, icon, change| {
        Button::new(&label, ui.on(LibraryAction::CorrectScore(seat, change)))
            .icon(icon)
            .class("bare")
    };
    let parts = [
        correct(ui.lang.remove_point(ui.team(seat)), Icon::MINUS, -1).enabled(points > 0).into(),
        html! { <output aria-label={ui.lang.labelled(ui.lang.score(), ui.team(seat))}>{points}</output> },
        correct(ui.lang.add_point(ui.team(seat)), Icon::PLUS, 1).into(),
    ];
    group("points", parts)
}
