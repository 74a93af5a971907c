//! Templates: `{count}` is an argument, `{count|stone|stones}` agrees with it, and `*wins*` is stressed.

use std::fmt::Display;

use yew::{Html, html};

/// `names` lists the arguments' names, each followed by a space.
pub(super) fn fill(template: &str, names: &str, arguments: &[&dyn Display]) -> String {
    let mut text = String::new();
    for (index, piece) in template.split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            text.push_str(piece);
            continue;
        }
        let mut forms = piece.split('|');
        let name = forms.next();
        let argument = names.split(' ').zip(arguments).find(|&(known, _)| Some(known) == name);
        let value = argument.map(|(_, argument)| argument.to_string()).unwrap_or_default();
        text.push_str(forms.nth(usize::from(value != "1")).unwrap_or(&value));
    }
    text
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
