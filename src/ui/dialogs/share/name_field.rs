//! The field for the name that goes into a link.

use crate::ui::{text::Lang, widgets::TextField};

pub(super) const NAME_ID: &str = "name";

pub(super) fn name_field(lang: Lang, help: &str) -> TextField<'_> {
    TextField { id: NAME_ID, label: lang.your_name(), help, ..TextField::default() }
}
