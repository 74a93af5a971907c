//! "Check my program": the test input, the field for the output, and the verdict.

use std::rc::Rc;

use gloo_file::callbacks::read_as_text;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File, HtmlTextAreaElement};
use yew::prelude::*;

use super::{
    listing::{Listing, side_by_side},
    refutation::Refutation,
    words,
};
use crate::{
    play::programming::{Answer, Flaw, Mismatch, OutputError, Report, TestInput},
    session::SettingsAction,
    ui::{
        browser,
        store::Ui,
        text::Lang,
        widgets::{TextField, file_button, group, paragraph, text, use_keyed_state},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct CheckerProps {
    pub ui: Ui,
    pub input: Rc<TestInput>,
    pub output: String,
    /// `None` while the output is blank.
    pub report: Rc<Option<Result<Report, OutputError>>>,
    /// The name of an earlier input, if the output is right for that one.
    pub earlier_file: Option<String>,
    pub other_input: Html,
}

#[component]
pub(super) fn Checker(
    CheckerProps { ui, input, output, report, earlier_file, other_input }: &CheckerProps,
) -> Html {
    let (lang, link) = (ui.lang, ui.route.to_link(None).finish());
    // Why the last text or file was not taken. The field then keeps what it had.
    let (refusal, set_refusal): (Option<String>, _) =
        use_keyed_state((link.clone(), output.clone()));
    let too_long = words::of_error(lang, &OutputError::TooLong, input);
    let set_output = {
        let (ui, set_refusal, too_long) = (ui.clone(), set_refusal.clone(), too_long.clone());
        Callback::from(move |output: String| {
            let fits = output.len() <= Answer::MOST_BYTES;
            set_refusal.emit((!fits).then(|| too_long.clone()));
            if fits {
                ui.send(SettingsAction::SetOutput { link: link.clone(), output });
            }
        })
    };
    // The verdict on a whole output is scrolled to. Someone who is typing keeps their place.
    let is_whole = use_mut_ref(|| false);
    use_effect_with(output.clone(), {
        let is_whole = is_whole.clone();
        move |_| {
            let shown = [".checker .replay", "#verdict"].into_iter().filter_map(browser::first);
            if is_whole.take() {
                shown.for_each(|element| browser::scroll_into_view(&element));
            }
        }
    });
    let (is_pasted, enough) = (is_whole.clone(), input.cases.len() / 2);
    // Selecting the old output makes the browser replace it, in a way that Undo takes back.
    let on_paste = move |event: Event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(field) = event.target_dyn_into::<HtmlTextAreaElement>()
            && text.is_some_and(|text| text.lines().count() >= enough)
        {
            field.select();
            is_pasted.replace(true);
        }
    };
    // Dropping the reader would cancel it. It reads the UTF-16 that PowerShell writes, too.
    let (reader, on_text) = (use_mut_ref(|| None), set_output.clone());
    let load = Callback::from(move |file: File| {
        if file.size() > 2.0 * Answer::MOST_BYTES as f64 {
            return set_refusal.emit(Some(too_long.clone()));
        }
        is_whole.replace(true);
        let (on_text, set_refusal) = (on_text.clone(), set_refusal.clone());
        reader.replace(Some(read_as_text(&gloo_file::File::from(file), move |text| match text {
            Ok(text) if !text.trim().is_empty() => on_text.emit(text),
            _ => set_refusal.emit(Some(lang.output_file_is_empty().into())),
        })));
    });
    let on_dropped = load.clone();
    let on_drop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            on_dropped.emit(file);
        }
    };

    let name = &input.file_name;
    let field = TextField {
        id: "answers",
        label: lang.paste_output(),
        value: output,
        multiline: true,
        error: refusal,
        on_input: set_output,
        ..TextField::default()
    };
    let mismatch = Option::as_ref(report).and_then(|report| report.as_ref().ok()?.mismatch.clone());
    html! {
        <section class="fields checker" aria-label={lang.check_my_program()} onpaste={on_paste} ondrop={on_drop} ondragover={|event: DragEvent| event.prevent_default()}>
            {text("h2", "", lang.check_my_program())}
            {paragraph("", &lang.get_input(input.cases.len()))}
            <Listing name={name.clone()} text={input.to_string()} is_test_input=true beside={other_input.clone()} {lang} />
            <p>{lang.run_program()}{" "}<code translate="no">{format!("python3 mine.py < {name} > output.txt")}</code></p>
            {group("buttons", [file_button(lang.load_output(), move |file| load.emit(file))])}
            {field}
            <div id="verdict" class="fields" role="status">{for earlier_file.iter().map(|name| paragraph("note warning", &lang.output_is_for(name)))}{for Option::as_ref(report).map(|report| verdict(lang, input, report))}</div>
            if let Some(mismatch) = mismatch.filter(|it| it.flaw != Flaw::Unanswered) {
                <Refutation ui={ui.clone()} {mismatch} />
            }
        </section>
    }
}

fn verdict(lang: Lang, input: &TestInput, report: &Result<Report, OutputError>) -> Html {
    let warning = |words: &str| html! { <p class="note warning" role="alert">{words}</p> };
    let Report { answered, right, mismatch, likely_mistake } = match report {
        Ok(report) => report,
        Err(error) => return warning(&words::of_error(lang, error, input)),
    };
    let count = input.cases.len();
    let Some(mismatch) = mismatch else {
        return paragraph("note passed", &lang.all_cases_right(count));
    };
    let parts = [
        (*answered < count).then(|| warning(&lang.too_few_answers(answered, count))),
        likely_mistake
            .map(|mistake| warning(&lang.likely_mistake(words::of_mistake(lang, mistake)))),
        Some(text("h3", "", &lang.first_wrong_case(mismatch.index + 1, right, count))),
        Some(comparison(lang, input, mismatch)),
        Some(paragraph("", &words::of_flaw(lang, mismatch))),
    ];
    parts.into_iter().flatten().collect()
}

fn comparison(
    lang: Lang,
    TestInput { problem, cases, .. }: &TestInput,
    mismatch: &Mismatch,
) -> Html {
    let figures = [
        Some((lang.case_input(), cases[mismatch.index].lines(*problem))),
        mismatch.printed.map(|printed| (lang.your_output(), printed.line(*problem))),
        Some((lang.a_right_output(), mismatch.right_answer.line(*problem))),
    ];
    side_by_side(figures.into_iter().flatten())
}
