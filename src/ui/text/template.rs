//! Templates: `{count}` is an argument, and `*wins*` is stressed.

use std::fmt::{Display, Write};

use yew::{Html, html};

/// Stands for a catalogue's asterisk, so that one in a team's name stays an asterisk.
const STRESS: char = '\u{1}';

pub(super) fn mark_stress(template: &str) -> String {
    template.replace('*', &STRESS.to_string())
}

pub(crate) fn stressed(text: impl Display) -> String {
    format!("{STRESS}{text}{STRESS}")
}

/// `text` without its stress.
pub(crate) fn plain(text: &str) -> String {
    text.replace(STRESS, "")
}

/// Draws `text` with what is stressed in bold.
pub(crate) fn rich(text: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => html! { {piece} },
        _ => html! { <strong>{piece}</strong> },
    };
    text.split(STRESS).enumerate().map(piece).collect()
}

/// A move fills a template for each stone, and in a build optimised for size this is much faster
/// than `str::split_once`.
fn split_at(text: &str, ascii: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == ascii)?;
    Some((&text[..at], &text[at + 1..]))
}

/// Puts each argument in the place of its name. `names` has spaces between them.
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

/// `1,000,000`
pub(crate) fn thousands(number: impl Into<u64>) -> String {
    let mut text = number.into().to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}
