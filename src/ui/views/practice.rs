//! Endless positions of the current game, at the level that the person has reached.

use std::sync::Arc;

use yew::prelude::*;

use super::{exercise::Exercise, play::status};
use crate::{
    games::Position,
    play::{Keyword, RuleChoice, explain::Puzzles},
    session::{Action, PracticeEvent},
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
    let run = ui.practice();
    let job = use_job(
        (Puzzles::like(&setup), run.number, run.level),
        async |(puzzles, number, level), meter| puzzles.won(number, level, meter).await,
    );
    let send = ui.send.reform(Action::Practise);
    let fresh = job.result().and_then(Option::as_ref);
    let position = run.puzzle().or(fresh).cloned().map(Arc::new);
    let number = run.number;
    use_effect_with(position.clone(), move |_| {
        if number > 0 {
            browser::refocus(None);
        }
    });
    let exercise = match &position {
        Some(position) => {
            let next =
                Button::new(lang.next(), send.reform(|()| PracticeEvent::Next)).class("primary");
            let skip = Button::new(lang.skip(), send.reform(|()| PracticeEvent::Skip));
            let easier = (run.level > 0)
                .then(|| Button::new(lang.easier(), send.reform(|()| PracticeEvent::Easier)));
            let skip: Html = [skip].into_iter().chain(easier).map(Html::from).collect();
            let tried = position.clone();
            let on_try = send
                .reform(move |is_right| PracticeEvent::Tried(Position::clone(&tried), is_right));
            let prompt =
                if run.repeated().is_some() { lang.missed_before() } else { lang.find_the_move() };
            let key = format!("{} {rule:?} {position}", run.number);
            html! { <Exercise {key} position={position.clone()} {rule} {prompt} {lang} {on_try} {next} {skip} /> }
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
