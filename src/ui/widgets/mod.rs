//! Small pieces of markup that many views use. Plain functions cost less wasm than components.

mod button;
mod data_table;
mod dialog;
mod fields;
mod held;
mod icon;
mod roving;

pub(crate) use button::Button;
pub(crate) use data_table::{Cell, data_table};
pub(crate) use dialog::Dialog;
pub(crate) use fields::{TextField, choice, radios, small_field};
pub(crate) use held::held;
pub(crate) use icon::Icon;
pub(crate) use roving::arrow_keys;
use yew::prelude::*;

use super::text::rich;
use crate::play::Lang;

/// A paragraph of one of the page's own texts, with its stress.
pub(crate) fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p class={class}>{rich(text)}</p> }
}

pub(crate) fn heading(text: &str) -> Html {
    html! { <h3>{text}</h3> }
}

/// An `ol` or `ul` of the page's own texts.
pub(crate) fn list(tag: &'static str, class: &'static str, items: &[String]) -> Html {
    html! { <@{tag} {class}>{for items.iter().map(|item| html! { <li>{rich(item)}</li> })}</@> }
}

/// A `div` of `children`.
pub(crate) fn group<C: Into<Html>>(
    class: &'static str,
    children: impl IntoIterator<Item = C>,
) -> Html {
    div(class, children.into_iter().map(Into::into).collect())
}

fn div(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div class={class}>{children}</div> }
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
