//! Teach: the lessons, the collection, and the table of hand-ins.

mod collection;
mod front;
mod marks;
mod plan;

pub(super) use collection::CollectionView;
pub(super) use marks::MarksView;
use yew::prelude::*;

use crate::{
    session::{Action, PlanStep, View},
    ui::{
        browser::screen,
        store::Ui,
        widgets::{Button, Icon, group, paragraph, text},
    },
};

pub(super) fn teach(ui: &Ui) -> Html {
    match ui.page.plan {
        Some(step) => plan::plan(ui, step.plan),
        None => front::front(ui),
    }
}

/// The head of a page under Teach.
fn head(ui: &Ui, title: &str, help: &str, buttons: Vec<Button>) -> Html {
    let back = Button::new(ui.lang.teach(), ui.on(Action::visit(ui.page.at(View::Teach))));
    let words = group("", [text("h1", "", title), paragraph("help", help)]);
    Html::from_iter([
        group("buttons", [back.icon(Icon::BACK).class("small")]),
        group("map-head", [words, group("buttons", buttons)]),
    ])
}

/// The full screen can be asked for only during the press.
fn presents(ui: &Ui, step: PlanStep) -> Callback<()> {
    ui.send.reform(move |()| {
        screen::set_fullscreen(true);
        Action::Present(step)
    })
}
