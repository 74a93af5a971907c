//! The More menu, which holds the less common controls.

use yew::prelude::*;

use super::collect::Collect;
use crate::{
    session::{Action, Dialog, GameAction, NavAction, SettingsAction, SidePanel},
    ui::{
        projector::toggle_projector,
        store::Ui,
        widgets::{Button, Icon, group},
    },
};

pub(super) fn more(ui: &Ui) -> Html {
    let lang = ui.lang;
    let and_close = |action: Action| {
        let ui = ui.clone();
        Callback::from(move |()| {
            ui.send(NavAction::CloseDialog);
            ui.send(action.clone());
        })
    };
    let is_muted = ui.storage.is_muted();
    let buttons = [
        Button::new(lang.swap_sides(), and_close(GameAction::SwapSides.into()))
            .icon(Icon::SWAP)
            .enabled(ui.may_swap_sides()),
        Button::new(lang.moves(), and_close(NavAction::ShowPanel(SidePanel::Moves).into()))
            .icon(Icon::MOVES),
        Button::new(lang.projector(), toggle_projector(ui)).icon(Icon::PROJECTOR),
        Button::new(lang.keys(), ui.opens(Dialog::Keys)).icon(Icon::KEYS),
        Button::new(lang.sound(), ui.on(SettingsAction::SetMuted(!is_muted)))
            .icon(if is_muted { Icon::MUTED } else { Icon::SOUND })
            .pressed(!is_muted),
    ];
    group(
        "menu",
        buttons.map(Html::from).into_iter().chain([html! { <Collect ui={ui.clone()} /> }]),
    )
}
