//! Listening for single-key commands.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::ui::{browser, store::Ui};

/// Passes `run` each key that is not meant for a field or a dialog, with the latest session. `run`
/// returns whether it handled the key.
#[hook]
pub(super) fn use_keys(ui: &Ui, run: impl Fn(&str, &Ui) -> bool + 'static) {
    let ui = ui.clone();
    let on_key = move |event: Event| {
        let ui = ui.latest();
        if free_key(event.unchecked_ref(), &ui).is_some_and(|key| run(&key, &ui)) {
            event.prevent_default();
        }
    };
    browser::use_listener("keydown", on_key.into());
}

fn free_key(event: &KeyboardEvent, ui: &Ui) -> Option<String> {
    let within = |selector| {
        browser::focused().is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
    };
    let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_modified || ui.dialog.is_some() || within("input:not([type=radio]), textarea") {
        return None;
    }
    // A form's autofill sends key events that have no key.
    let key = browser::has(event, "key").then(|| latin_key(event))?;
    let is_free = if key.starts_with("Page") {
        // Off the projector, these keys scroll the side panel when it has the focus.
        // On it, a clicker that is held down must not race through the answers.
        if ui.route.is_projected() { !event.repeat() } else { !within(".aside") }
    } else {
        // `?` always works, since its dialog is where the keys are turned back on.
        (key == "?" || !ui.storage.keys_off()) && !event.repeat()
    };
    is_free.then_some(key)
}

/// The key's character. For another alphabet or an input method, it is that of a US keyboard.
fn latin_key(event: &KeyboardEvent) -> String {
    let key = event.key();
    if key.is_ascii() && key != "Process" {
        return key;
    }
    let code = event.code();
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(character) => character.into(),
        None if code == "Slash" => if event.shift_key() { "?" } else { "/" }.into(),
        None => key,
    }
}
