//! The projector's controls, folded into one corner button.

use yew::prelude::*;

use super::commands::{Command, Desk};
use crate::ui::widgets::{Button, Icon, group};

pub(super) fn controls(desk: &Desk) -> Html {
    let lang = desk.ui.lang;
    let button = |command: Command| {
        let label = if command == Command::Projector {
            lang.leave_projector()
        } else {
            command.label(lang)
        };
        let owner = desk.clone();
        let button =
            Button::new(label, Callback::from(move |()| command.run(&owner))).class("small");
        match command.is_on(&desk.ui) {
            Some(is_on) => button.pressed(is_on),
            None => button,
        }
    };
    html! {
        <details class="teacher">
            <summary class="button bare">{Icon::SETTINGS.html()}<span>{lang.teacher_controls()}</span></summary>
            {group("buttons", Command::ALL.map(button))}
        </details>
    }
}
