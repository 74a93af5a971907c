//! The field that hand-ins are pasted into, and what became of them.

use yew::prelude::*;

use super::{sender, some_names};
use crate::{
    play::teaching::{HandIn, MOST_PASTED_MEGABYTES},
    session::{ClassAction, Receipt},
    ui::{
        store::UiProps,
        text::Lang,
        widgets::{Button, Icon, TextField, group},
    },
};

#[component]
pub(super) fn Pasting(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    // The pasted text and its error. The text is cleared only once a hand-in has been found in it.
    let state = use_state(|| (String::new(), None::<String>));
    let (text, error) = &*state;
    let read = {
        let (state, ui) = (state.clone(), ui.clone());
        Callback::from(move |()| match HandIn::find_all(&state.0) {
            Ok(found) if !found.is_empty() => {
                state.set(Default::default());
                ui.send(ClassAction::AddHandIns(found.into()));
            }
            Ok(_) => state.set((state.0.clone(), Some(lang.no_hand_in_found().into()))),
            Err(_) => {
                state.set((state.0.clone(), Some(lang.paste_too_long(MOST_PASTED_MEGABYTES))))
            }
        })
    };
    let setter = state.setter();
    let field = TextField {
        id: "hand-ins",
        label: lang.hand_ins_label(),
        value: text,
        error: error.clone(),
        multiline: true,
        on_input: Callback::from(move |text| setter.set((text, None))),
        ..TextField::default()
    };
    let button = Button::new(lang.read_hand_ins(), read).icon(Icon::PLUS).class("primary");
    let said = ui.classroom.receipt.as_ref().map(|receipt| words(receipt, lang));
    let below =
        [button.enabled(!text.trim().is_empty()).into(), html! { <p role="status">{for said}</p> }];
    group("fields pasting", [field.into(), group::<Html>("buttons", below)])
}

fn words(Receipt { added, repeated, is_own }: &Receipt, lang: Lang) -> String {
    let names = some_names(repeated.iter().map(|it| sender(it, lang)), lang);
    let repeats = (!repeated.is_empty()).then(|| lang.repeated(repeated.len(), names));
    lang.sentences(&[
        &lang.hand_ins_added(*added),
        &repeats.unwrap_or_default(),
        if *is_own { lang.hand_in_is_own() } else { "" },
    ])
}
