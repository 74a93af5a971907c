//! The modal dialog that every panel is shown in.

use gloo_timers::callback::Timeout;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Button, filter_callback, group, panel_header};
use crate::ui::{browser, text::Lang};

#[derive(Properties, PartialEq)]
pub(crate) struct ModalProps {
    pub title: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    pub lang: Lang,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A native `<dialog>`. The browser traps the focus in it and closes it on Escape.
#[component]
pub(crate) fn Modal(ModalProps { title, class, lang, on_close, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = browser::focused();
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        // The browser does not restore the focus when an open dialog is removed from the DOM.
        move || drop(Timeout::new(0, move || browser::refocus(opener)).forget())
    });
    // A drag that starts inside, as when selecting text, can end in a click on the backdrop. That
    // must not close the dialog.
    let began_outside = use_mut_ref(|| false);
    let began = began_outside.clone();
    let on_press = move |event: PointerEvent| *began.borrow_mut() = is_on_dialog(&event);
    let on_click = filter_callback(on_close, move |event: MouseEvent| {
        (began_outside.take() && is_on_dialog(&event)).then_some(())
    });
    // `cancel` fires at once on Escape, whereas `close` can arrive after the next key press. A
    // dismissed file picker also fires `cancel`, so the target is checked.
    let on_cancel = filter_callback(on_close, |event: Event| is_on_dialog(&event).then_some(()));
    // In full screen, Escape exits full screen and sends the page only `fullscreenchange`.
    let on_left = filter_callback(on_close, |_| (!browser::screen::is_fullscreen()).then_some(()));
    browser::use_listener("fullscreenchange", on_left);
    html! {
        <dialog
            ref={node}
            class={*class}
            aria-label={*title}
            oncancel={on_cancel}
            onclose={on_close.reform(drop)}
            onpointerdown={on_press}
            onclick={on_click}
        >
            {group("sheet", [panel_header(title, Button::close(*lang, on_close.clone())), children.clone()])}
        </dialog>
    }
}

/// Whether the event's target is the `<dialog>` itself. For a pointer, that means the backdrop.
fn is_on_dialog(event: &Event) -> bool {
    event.target_unchecked_into::<Element>().tag_name() == "DIALOG"
}
