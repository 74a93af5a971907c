//! A link with its QR code and the buttons that copy or send it.

use yew::prelude::*;

use crate::ui::{
    browser::{
        address_bar::{Reach, reach, whole_link},
        sharing,
    },
    text::{Lang, thousands},
    widgets::{Button, group, paragraph, qr_code, text, use_keyed_state},
};

const LINK_ID: &str = "share-link";
/// Google Classroom refuses a longer link.
const LONGEST_SAFE_LINK: usize = 2_024;

#[derive(Properties, PartialEq)]
pub(crate) struct LinkBoxProps {
    /// `None` while there is no link to give.
    pub fragment: Option<String>,
    /// Whether to show the HTML of an `iframe` in place of the link.
    #[prop_or_default]
    pub is_frame: bool,
    /// Text to send before the link.
    #[prop_or_default]
    pub greeting: Option<String>,
    pub help: &'static str,
    #[prop_or_default]
    pub above: Html,
    #[prop_or_default]
    pub below: Html,
    /// Content to show in place of the QR code.
    #[prop_or_default]
    pub beside: Option<Html>,
    pub lang: Lang,
}

#[component]
pub(crate) fn LinkBox(props: &LinkBoxProps) -> Html {
    let lang = props.lang;
    let link = props.fragment.as_deref().map(whole_link);
    let (copied, set_copied): (Option<bool>, _) = use_keyed_state(link.clone());
    let warning = match reach() {
        _ if link.is_none() => None,
        Reach::Anyone => None,
        Reach::ThisComputer => Some(lang.local_share()),
        Reach::Nobody => Some(lang.offline_share()),
    };
    let length = link.as_ref().map(String::len).filter(|&length| length > LONGEST_SAFE_LINK);
    let too_long =
        length.map(|length| lang.link_is_long(length, thousands(LONGEST_SAFE_LINK as u32)));
    let code = link.as_ref().filter(|_| reach() != Reach::Nobody && !props.is_frame).map(|link| {
        qr_code(link, lang.qr_code()).unwrap_or_else(|| paragraph("no-qr", lang.too_long_for_qr()))
    });
    let said = copied.map(|copied| if copied { lang.copied() } else { lang.copy_by_hand() });
    let parts = [
        props.above.clone(),
        paragraph("help", props.help),
        warning.map(|warning| paragraph("note warning", warning)).unwrap_or_default(),
        too_long.map(|warning| paragraph("note warning", &warning)).unwrap_or_default(),
        link.map(|link| text_and_buttons(props, link, set_copied)).unwrap_or_default(),
        html! { <p class="help" role="status">{for said}</p> },
        props.below.clone(),
    ];
    group("sharing", [group("fields", parts), props.beside.clone().or(code).unwrap_or_default()])
}

fn text_and_buttons(
    props: &LinkBoxProps,
    link: String,
    set_copied: Callback<Option<bool>>,
) -> Html {
    let &LinkBoxProps { ref greeting, is_frame, lang, .. } = props;
    let shown = if is_frame { frame_code(&link) } else { link.clone() };
    let message =
        greeting.as_ref().map_or(shown.clone(), |greeting| format!("{greeting}\n{shown}"));
    let done = set_copied.reform(|copied: bool| {
        if !copied {
            sharing::select_text(LINK_ID);
        }
        Some(copied)
    });
    let copy =
        Button::new(lang.copy(), Callback::from(move |()| sharing::copy(&message, done.clone())));
    let send = (reach() != Reach::Nobody && !is_frame && sharing::has_share_sheet()).then(|| {
        let greeting = greeting.clone();
        let open = move |()| sharing::open_share_sheet(&link, greeting.as_deref());
        Button::new(lang.send(), Callback::from(open))
    });
    html! {
        <>
            <p id={LINK_ID} class={classes!("link", (shown.len() > 120).then_some("long"))} tabindex="0" role="textbox" aria-readonly="true" aria-label={if is_frame { lang.frame_code() } else { lang.link() }}>
                {for greeting.iter().map(|greeting| text("span", "result", greeting))}
                {for shown.split_inclusive(['#', '&']).map(|piece| html! { <>{piece}<wbr /></> })}
            </p>
            {group("buttons", [copy.class("primary")].into_iter().chain(send))}
        </>
    }
}

/// A link has no quotes or angle brackets, so only its ampersands need escaping.
fn frame_code(link: &str) -> String {
    let address = link.replace('&', "&amp;");
    format!(
        r#"<iframe src="{address}" title="Nimsum" width="640" height="360" style="border:0;max-width:100%"></iframe>"#
    )
}
