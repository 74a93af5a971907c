//! A move typed as a pupil calls it.

use yew::prelude::*;

use super::console::Console;
use crate::{
    games::Move,
    session::{Action, Step},
    theory::IllegalMove,
    ui::{
        browser::{self, TABLE_ID},
        commands::Command,
        store::Ui,
        widgets::{use_state_until, when},
    },
};

const FIELD_ID: &str = "typed-move";

pub(super) struct Typed {
    pub open: Callback<String>,
    /// `None` while the field is closed.
    draft: Option<Draft>,
}

struct Draft {
    text: String,
    parsed: Result<Move, IllegalMove>,
    was_sent: bool,
    set_text: Callback<Option<String>>,
    set_sent: Callback<bool>,
}

#[hook]
pub(super) fn use_typed_move(ui: &Ui) -> Typed {
    let state = use_state(|| None::<String>);
    let (was_sent, set_sent): (bool, _) = use_state_until(Option::clone(&state));
    let may_type = ui.may_move();
    let text = Option::clone(&state).filter(|_| may_type);
    let set_text = Callback::from(move |text| state.set(text));
    use_effect_with(text.is_some(), |&is_open| {
        if is_open {
            browser::focus(FIELD_ID);
        }
    });
    let open = when(&set_text, move |text| may_type.then_some(Some(text)));
    let draft = text.map(|text| {
        let parsed = ui.game.position().parse_called(&text);
        Draft { text, parsed, was_sent, set_text, set_sent }
    });
    Typed { open, draft }
}

impl Typed {
    /// The move so far, to show on the board.
    pub fn mv(&self) -> Option<Move> {
        self.draft.as_ref()?.parsed.clone().ok()
    }

    pub fn field(&self, console: &Console) -> Option<Html> {
        let draft = self.draft.as_ref()?;
        let (ui, lang) = (&console.ui, console.ui.lang);
        // In a sum a command's letter may be that of a game, so Enter tells the two apart.
        let command = Command::of_key(&draft.text);
        let (class, help) = match (command, &draft.parsed) {
            (Some(command), _) => ("help", lang.labelled("Enter", command.label(lang))),
            // Half a move is no mistake until Enter is pressed.
            (None, &Err(error)) if draft.was_sent || error != IllegalMove::Malformed => {
                ("error", lang.illegal(error))
            }
            (None, _) => ("help", lang.move_format(&ui.game.position().kinds()).into()),
        };
        let (console, mv, set_sent) = (console.clone(), self.mv(), draft.set_sent.clone());
        // The table cannot take the focus while the graph hides it, so no blur may follow.
        let close = draft.set_text.reform(|()| {
            browser::focus(TABLE_ID);
            None
        });
        let on_key = move |event: KeyboardEvent| match event.key().as_str() {
            "Enter" if mv.is_none() && command.is_none() => set_sent.emit(true),
            "Enter" => {
                // Or the key would go on to press whatever gets the focus.
                event.prevent_default();
                close.emit(());
                if let Some(mv) = mv.clone() {
                    let Console { ui, .. } = &console;
                    ui.send.emit(Action::Step(Step::Play(mv, ui.game.current().clone())));
                } else if let Some(command) = command {
                    console.run(command);
                }
            }
            "Escape" => close.emit(()),
            _ => {}
        };
        Some(html! {
            <div class="typed">
                <input
                    id={FIELD_ID}
                    value={draft.text.clone()}
                    autocomplete="off"
                    aria-label={lang.type_a_move()}
                    aria-describedby="typed-help"
                    oninput={draft.set_text.reform(|event: InputEvent| Some(browser::typed(&event)))}
                    onkeydown={on_key}
                    onblur={draft.set_text.reform(|_| None)}
                />
                <span id="typed-help" {class} aria-live="polite">{help}</span>
            </div>
        })
    }
}
