//! The field for the names of the class.

use itertools::Itertools;
use yew::prelude::*;

use super::pasting::quotes;
use crate::{
    play::teaching::{ClassList, ClassListError, ListedName},
    session::ClassAction,
    ui::{
        store::UiProps,
        text::Lang,
        widgets::{TextField, disclosure, element, group, paragraph, text},
    },
};

/// The list is saved as it is typed. Below the field are the names as they were read.
#[component]
pub(super) fn ClassListField(UiProps { ui }: &UiProps) -> Html {
    let (lang, saved) = (ui.lang, ui.storage.class_list());
    // The typed text, and the saved list at that time. The text is dropped if another tab changes the list.
    let typed = use_state(|| None::<(String, ClassList)>);
    let draft =
        typed.as_ref().filter(|(_, saved_then)| *saved_then == saved).map(|(text, _)| text.clone());
    let (error, left_out) = match draft.as_deref().map(ClassList::read) {
        Some(Err(error)) => (Some(error), None),
        Some(Ok((_, lines))) => (None, (!lines.is_empty()).then(|| lines_left_out(&lines, lang))),
        None => (None, None),
    };
    let value = draft.unwrap_or_else(|| saved.0.iter().map(|name| as_line(name)).join("\n"));
    let (owner, before) = (ui.clone(), saved.clone());
    let field = TextField {
        id: "class-list",
        label: lang.class_names(),
        value: &value,
        help: lang.class_list_help(),
        error: error.map(|error| refusal(&error, lang)),
        multiline: true,
        on_input: Callback::from(move |text: String| {
            let list = ClassList::read(&text).map_or_else(|_| before.clone(), |(list, _)| list);
            typed.set(Some((text, list.clone())));
            owner.send(ClassAction::SetClassList(list.into()));
        }),
        ..TextField::default()
    };
    let names = element("ol", "listed-names", saved.0.iter().map(|name| text("li", "", name)));
    let summary = if saved.0.is_empty() {
        lang.add_class_list().into()
    } else {
        lang.class_list_of(saved.0.len())
    };
    disclosure(&summary, [field.into(), left_out.unwrap_or_default(), names])
}

fn lines_left_out(lines: &[&str], lang: Lang) -> Html {
    group("note", [paragraph("", lang.not_taken_for_names()), quotes(lines)])
}

/// Quotes keep a name with a comma whole when the list is read again.
fn as_line(name: &str) -> String {
    if name.contains([',', '，', ';']) { format!("\"{name}\"") } else { name.into() }
}

fn refusal(error: &ClassListError, lang: Lang) -> String {
    let start = |text: &str| text.chars().take(ListedName::MOST_CHARS).collect::<String>();
    let cause = match error {
        ClassListError::TooMany => lang.too_many_names(ClassList::MOST_NAMES),
        ClassListError::TooLong(text) => lang.listed_name_too_long(start(text)),
        ClassListError::Ambiguous(text) => lang.names_ambiguous(start(text)),
        ClassListError::Garbled(text) => lang.names_garbled(start(text)),
    };
    lang.sentences(&[&cause, lang.list_not_changed()])
}
