//! The controls that the first screen can do without.

use yew::prelude::*;

use super::collect::Collect;
use crate::{
    session::{Action, Panel, Show},
    ui::{
        projector::toggle_projector,
        store::Ui,
        widgets::{Button, Icon, group},
    },
};

pub(super) fn more(ui: &Ui) -> Html {
    let lang = ui.lang;
    let and_close = |action: Action| {
        let send = ui.send.clone();
        Callback::from(move |()| {
            send.emit(Action::Open(None));
            send.emit(action.clone());
        })
    };
    let is_muted = ui.saved.is_muted();
    let buttons = [
        Button::new(lang.swap_sides(), and_close(Action::SwapSides))
            .icon(Icon::SWAP)
            .enabled(ui.may_swap_sides()),
        Button::new(lang.moves(), and_close(Action::Show(Show::Moves))).icon(Icon::MOVES),
        Button::new(lang.projector(), toggle_projector(ui)).icon(Icon::PROJECTOR),
        Button::new(lang.keys(), ui.opens(Panel::Keys)).icon(Icon::KEYS),
        Button::new(lang.sound(), ui.on(Action::SetMuted(!is_muted)))
            .icon(if is_muted { Icon::MUTED } else { Icon::SOUND })
            .pressed(!is_muted),
    ];
    group(
        "menu",
        buttons.map(Html::from).into_iter().chain([html! { <Collect ui={ui.clone()} /> }]),
    )
}
