//! A text file that can be read, copied or downloaded: a solution, or the test input.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use yew::prelude::*;

use crate::ui::{
    browser::{self, sharing},
    text::Lang,
    widgets::{Button, Icon, group, use_keyed_state},
};

#[derive(Properties, PartialEq)]
pub(super) struct ListingProps {
    pub name: AttrValue,
    pub text: AttrValue,
    /// The test input is for a program to read, so it stays folded away.
    #[prop_or_default]
    pub is_test_input: bool,
    #[prop_or_default]
    pub beside: Html,
    pub lang: Lang,
}

#[component]
pub(super) fn Listing(
    &ListingProps { ref name, ref text, is_test_input, ref beside, lang }: &ListingProps,
) -> Html {
    let (copied, set_copied): (Option<bool>, _) = use_keyed_state(text.clone());
    let id = if is_test_input { "test-input" } else { "solution" };
    // A page on plain HTTP has no clipboard, so the text is shown and selected instead.
    let must_show = copied == Some(false);
    use_effect_with(must_show, move |&must_show| {
        if must_show {
            browser::focus(id);
            sharing::select_text(id);
        }
    });
    let contents = text.clone();
    let copy = Callback::from(move |()| sharing::copy(&contents, set_copied.reform(Some)));
    let address =
        format!("data:text/plain;charset=utf-8,{}", utf8_percent_encode(text, NON_ALPHANUMERIC));
    let said = copied.map(|copied| if copied { lang.copied() } else { lang.copy_by_hand() });
    html! {
        <div class="fields listing">
            if !is_test_input || must_show {
                <pre {id} tabindex="0" role="group" aria-label={name.clone()} translate="no"><code>{text}</code></pre>
            }
            <div class="buttons">
                <a class={classes!("button", if is_test_input { "primary" } else { "small" })} href={address} download={name.clone()} data-tests={is_test_input.then_some("")}>
                    {Icon::DOWNLOAD.html()}<span>{name}</span>
                </a>
                {Button::new(lang.copy(), copy).class("small")}
                {beside.clone()}
                <span class="help" role="status">{for said}</span>
            </div>
        </div>
    }
}

/// Short texts in a row, each under its caption.
pub(super) fn side_by_side(texts: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    let figure = |(caption, contents)| html! { <figure><figcaption>{caption}</figcaption><pre translate="no">{contents}</pre></figure> };
    group("side-by-side", texts.into_iter().map(figure))
}
