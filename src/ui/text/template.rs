//! Fills in and renders catalogue templates, in which `{count}` is an argument and `*wins*` is
//! emphasised.

use std::fmt::{Display, Write};

use yew::{Html, html};

/// Replaces a template's asterisks on loading, so that an asterisk in an argument, such as a team's
/// name, is not taken for emphasis.
const STRESS: char = '\u{1}';

pub(super) fn mark_stress(template: &str) -> String {
    template.replace('*', &STRESS.to_string())
}

/// Marks `text` to be rendered in bold by [`rich`].
pub(crate) fn stressed(text: impl Display) -> String {
    format!("{STRESS}{text}{STRESS}")
}

/// Removes the emphasis markers from `text`.
pub(crate) fn plain(text: &str) -> String {
    text.replace(STRESS, "")
}

/// Renders `text` with its emphasised parts in bold.
pub(crate) fn rich(text: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => html! { {piece} },
        _ => html! { <strong>{piece}</strong> },
    };
    text.split(STRESS).enumerate().map(piece).collect()
}

/// Like `str::split_once`, which is much slower in a build that is optimised for size. Speed
/// matters here, because each move fills in a template for every stone.
fn split_at(text: &str, ascii: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == ascii)?;
    Some((&text[..at], &text[at + 1..]))
}

/// Replaces each `{name}` with its argument. `names` lists the arguments' names, separated by
/// spaces.
pub(super) fn fill(template: &str, names: &str, arguments: &[&dyn Display]) -> String {
    let mut text = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, after)) = split_at(rest, b'{')
        && let Some((name, after)) = split_at(after, b'}')
    {
        text.push_str(before);
        if let Some(index) =
            names.as_bytes().split(|&byte| byte == b' ').position(|known| known == name.as_bytes())
        {
            let _ = write!(text, "{}", arguments[index]);
        }
        rest = after;
    }
    text + rest
}

/// Formats a number with thousands separators, as in `1,000,000`.
pub(crate) fn thousands(number: impl Into<u64>) -> String {
    let mut text = number.into().to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}
