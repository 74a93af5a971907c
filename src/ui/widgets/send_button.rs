//! One button that sends a link: by the system's share sheet, or else by copying it.

use yew::prelude::*;

use super::{Button, Icon, use_keyed_state};
use crate::ui::{
    browser::{
        address_bar::{Reach, reach},
        sharing,
    },
    text::Lang,
};

#[derive(Properties, PartialEq)]
pub(crate) struct SendButtonProps {
    pub link: String,
    /// The labels for a device with a share sheet, and for one without.
    pub labels: (&'static str, &'static str),
    /// It is told whether the link could be sent. A page on plain HTTP can neither share nor copy.
    pub on_done: Callback<bool>,
    #[prop_or("primary")]
    pub class: &'static str,
    pub lang: Lang,
}

#[component]
pub(crate) fn SendButton(props: &SendButtonProps) -> Html {
    let SendButtonProps { link, labels: (send, copy), on_done, class, lang } = props;
    let (is_copied, set_copied): (bool, _) = use_keyed_state(link.clone());
    let can_share = sharing::has_share_sheet() && reach() != Reach::Nobody;
    let (sent, on_done) = (link.clone(), on_done.clone());
    let on_press = Callback::from(move |()| {
        if can_share {
            sharing::open_share_sheet(&sent, None);
            return on_done.emit(true);
        }
        let set_copied = set_copied.clone();
        sharing::copy(
            &sent,
            on_done.reform(move |is_copied| {
                set_copied.emit(is_copied);
                is_copied
            }),
        );
    });
    let label = match (can_share, is_copied) {
        (true, _) => send,
        (false, false) => copy,
        (false, true) => lang.copied_now_send(),
    };
    let button = Button::new(label, on_press).icon(Icon::SHARE).class(*class);
    html! { <span class="send-move" data-link={link.clone()} aria-live="polite">{button}</span> }
}
