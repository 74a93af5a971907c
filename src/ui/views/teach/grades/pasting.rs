//! The field and the file that hand-ins come from, and what became of them.

use js_sys::JsString;
use web_sys::File;
use yew::prelude::*;

use super::{MOST_NAMED, sender, some_names};
use crate::{
    play::teaching::Pasted,
    session::{ClassAction, Receipt},
    ui::{
        browser,
        store::UiProps,
        text::Lang,
        widgets::{
            Button, Icon, TextField, disclosure, element, file_button, group, list, paragraph, text,
        },
    },
};

/// A line that was not read is quoted up to this many characters.
const LONGEST_QUOTE: usize = 160;
/// Up to this many lines without a hand-in are shown unfolded. A chat log has far more.
const FEW_LINES: usize = 5;

#[component]
pub(super) fn Pasting(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let typed = use_state(String::new);
    // What the last text or file held, or why it was refused.
    let outcome = use_state(|| Ok::<_, String>(Pasted::default()));
    // Returns whether the text had a hand-in.
    let add = {
        let (ui, outcome) = (ui.clone(), outcome.setter());
        move |text: &str, if_none: &str| {
            let pasted = match Pasted::read(text) {
                Ok(pasted) if pasted.hand_ins.is_empty() => Err(if_none.into()),
                read => read.map_err(|_| lang.paste_too_long(Pasted::MOST_MEGABYTES)),
            };
            let hand_ins = pasted.as_ref().ok().map(|pasted| pasted.hand_ins[..].into());
            outcome.set(pasted);
            hand_ins.map(|hand_ins| ui.send(ClassAction::AddHandIns(hand_ins))).is_some()
        }
    };
    let add_typed = {
        let (typed, add) = (typed.clone(), add.clone());
        Callback::from(move |()| {
            if add(&typed, lang.no_hand_in_found()) {
                typed.set(String::new());
            }
        })
    };
    let set_outcome = outcome.setter();
    let picker = file_button(lang.load_csv(), move |file: File| {
        if file.size() > (Pasted::MOST_MEGABYTES << 20) as f64 {
            return set_outcome.set(Err(lang.paste_too_long(Pasted::MOST_MEGABYTES)));
        }
        let add = add.clone();
        browser::when_settled(file.text(), move |text| {
            add(
                &text.map(JsString::from).map(String::from).unwrap_or_default(),
                lang.no_hand_in_in_file(),
            );
        });
    });

    let (set_typed, set_outcome, has_error) = (typed.setter(), outcome.setter(), outcome.is_err());
    let field = TextField {
        id: "hand-ins",
        label: lang.hand_ins_label(),
        value: &typed,
        error: outcome.as_ref().err().cloned(),
        multiline: true,
        on_input: Callback::from(move |text| {
            set_typed.set(text);
            if has_error {
                set_outcome.set(Ok(Pasted::default()));
            }
        }),
        ..TextField::default()
    };
    let button = Button::new(lang.read_hand_ins(), add_typed).icon(Icon::PLUS).class("primary");
    let said =
        ui.classroom.receipt.as_ref().filter(|_| !has_error).map(|receipt| words(receipt, lang));
    let below = [
        button.enabled(!typed.trim().is_empty()).into(),
        picker,
        html! { <p role="status">{for said}</p> },
    ];
    let left_out = outcome.as_ref().map(|pasted| left_out(pasted, lang)).unwrap_or_default();
    let steps = [lang.form_step_1(), lang.form_step_2(), lang.form_step_3()].map(String::from);
    let parts = [
        field.into(),
        group::<Html>("buttons", below),
        html! { <div class="left-out" aria-live="polite">{left_out}</div> },
        disclosure(lang.form_recipe(), [list("ol", "steps", &steps)]),
    ];
    group("fields pasting", parts)
}

fn words(Receipt { added, repeated, .. }: &Receipt, lang: Lang) -> String {
    let names = some_names(repeated.iter().map(|it| sender(it, lang)), lang);
    let repeats = (!repeated.is_empty()).then(|| lang.repeated(repeated.len(), names));
    lang.sentences(&[&lang.hand_ins_added(*added), &repeats.unwrap_or_default()])
}

/// Quotes the lines that gave no hand-in, so that no pupil is skipped unnoticed.
fn left_out(Pasted { unread, other_lines, .. }: &Pasted, lang: Lang) -> Html {
    let warning = (!unread.is_empty()).then(|| {
        group("note warning", [paragraph("", &lang.lines_unread(unread.len())), quotes(unread)])
    });
    let summary = lang.lines_without_hand_in(other_lines.len());
    let others = match other_lines.len() {
        0 => None,
        1..=FEW_LINES => Some(group("note", [paragraph("", &summary), quotes(other_lines)])),
        _ => Some(disclosure(&summary, [quotes(other_lines)])),
    };
    warning.into_iter().chain(others).collect()
}

fn quotes(lines: &[String]) -> Html {
    let quote = |line: &String| match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => text("li", "", &format!("{}…", &line[..end])),
        None => text("li", "", line),
    };
    let more = (lines.len() > MOST_NAMED).then(|| text("li", "", "…"));
    element("ul", "quotes", lines.iter().take(MOST_NAMED).map(quote).chain(more))
}
