//! Functions that render small, stateless pieces of markup.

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

/// An element that contains only text.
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

/// A paragraph of catalogue text, with its emphasis in bold.
pub(crate) fn paragraph(class: &'static str, text: &str) -> Html {
    element("p", class, [rich(text)])
}

/// Contents that stay folded away under `summary` until it is pressed.
pub(crate) fn disclosure(summary: &str, contents: impl IntoIterator<Item = Html>) -> Html {
    element("details", "disclosure", [text("summary", "", summary), group("fields", contents)])
}

pub(crate) fn heading(title: &str) -> Html {
    text("h3", "", title)
}

/// An `ol` or `ul` of catalogue texts, with their emphasis in bold.
pub(crate) fn list(tag: &'static str, class: &'static str, items: &[String]) -> Html {
    element(tag, class, items.iter().map(|item| element("li", "", [rich(item)])))
}

pub(crate) fn progress(percent: Option<u8>, lang: Lang) -> Html {
    let bar = |percent: u8| html! { <progress class="working" max="100" value={percent.to_string()} aria-label={lang.working()} /> };
    percent.map(bar).unwrap_or_default()
}

/// An invisible element for a component with nothing to show. If a component renders no node, Yew
/// can try to insert a sibling next to a removed node, and panic.
pub(crate) fn placeholder() -> Html {
    html! { <template /> }
}

/// The message and progress bar that a panel shows while it is computing.
pub(crate) fn loading(percent: Option<u8>, lang: Lang) -> Html {
    group("fields", [paragraph("help", lang.working()), progress(percent, lang)])
}

/// A callback that converts its input and forwards it to `target`, unless `convert` gives `None`.
pub(crate) fn filter_callback<E: 'static, T: 'static>(
    target: &Callback<T>,
    convert: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let target = target.clone();
    Callback::from(move |event| convert(event).into_iter().for_each(|value| target.emit(value)))
}

/// An alert above the view, with buttons for responding to it.
pub(crate) fn alert(message: Html, buttons: Vec<Button>) -> Html {
    html! { <div class="refusal" role="alert"><p>{message}</p>{for buttons.into_iter().map(Html::from)}</div> }
}

pub(crate) fn card(title: &str, detail: &str, picture: Html, on_pick: Callback<()>) -> Html {
    option_card(false, title, detail, picture, on_pick)
}

/// A button with a picture, a title and a detail, which can be marked as the current choice.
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

/// A panel's header: its title and its close button.
pub(crate) fn panel_header(title: &str, close: Button) -> Html {
    group("sheet-head", [text("h2", "", title), close.into()])
}

/// A panel's scrolling body, above a fixed footer that holds `button`.
pub(crate) fn panel_body(parts: impl IntoIterator<Item = Html>, button: Html) -> Html {
    Html::from_iter([group("fields sheet-body", parts), group("sheet-foot", [button])])
}

/// A live region, whose changes screen readers announce.
pub(crate) fn live_region(content: Html) -> Html {
    html! { <div aria-live="polite">{content}</div> }
}

/// A row or column label. It is hidden from screen readers, because each cell's name includes it.
pub(crate) fn axis_label(label: &str) -> Html {
    html! { <b aria-hidden="true">{label}</b> }
}

/// A length in ems, for an SVG's `width` or `height`.
pub(crate) fn ems(length: f32) -> String {
    format!("{length:.2}em")
}

pub(crate) fn confetti() -> Html {
    const PIECES: usize = 22;
    group("confetti", (0..PIECES).map(|_| text("i", "", "")))
}
