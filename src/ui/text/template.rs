//! Templates: `{count}` is an argument, `{count|stone|stones}` agrees with it, and `*wins*` is stressed.

use std::fmt::{Display, Write};

use yew::{Html, html};

/// Where the ASCII `end` first comes. A large board fills hundreds of templates at every move, and
/// in a build optimised for size this loop is several times faster than `str::find`.
pub(super) fn until(text: &str, end: u8) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while at < bytes.len() && bytes[at] != end {
        at += 1;
    }
    (at < bytes.len()).then_some(at)
}

pub(super) fn fill(template: &str, names: &[&str], arguments: &[&dyn Display]) -> String {
    let (mut text, mut rest) = (String::with_capacity(template.len()), template);
    while let (Some(open), Some(close)) = (until(rest, b'{'), until(rest, b'}')) {
        let inside = &rest[open + 1..close];
        let (name, forms) = inside.split_at(until(inside, b'|').unwrap_or(inside.len()));
        text.push_str(&rest[..open]);
        let start = text.len();
        if let Some(index) = names.iter().position(|&known| known == name) {
            let _ = write!(text, "{}", arguments[index]);
        }
        if !forms.is_empty() {
            let form = forms.split('|').nth(if &text[start..] == "1" { 1 } else { 2 });
            text.replace_range(start.., form.unwrap_or_default());
        }
        rest = &rest[close + 1..];
    }
    text + rest
}

/// Stops the build unless each template uses every one of `names`, and no other.
pub(super) const fn check(templates: &[&str], names: &[&str]) {
    let [template, others @ ..] = templates else { return };
    assert!(!template.is_empty(), "a text is empty");
    let (mut rest, mut used) = (template.as_bytes(), 0u32);
    while let [first, tail @ ..] = rest {
        if *first == b'{' {
            used |= 1 << placeholder(tail, names);
        }
        rest = tail;
    }
    assert!(used.count_ones() as usize == names.len(), "a text leaves out an argument");
    check(others, names);
}

const fn placeholder(text: &[u8], names: &[&str]) -> usize {
    let [name, others @ ..] = names else { panic!("a text has an unknown placeholder") };
    let (name, mut length) = (name.as_bytes(), 0);
    while length < name.len() && text[length] == name[length] {
        length += 1;
    }
    if length == name.len() && matches!(text[length], b'}' | b'|') {
        0
    } else {
        1 + placeholder(text, others)
    }
}

/// Draws `text` with what stands between asterisks in bold.
pub(crate) fn rich(text: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => html! { {piece} },
        _ => html! { <strong>{piece}</strong> },
    };
    text.split('*').enumerate().map(piece).collect()
}
