//! A button that asks for confirmation, for actions that cannot be undone.

use yew::prelude::*;

use super::{Button, group, live_region, paragraph};
use crate::ui::{browser, text::Lang};

#[derive(Properties, PartialEq)]
pub(crate) struct ConfirmButtonProps {
    pub label: &'static str,
    pub question: String,
    /// The label of the button that confirms.
    pub yes: &'static str,
    /// With `None`, the button is disabled.
    pub on_confirm: Option<Callback<()>>,
    pub lang: Lang,
}

#[component]
pub(crate) fn ConfirmButton(props: &ConfirmButtonProps) -> Html {
    let is_asking = use_state(|| false);
    let setter = is_asking.setter();
    let ask = Callback::from(move |is_asking| setter.set(is_asking));
    // Cancel reuses the first button's element and its focus, so pressing Enter twice is harmless.
    let (question, buttons) = match props.on_confirm.as_ref().filter(|_| *is_asking) {
        Some(on_confirm) => {
            let cancel = Button::new(props.lang.cancel(), ask.reform(|()| false));
            let confirm = on_confirm.reform(move |()| {
                // This button is about to be removed, so the focus moves to the one that remains.
                browser::focus_first(".confirmed button");
                ask.emit(false);
            });
            (
                paragraph("note", &props.question),
                [cancel.into(), Button::new(props.yes, confirm).into()],
            )
        }
        None => {
            let button = Button::new(props.label, ask.reform(|()| true));
            (Html::default(), [button.enabled(props.on_confirm.is_some()).into(), Html::default()])
        }
    };
    group("fields", [live_region(question), group::<Html>("buttons confirmed", buttons)])
}
