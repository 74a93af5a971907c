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
    // What the last text or file held, and why it added nothing, if so.
    let outcome = use_state(|| (Pasted::default(), None::<String>));
    // Returns whether the text had a hand-in.
    let add = {
        let (ui, outcome) = (ui.clone(), outcome.setter());
        move |text: &str, is_file: bool| {
            let Ok(pasted) = Pasted::read(text) else {
                outcome.set(too_long(lang));
                return false;
            };
            let is_other_format = is_file && pasted.unread.is_empty();
            let why_none =
                if is_other_format { lang.no_hand_in_in_file() } else { lang.no_hand_in_found() };
            let has_hand_in = !pasted.hand_ins.is_empty();
            if has_hand_in {
                ui.send(ClassAction::AddHandIns(pasted.hand_ins[..].into()));
            }
            outcome.set((pasted, (!has_hand_in).then(|| why_none.into())));
            has_hand_in
        }
    };
    let add_typed = {
        let (typed, add) = (typed.clone(), add.clone());
        Callback::from(move |()| {
            if add(&typed, false) {
                typed.set(String::new());
            }
        })
    };
    let set_outcome = outcome.setter();
    let picker = file_button(lang.load_csv(), move |file: File| {
        if file.size() > (Pasted::MOST_MEGABYTES << 20) as f64 {
            return set_outcome.set(too_long(lang));
        }
        let add = add.clone();
        browser::when_settled(file.text(), move |text| {
            add(&text.map(JsString::from).map(String::from).unwrap_or_default(), true);
        });
    });

    let (set_typed, set_outcome, has_error) =
        (typed.setter(), outcome.setter(), outcome.1.is_some());
    let field = TextField {
        id: "hand-ins",
        label: lang.hand_ins_label(),
        value: &typed,
        error: outcome.1.clone(),
        multiline: true,
        on_input: Callback::from(move |text| {
            set_typed.set(text);
            if has_error {
                set_outcome.set(Default::default());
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
    let left_out = left_out(&outcome.0, lang);
    let steps = [lang.form_step_1(), lang.form_step_2(), lang.form_step_3()].map(String::from);
    let parts = [
        field.into(),
        group::<Html>("buttons", below),
        html! { <div class="left-out" aria-live="polite">{left_out}</div> },
        disclosure(lang.form_recipe(), [list("ol", "steps", &steps)]),
    ];
    group("fields pasting", parts)
}

fn too_long(lang: Lang) -> (Pasted, Option<String>) {
    (Pasted::default(), Some(lang.paste_too_long(Pasted::MOST_MEGABYTES)))
}

fn words(Receipt { added, repeated, .. }: &Receipt, lang: Lang) -> String {
    let names = some_names(repeated.iter().map(|it| sender(it, lang)), lang);
    let repeats = (!repeated.is_empty()).then(|| lang.repeated(repeated.len(), names));
    lang.sentences(&[&lang.hand_ins_added(*added), &repeats.unwrap_or_default()])
}

/// Quotes the lines that gave no hand-in, so that no pupil is skipped unnoticed.
fn left_out(Pasted { hand_ins, unread, other_lines }: &Pasted, lang: Lang) -> Html {
    let warning = (!unread.is_empty()).then(|| {
        group("note warning", [paragraph("", &lang.lines_unread(unread.len())), quotes(unread)])
    });
    let summary = lang.lines_without_hand_in(other_lines.len());
    let others = match other_lines.len() {
        // Without any hand-in, the error says it all.
        _ if hand_ins.is_empty() => None,
        0 => None,
        1..=FEW_LINES => Some(group("note", [paragraph("", &summary), quotes(other_lines)])),
        _ => Some(disclosure(&summary, [quotes(other_lines)])),
    };
    warning.into_iter().chain(others).collect()
}

pub(super) fn quotes(lines: &[impl AsRef<str>]) -> Html {
    let quote = |line: &str| match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => text("li", "", &format!("{}…", &line[..end])),
        None => text("li", "", line),
    };
    let more = (lines.len() > MOST_NAMED).then(|| text("li", "", "…"));
    element(
        "ul",
        "quotes",
        lines.iter().take(MOST_NAMED).map(|line| quote(line.as_ref())).chain(more),
    )
}
