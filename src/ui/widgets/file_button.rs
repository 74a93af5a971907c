//! A button that opens the browser's file picker.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

pub(crate) fn file_button(label: &str, on_file: impl Fn(File) + 'static) -> Html {
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&on_file);
        // Otherwise, choosing the same file again would fire no change event.
        input.set_value("");
    };
    html! { <label class="button">{label}<input type="file" class="unseen" onchange={on_change} /></label> }
}
