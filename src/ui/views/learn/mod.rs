//! Learn: the map of the path, and its stages.

mod heading;
mod help;
mod map;
mod stage;
mod stars;
pub(super) mod words;

use std::rc::Rc;

pub(super) use map::PathMap;
use yew::prelude::*;

use crate::{
    session::{LearnAction, Route},
    ui::{
        browser::job::use_job,
        store::{Ui, UiProps},
        widgets::{element, loading},
    },
};

/// The open stage, or the open task of an assignment.
pub(super) fn exercise(ui: &Ui) -> Html {
    match ui.attempt() {
        Some(attempt) => html! { <stage::StageView ui={ui.clone()} attempt={attempt.clone()} /> },
        None => html! { <PreparingTask ui={ui.clone()} /> },
    }
}

/// Shows progress while the values of a very large task are computed.
#[component]
fn PreparingTask(UiProps { ui }: &UiProps) -> Html {
    // An equal assignment from another link has a cache of its own, so the key is the pointer.
    let (key, task) = match &ui.route {
        Route::Assignment { assignment, task: Some(index) } => {
            (Some((Rc::as_ptr(assignment), *index)), Some(assignment.tasks[*index].clone()))
        }
        _ => (None, None),
    };
    let job = use_job(key, async move |_, meter| {
        if let Some(task) = task {
            task.prepare(meter).await;
        }
    });
    let on_prepared = ui.on(LearnAction::TaskPrepared);
    use_effect_with((key, job.result().is_some()), move |&(_, is_prepared)| {
        if is_prepared {
            on_prepared.emit(());
        }
    });
    element("main", "page fields", [loading(job.progress(), ui.lang)])
}
