//! The button that adds what is on the page to the teacher's collection.

use yew::prelude::*;

use crate::{
    session::{ClassAction, Route},
    ui::{
        store::UiProps,
        widgets::{Button, Icon, live_region, paragraph},
    },
};

/// Adds the open stage, or else the current position.
#[component]
pub(super) fn Collect(UiProps { ui }: &UiProps) -> Html {
    let refusal = use_state(|| None);
    let said = refusal.as_ref().map(|error| paragraph("error", &ui.lang.parse_error(error)));
    let owner = ui.clone();
    let collect = Callback::from(move |()| match owner.collection_with_page() {
        Some(Ok(longer)) => owner.send(ClassAction::ShowCollection(longer.into())),
        refused => refusal.set(refused.and_then(Result::err)),
    });
    let button = Button::new(ui.lang.collect(), collect).icon(Icon::PLUS);
    Html::from_iter([
        button
            .enabled(ui.position_to_collect().is_some() || matches!(ui.route, Route::Stage { .. }))
            .into(),
        live_region(said.unwrap_or_default()),
    ])
}
