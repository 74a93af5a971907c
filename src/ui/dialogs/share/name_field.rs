//! The field for the name that goes into a link.

use yew::prelude::*;

use crate::{
    session::SettingsAction,
    ui::{
        store::Ui,
        widgets::{TextField, use_line_field},
    },
};

pub(super) const NAME_ID: &str = "name";

#[hook]
pub(super) fn use_name_field(ui: &Ui, help: &str) -> Html {
    let field = TextField { id: NAME_ID, label: ui.lang.your_name(), help, ..TextField::default() };
    use_line_field(field, &ui.storage.name(), ui.lang, ui.callback(SettingsAction::SetName))
}
