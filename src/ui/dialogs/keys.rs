//! The list of keys.

use strum::VariantArray;
use yew::prelude::*;

use crate::{
    session::SettingsAction,
    ui::{
        commands::Command,
        store::Ui,
        table::key_help,
        widgets::{Cell, data_table, group, paragraph, switch},
    },
};

pub(super) fn keys(ui: &Ui) -> Html {
    let lang = ui.lang;
    let line = |key: &str, what: &str| vec![Cell::head(key).class_if("key", true), Cell::new(what)];
    let board = key_help(lang).map(|(keys, help)| line(&keys, help));
    let board = board.chain([line("1…9 A…H", lang.type_a_move_help())]).collect();
    let commands = |commands: &[Command]| {
        let lines = commands.iter().map(|command| line(command.key(), command.label(lang)));
        data_table(
            "plain-table",
            &lang.list(&commands.iter().map(|command| command.key()).collect::<Vec<_>>()),
            lines.collect(),
        )
    };
    let on_switch = ui.callback(|is_on: bool| SettingsAction::SetKeysOff(!is_on));
    let sections = [
        paragraph("", lang.keys_intro()),
        data_table("plain-table", lang.board(), board),
        group("cards", Command::VARIANTS.chunks(Command::VARIANTS.len().div_ceil(3)).map(commands)),
        switch(lang.letter_keys(), !ui.storage.keys_off(), on_switch),
    ];
    group("fields", sections)
}
