//! Translates DOM events into [`Input`]s. The listeners are on the table, and serve every piece.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::ui::{browser, widgets::filter_callback};

use super::{
    Input, TABLE_ID, TRAY_ID,
    cursor::{Direction, PieceId},
    keys,
};

#[derive(Default)]
pub(super) struct Handlers {
    pub send: Callback<Input>,
    pub pointer: Callback<PointerEvent>,
    pub click: Callback<MouseEvent>,
    pub key: Callback<KeyboardEvent>,
    pub submit: Callback<SubmitEvent>,
    pub blur: Callback<FocusEvent>,
    _first_arrow: Option<EventListener>,
}

fn target(event: &Event) -> Element {
    event.target_unchecked_into()
}

fn piece_under(event: &Event) -> Option<PieceId> {
    PieceId::from_dom_id(&target(event).closest("[role=button]").ok()??.id())
}

impl Handlers {
    pub fn new(send: Callback<Input>) -> Self {
        // Some browsers do not give a click's pointer type, so it is taken from the last pointer
        // event.
        let by_touch = Rc::new(Cell::new(false));
        let touched = by_touch.clone();
        Self {
            pointer: filter_callback(&send, move |event: PointerEvent| {
                let is_mouse = event.pointer_type() == "mouse";
                touched.set(!is_mouse);
                let is_inside = event.type_() != "pointerleave";
                is_mouse.then(|| Input::Hover(piece_under(&event).filter(|_| is_inside)))
            }),
            click: filter_callback(&send, move |event: MouseEvent| {
                Some(Input::Press { id: piece_under(&event)?, by_touch: by_touch.take() })
            }),
            key: filter_callback(&send, |event: KeyboardEvent| {
                let input = key_input(&event)?;
                event.prevent_default();
                Some(input)
            }),
            submit: filter_callback(&send, |event: SubmitEvent| {
                event.prevent_default();
                PieceId::from_dom_id(&target(&event).first_element_child()?.id()).map(Input::Submit)
            }),
            blur: filter_callback(&send, |event: FocusEvent| {
                let next = event.related_target().map(JsCast::unchecked_into::<Element>);
                let stays = next.is_some_and(|next| {
                    next.id() == TABLE_ID || PieceId::from_dom_id(&next.id()).is_some()
                });
                (!stays).then_some(Input::Blur)
            }),
            _first_arrow: Some(listen_for_first_arrow(send.clone())),
            send,
        }
    }
}

/// Lets an arrow key move the focus to the table when nothing is focused, as after page load.
fn listen_for_first_arrow(send: Callback<Input>) -> EventListener {
    browser::listen("keydown", move |event| {
        let is_in_play =
            || browser::first(".table.active").is_some_and(|it| it.offset_height() > 0);
        if browser::is_focus_lost()
            && is_in_play()
            && let Some(arrow @ Input::Arrow(_)) = unmodified_input(event.unchecked_ref())
        {
            event.prevent_default();
            send.emit(arrow);
        }
    })
}

fn unmodified_input(event: &KeyboardEvent) -> Option<Input> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    keys::input_of(&event.key())
}

fn key_input(event: &KeyboardEvent) -> Option<Input> {
    let input = unmodified_input(event)?;
    // A focused number field or button handles the other keys itself.
    let is_unused_by_fields = !browser::is_composing(event)
        && matches!(input, Input::Arrow(Direction::Up | Direction::Down) | Input::Cancel);
    (is_unused_by_fields || [TABLE_ID, TRAY_ID].contains(&target(event).id().as_str()))
        .then_some(input)
}
