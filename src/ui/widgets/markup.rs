//! Plain elements. Functions cost less wasm than components, or than the same markup repeated.

use yew::prelude::*;

use super::Button;
use crate::ui::text::{Lang, rich};

/// An element that has no attribute but its class, which may be empty.
pub(crate) fn element<C: Into<Html>>(
    tag: &'static str,
    class: &'static str,
    children: impl IntoIterator<Item = C>,
) -> Html {
    html! { <@{tag} {class}>{for children.into_iter().map(Into::<Html>::into)}</@> }
}

/// The same around one text.
pub(crate) fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, [Html::from(text)])
}

/// A `div` of `children`.
pub(crate) fn group<C: Into<Html>>(
    class: &'static str,
    children: impl IntoIterator<Item = C>,
) -> Html {
    element("div", class, children)
}

/// A paragraph of one of the page's own texts, with its stress.
pub(crate) fn paragraph(class: &'static str, text: &str) -> Html {
    element("p", class, [rich(text)])
}

pub(crate) fn heading(title: &str) -> Html {
    text("h3", "", title)
}

/// An `ol` or `ul` of the page's own texts.
pub(crate) fn list(tag: &'static str, class: &'static str, items: &[String]) -> Html {
    element(tag, class, items.iter().map(|item| element("li", "", [rich(item)])))
}

pub(crate) fn progress(percent: Option<u8>, lang: Lang) -> Html {
    let bar = |percent: u8| html! { <progress class="working" max="100" value={percent.to_string()} aria-label={lang.working()} /> };
    percent.map(bar).unwrap_or_default()
}

/// What a component returns when it has nothing to show. If it has no node at all, Yew can place
/// a new sibling by a node that was just removed, and panics.
pub(crate) fn nothing() -> Html {
    html! { <template /> }
}

/// What a panel shows until its work is done.
pub(crate) fn working(percent: Option<u8>, lang: Lang) -> Html {
    group("fields", [paragraph("help", lang.working()), progress(percent, lang)])
}

/// A callback that passes on what `convert` makes of an event, if it makes anything.
pub(crate) fn when<E: 'static, T: 'static>(
    target: &Callback<T>,
    convert: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let target = target.clone();
    Callback::from(move |event| convert(event).into_iter().for_each(|value| target.emit(value)))
}

/// A message that stands above the view, with the ways to answer it.
pub(crate) fn alert(message: Html, buttons: Vec<Button>) -> Html {
    html! { <div class="refusal" role="alert"><p>{message}</p>{for buttons.into_iter().map(Html::from)}</div> }
}

pub(crate) fn card(title: &str, detail: &str, picture: Html, on_pick: Callback<()>) -> Html {
    option_card(false, title, detail, picture, on_pick)
}

/// A card that can show that it is the one in use.
pub(crate) fn option_card(
    is_current: bool,
    title: &str,
    detail: &str,
    picture: Html,
    on_pick: Callback<()>,
) -> Html {
    html! {
        <button class="pick" aria-current={is_current.then_some("true")} onclick={on_pick.reform(drop)}>
            {picture}
            {element("span", "", [text("b", "", title), " ".into(), text("span", "", detail)])}
        </button>
    }
}

/// The head of a panel.
pub(crate) fn titled(title: &str, close: Button) -> Html {
    group("sheet-head", [text("h2", "", title), close.into()])
}

/// A panel's `parts`, which scroll above the one button that acts on them.
pub(crate) fn above_button(parts: impl IntoIterator<Item = Html>, button: Html) -> Html {
    Html::from_iter([group("fields sheet-body", parts), group("sheet-foot", [button])])
}

/// A region whose changes a screen reader says.
pub(crate) fn announced(content: Html) -> Html {
    html! { <div aria-live="polite">{content}</div> }
}

/// The number beside a row or a column of cells, whose own names already say it.
pub(crate) fn axis_label(label: &str) -> Html {
    html! { <b aria-hidden="true">{label}</b> }
}

/// A length in ems, for an SVG's `width` or `height`.
pub(crate) fn ems(length: f32) -> String {
    format!("{length:.2}em")
}
