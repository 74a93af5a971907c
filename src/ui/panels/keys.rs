//! The list of keys.

use strum::VariantArray;
use yew::prelude::*;

use crate::{
    session::Action,
    ui::{
        commands::Command,
        store::Ui,
        widgets::{Cell, data_table, group, radios},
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
    let keys_off = usize::from(ui.saved.keys_off());
    let sections = [
        data_table("plain-table", lang.board(), board),
        group("cards", Command::VARIANTS.chunks(Command::VARIANTS.len().div_ceil(3)).map(commands)),
        radios(
            lang.letter_keys(),
            &switch,
            keys_off,
            ui.send.reform(|index| Action::SetKeysOff(index == 1)),
        ),
    ];
    group("fields", sections)
}
