//! The field in which a teacher types the move that a pupil calls out.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::runner::CommandRunner;
use crate::{
    games::{IllegalMove, Move},
    session::GameAction,
    ui::{
        browser::{self, TABLE_ID},
        commands::Command,
        store::Ui,
    },
};

const FIELD_ID: &str = "typed-move";

/// A handle on the text. Handlers read the text through it, and not from the last render, because
/// on a slow machine a whole move can be typed before the field appears.
#[derive(Clone)]
pub(super) struct TypedMove {
    /// `None` while the field is closed.
    draft: Rc<RefCell<Option<Draft>>>,
    /// The id of the element that gets the focus when the field closes.
    return_to: Rc<RefCell<String>>,
    rerender: UseForceUpdateHandle,
}

#[derive(Clone)]
struct Draft {
    text: String,
    /// Whether Enter has been pressed on this text. Until then, half a move is no error.
    was_submitted: bool,
}

#[hook]
pub(super) fn use_typed_move() -> TypedMove {
    let typed = TypedMove {
        draft: use_mut_ref(|| None),
        return_to: use_mut_ref(String::new),
        rerender: use_force_update(),
    };
    let draft = typed.draft.clone();
    use_effect(move || {
        if draft.borrow().is_some() {
            browser::focus(FIELD_ID);
        }
    });
    typed
}

impl TypedMove {
    pub fn open(&self, text: &str, ui: &Ui) {
        if ui.may_move() {
            // A class that is filling in a table keeps its place there.
            let cell = browser::focused().filter(|focused| focused.matches(".cell") == Ok(true));
            self.return_to.replace(cell.map_or_else(|| TABLE_ID.into(), |cell| cell.id()));
            // The next keys must not reach the board while the field is still being rendered.
            browser::blur();
            self.set_text(Some(text.into()));
        }
    }

    /// Handles a key that came before the field had the focus. Returns `false` if the field is closed.
    pub fn press_before_focus(&self, key: &str, runner: &CommandRunner) -> bool {
        let Some(Draft { mut text, .. }) = self.draft(&runner.ui) else { return false };
        match key {
            "Enter" => self.submit(runner),
            "Escape" => self.close(),
            "Backspace" => {
                text.pop();
                self.set_text(Some(text));
            }
            _ if key.chars().count() == 1 => self.set_text(Some(text + key)),
            _ => return false,
        }
        true
    }

    pub fn cancel(&self, ui: &Ui) {
        if self.draft(ui).is_some() {
            self.close();
        }
    }

    /// The move that the text describes, to preview on the board.
    pub fn parsed(&self, ui: &Ui) -> Option<Move> {
        ui.game.position().parse_typed_move(&self.draft(ui)?.text).ok()
    }

    pub fn field(&self, runner: &CommandRunner) -> Option<Html> {
        let (ui, lang) = (&runner.ui, runner.ui.lang);
        let Draft { text, was_submitted } = self.draft(ui)?;
        let (class, help) =
            match (Command::of_key(&text), ui.game.position().parse_typed_move(&text)) {
                // In a sum, a letter may be a command or the start of a move. Enter runs the command.
                (Some(command), _) => ("help", lang.labelled("Enter", command.label(lang))),
                (None, Err(error)) if was_submitted || error != IllegalMove::Malformed => {
                    ("error", lang.illegal(error))
                }
                (None, _) => ("help", lang.move_format(&ui.game.position().kinds()).into()),
            };
        let (typed, runner) = (self.clone(), runner.clone());
        let on_key = move |event: KeyboardEvent| {
            match event.key().as_str() {
                _ if browser::is_composing(&event) => return,
                "Enter" => typed.submit(&runner),
                "Escape" => typed.close(),
                // A clicker must work even if a stray key has opened the field.
                key @ ("PageUp" | "PageDown") if !event.repeat() => drop(runner.press(key)),
                _ => return,
            }
            // Otherwise Enter would also press whatever gets the focus.
            event.prevent_default();
            event.stop_propagation();
        };
        let typed = self.clone();
        let set_text = Callback::from(move |text| typed.set_text(text));
        Some(html! {
            <div class="typed">
                <input
                    id={FIELD_ID}
                    value={text}
                    autocomplete="off"
                    aria-label={lang.type_a_move()}
                    aria-describedby="typed-help"
                    oninput={set_text.reform(|event: InputEvent| Some(browser::input_value(&event)))}
                    onkeydown={on_key}
                    onblur={set_text.reform(|_| None)}
                />
                <span id="typed-help" {class} aria-live="polite">{help}</span>
            </div>
        })
    }

    fn draft(&self, ui: &Ui) -> Option<Draft> {
        self.draft.borrow().clone().filter(|_| ui.may_move())
    }

    fn set_text(&self, text: Option<String>) {
        self.draft.replace(text.map(|text| Draft { text, was_submitted: false }));
        self.rerender.force_update();
    }

    fn submit(&self, runner: &CommandRunner) {
        let ui = runner.ui.latest();
        let Some(Draft { text, .. }) = self.draft(&ui) else { return };
        if let Some(mv) = self.parsed(&ui) {
            self.close();
            ui.send(GameAction::Play(mv, ui.game.current().clone()));
        } else if let Some(command) = Command::of_key(&text) {
            self.close();
            runner.run(command);
        } else {
            self.draft.replace(Some(Draft { text, was_submitted: true }));
            self.rerender.force_update();
        }
    }

    fn close(&self) {
        browser::focus(&self.return_to.borrow());
        // The board cannot take the focus while the graph hides it, so there may be no blur event.
        self.set_text(None);
    }
}
