//! Endless positions of the current game, harder as the streak grows.

use std::sync::Arc;

use yew::prelude::*;

use super::{exercise::Exercise, play::status};
use crate::{
    play::{Keyword, RuleChoice, explain::Puzzles},
    session::Action,
    ui::{
        browser::{self, job::use_job},
        store::UiProps,
        widgets::{Button, group, paragraph, progress},
    },
};

#[component]
pub(super) fn Practice(UiProps { ui }: &UiProps) -> Html {
    let setup = ui.exercises().for_puzzles();
    let (lang, rule) = (ui.lang, setup.resolved_rule());
    let run = ui.practice;
    let job = use_job(
        (Puzzles::like(&setup), run.number, run.level),
        async |(puzzles, number, level), meter| {
            puzzles.won(number, level, meter).await.map(Arc::new)
        },
    );
    let set = ui.send.reform(Action::Practise);
    let on_try = set.reform(move |is_right| run.after_try(is_right));

    let position = job.result().cloned().flatten();
    use_effect_with(position.clone(), move |_| {
        if run.number > 0 {
            browser::refocus(None);
        }
    });
    let exercise = match &position {
        Some(position) => {
            let next = Button::new(lang.next(), set.reform(move |()| run.next())).class("primary");
            let skip = Button::new(lang.skip(), set.reform(move |()| run.skipped()));
            let key = format!("{} {rule:?} {position}", run.number);
            html! { <Exercise {key} position={position.clone()} {rule} {lang} {on_try} {next} {skip} /> }
        }
        None if job.result().is_some() => paragraph("note", lang.no_puzzles()),
        None => progress(job.progress(), lang),
    };
    let switch = Button::new(
        lang.switch_rule(),
        ui.on(Action::SetExercises(setup.with_other_rule().into())),
    )
    .class("small");
    html! {
        <main class="play" data-position={position.as_ref().map(ToString::to_string)} data-rule={RuleChoice::from(rule).word()}>
            <div class="stage">
                {group("players", [status::game_button(ui), paragraph("streak", &lang.streak(run.streak, run.level + 1)), switch.into()])}
                {status::rule(&position.clone().unwrap_or_else(|| setup.position().into()), rule, lang)}
                <>{for [exercise]}</>
            </div>
        </main>
    }
}
