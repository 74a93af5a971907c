//! The bar above a stage or a task, with a back button, its name, and a restart button.

use yew::prelude::*;

use crate::{
    play::{
        Keyword,
        path::{Attempt, Phase, Source},
    },
    session::{LearnAction, Route},
    ui::{
        projector::toggle_projector,
        store::Ui,
        widgets::{Button, Icon, element, group, text},
    },
};

pub(super) fn heading(ui: &Ui, attempt: &Attempt) -> Html {
    let lang = ui.lang;
    let back =
        |label, on_press| Button::new(label, on_press).icon(Icon::BACK).class("game-name back");
    let place = |name: &str, within: &str| {
        element(
            "p",
            "",
            [text("b", "", name), text("span", "chapter-name", within), rounds(ui, attempt)],
        )
    };
    // A task has no restart button, because every try at it counts.
    if let Route::Assignment { assignment, task: Some(task) } = &ui.route {
        let list = back(lang.all_tasks(), ui.goes_to(Route::assignment(assignment, None)));
        let name = lang.task_of(task + 1, assignment.tasks.len());
        let pupil = text("bdi", "pupil-name", &ui.open_work().unwrap_or_default().name);
        return group("players", [list.into(), place(&name, &assignment.title), pupil]);
    }
    let Some(stage) = attempt.stage() else {
        let place = match attempt.source {
            Source::Daily(day, _) => place(lang.daily(), &day.to_string()),
            _ => place(lang.secret(), ""),
        };
        return group("players centred", [place]);
    };
    let way_out = if ui.route.is_projected() {
        Button::new(lang.leave_projector(), toggle_projector(ui))
            .icon(Icon::CLOSE)
            .class("bare leave")
    } else {
        back(lang.map(), ui.goes_to(Route::PathMap))
    };
    let place = place(&lang.stage_number(stage.number()), lang.chapter(stage.chapter));
    let restart = Button::new(lang.restart_stage(), ui.on(LearnAction::RestartStage));
    group("players", [way_out.into(), place, restart.icon(Icon::NEW).class("bare").into()])
}

fn rounds(ui: &Ui, attempt: &Attempt) -> Html {
    let all = attempt.source.rounds();
    let solved = attempt.round + usize::from(attempt.phase == Phase::Solved);
    let daily = match attempt.source {
        Source::Daily(day, _) => Some(ui.storage.daily_progress(day).results),
        _ => None,
    };
    let class = |round: usize| daily.map_or("done", |results| results[round].word());
    let dot = |round| text("i", if round < solved { class(round) } else { "" }, "");
    html! {
        if all > 1 {
            <span class={classes!("rounds", daily.map(|_| "daily"))} role="img" aria-label={ui.lang.round_of(attempt.round + 1, all)}>
                {for (0..all).map(dot)}
            </span>
        }
    }
}
