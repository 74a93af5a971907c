//! Building a position by hand, or typing it. The two stay in step.

use std::rc::Rc;

use yew::prelude::*;

use super::game_editor::GameEditor;
use crate::{
    games::{Edit, Editable, Kind, ParseError, Position},
    play::{Setup, Start},
    session::Action,
    theory::Rule,
    ui::{
        boards::letter,
        store::UiProps,
        widgets::{Button, Icon, TextField, above_button, group, heading, radios},
    },
};

#[derive(Clone)]
struct State {
    /// The last position that was right.
    position: Position,
    /// What the notation field holds, right or not.
    text: String,
    /// What is wrong, and in which component; `None` is the notation field.
    error: Option<(Option<usize>, ParseError)>,
}

enum Change {
    Type(String),
    Edit(usize, Edit),
    Add(Kind),
}

impl Reducible for State {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (result, place, typed) = match change {
            Change::Type(text) => (self.position.retyped(&text), None, Some(text)),
            Change::Edit(component, edit) => {
                (self.position.edited(component, &edit), Some(component), None)
            }
            Change::Add(kind) => {
                (self.position.beside(kind), Some(self.position.components().len() - 1), None)
            }
        };
        Rc::new(match result {
            Ok(position) => {
                Self { text: typed.unwrap_or_else(|| position.to_string()), position, error: None }
            }
            Err(error) => Self {
                position: self.position.clone(),
                text: typed.unwrap_or_else(|| self.text.clone()),
                error: Some((place, error)),
            },
        })
    }
}

#[component]
pub(super) fn Editor(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let state = use_reducer(|| State {
        position: ui.game.position().clone(),
        text: ui.game.position().to_string(),
        error: None,
    });
    let rule = use_state(|| ui.game.rule());
    let dispatcher = state.dispatcher();
    let change = Callback::from(move |change| dispatcher.dispatch(change));
    let error_at = |place| {
        state
            .error
            .as_ref()
            .filter(|error| error.0 == place)
            .map(|error| lang.parse_error(&error.1))
    };

    let components = state.position.components();
    let boards = components.iter().enumerate().map(|(index, component)| {
        html! {
            <GameEditor
                editable={Editable::of(component)}
                games={components.len()}
                letter={(components.len() > 1).then(|| letter(index))}
                error={error_at(Some(index))}
                edit={change.reform(move |edit| Change::Edit(index, edit))}
                {lang}
            />
        }
    });
    let add = |&kind: &Kind| {
        Button::new(lang.game(kind).0, change.reform(move |()| Change::Add(kind)))
            .icon(Icon::PLUS)
            .class("small")
    };
    let notation = TextField {
        id: "notation",
        label: lang.notation(),
        value: &state.text,
        help: lang.notation_help(),
        error: error_at(None),
        multiline: true,
        on_input: change.reform(Change::Type),
        ..TextField::default()
    };
    let setup = Setup {
        start: Start::Given(state.position.clone()),
        rule: (*rule).into(),
        ..ui.game.setup().with_seed(ui.fresh_seed())
    };
    let play = Button::new(lang.play_this(), ui.on(Action::start(setup)));
    let (rules, setter) = ([lang.rule_wins(), lang.rule_loses()].map(String::from), rule.setter());
    let pick_rule = move |index: usize| setter.set([Rule::Normal, Rule::Misere][index]);
    let sections = [
        group("sketches", boards),
        heading(lang.add_game()),
        group("buttons", Kind::ALL.iter().map(add)),
        notation.into(),
        radios(lang.the_last_move(), &rules, *rule as usize, pick_rule.into()),
    ];
    above_button(sections, play.class("primary").enabled(error_at(None).is_none()).into())
}
