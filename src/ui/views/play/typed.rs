//! A move typed as a pupil calls it.

use yew::prelude::*;

use crate::{
    games::Move,
    play::Opponent,
    session::{Action, Step},
    theory::IllegalMove,
    ui::{
        browser::{self, TABLE_ID},
        store::Ui,
        widgets::{use_state_until, when},
    },
};

const FIELD_ID: &str = "typed-move";

pub(super) struct Typed {
    pub open: Callback<String>,
    /// The move so far, to show on the board.
    pub mv: Option<Move>,
    pub field: Option<Html>,
}

#[hook]
pub(super) fn use_typed_move(ui: &Ui) -> Typed {
    let lang = ui.lang;
    let state = use_state(|| None::<String>);
    let (was_sent, set_sent): (bool, _) = use_state_until(Option::clone(&state));
    let may_type = ui.game.player() == Some(Opponent::Human);
    let text = Option::clone(&state).filter(|_| may_type);
    let set = Callback::from(move |text| state.set(text));
    use_effect_with(text.is_some(), |&is_open| {
        if is_open {
            browser::focus(FIELD_ID);
        }
    });
    let open = when(&set, move |text| may_type.then_some(Some(text)));
    let Some(text) = text else { return Typed { open, mv: None, field: None } };

    let parsed = ui.game.position().parse_called(&text);
    // Half a move is no mistake until Enter is pressed.
    let error = parsed
        .as_ref()
        .err()
        .filter(|&&error| was_sent || error != IllegalMove::Malformed)
        .map(|&error| lang.illegal(error));
    let (send, mv) = (ui.send.clone(), parsed.ok());
    let on_key = {
        let mv = mv.clone();
        let position = ui.game.current().clone();
        move |event: KeyboardEvent| match (event.key().as_str(), &mv) {
            ("Enter", Some(mv)) => {
                // Or the key would go on to press whatever gets the focus.
                event.prevent_default();
                browser::focus(TABLE_ID);
                send.emit(Action::Step(Step::Play(mv.clone(), position.clone())));
            }
            ("Enter", None) => set_sent.emit(true),
            ("Escape", _) => browser::focus(TABLE_ID),
            _ => {}
        }
    };
    let field = html! {
        <div class="typed">
            <input
                id={FIELD_ID}
                value={text}
                autocomplete="off"
                aria-label={lang.type_a_move()}
                aria-describedby="typed-help"
                oninput={set.reform(|event: InputEvent| Some(browser::typed(&event)))}
                onkeydown={on_key}
                onblur={set.reform(|_| None)}
            />
            <span id="typed-help" class={if error.is_some() { "error" } else { "help" }} aria-live="polite">
                {error.unwrap_or_else(|| lang.move_format(&ui.game.position().kinds()).into())}
            </span>
        </div>
    };
    Typed { open, mv, field: Some(field) }
}
