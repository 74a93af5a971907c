//! The More menu, which holds the less common controls.

use yew::prelude::*;

use super::collect::Collect;
use crate::{
    session::{Action, Dialog, GameAction, LeaveRoom, NavAction, Route, SettingsAction, SidePanel},
    ui::{
        browser::rooms::has_server,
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
    let swap = Button::new(lang.swap_sides(), and_close(GameAction::SwapSides.into()));
    let moves = Button::new(lang.moves(), and_close(NavAction::ShowPanel(SidePanel::Moves).into()));
    let sound = Button::new(lang.sound(), ui.on(SettingsAction::SetMuted(!is_muted)));
    let projector = Button::new(lang.projector(), toggle_projector(ui));
    let buttons = [
        ui.may_swap_sides().then(|| swap.icon(Icon::SWAP)),
        (!ui.game.moves().is_empty()).then(|| moves.icon(Icon::MOVES)),
        Some(projector.icon(Icon::PROJECTOR).class("not-on-phones")),
        Some(
            Button::new(lang.keys(), ui.opens(Dialog::Keys))
                .icon(Icon::KEYS)
                .class("not-on-phones"),
        ),
        Some(sound.icon(if is_muted { Icon::MUTED } else { Icon::SOUND }).pressed(!is_muted)),
        match ui.room() {
            Some(_) => Some(Button::new(lang.leave_room(), ui.on(LeaveRoom)).icon(Icon::CLOSE)),
            None => has_server().then(|| {
                Button::new(lang.join_room(), ui.goes_to(Route::Join(None))).icon(Icon::PLAY)
            }),
        },
    ];
    let collect = ui.position_to_collect().map(|_| html! { <Collect ui={ui.clone()} /> });
    group("menu", buttons.into_iter().flatten().map(Html::from).chain(collect))
}
