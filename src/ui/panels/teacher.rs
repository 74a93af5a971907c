//! The list of keys, and the names of the teams.

use yew::prelude::*;

use crate::{
    play::{Action, Keyword, Opponent, Seat},
    ui::{
        app::Ui,
        views::Command,
        widgets::{Button, Cell, data_table, group, paragraph, radios, small_field},
    },
};

pub(super) fn keys(ui: &Ui) -> Html {
    let lang = ui.lang;
    let line = |key: &str, what: &str| vec![Cell::head(key).marked("key", true), Cell::new(what)];
    let board = vec![line("← ↑ → ↓", lang.board_keys()), line("1…9", lang.type_a_move_help())];
    let commands = |commands: &[Command]| {
        let lines = commands.iter().map(|command| line(command.key(), command.label(lang)));
        data_table(
            "plain-table",
            &lang.list(&commands.iter().map(|command| command.key()).collect::<Vec<_>>()),
            lines.collect(),
        )
    };
    let switch = [lang.on(), lang.off()].map(String::from);
    let keys_off = usize::from(ui.preferences.keys_off);
    let sections = [
        data_table("plain-table", lang.board(), board),
        group("cards", Command::ALL.chunks(Command::ALL.len().div_ceil(3)).map(commands)),
        radios(
            lang.letter_keys(),
            &switch,
            keys_off,
            ui.send.reform(|index| Action::SetKeysOff(index == 1)),
        ),
    ];
    group("fields", sections)
}

pub(super) fn teams(ui: &Ui) -> Html {
    let lang = ui.lang;
    let name = |&seat: &Seat| {
        let label = lang.team_name(seat.index() + 1);
        let rename = ui.send.reform(move |name| Action::NameTeam(seat, name));
        html! { <label class="field">{&label}{small_field(label.clone(), ui.preferences.team(seat).into(), "name", rename)}</label> }
    };
    let (send, close) = (ui.send.clone(), ui.opens(None));
    let play = Callback::from(move |()| {
        send.emit(Action::SeatPlayers(Opponent::Human, Opponent::Human));
        close.emit(());
    });
    let buttons = [
        Button::new(lang.play_as_teams(), play).class("primary"),
        Button::new(lang.reset_score(), ui.on(Action::ResetScore(Opponent::Human))),
    ];
    group(
        "fields",
        Seat::ALL
            .iter()
            .map(name)
            .chain([paragraph("help", lang.teams_help()), group("buttons", buttons)]),
    )
}
