//! Practice: an endless series of puzzles at the player's level.

use std::sync::Arc;

use yew::prelude::*;

use super::{play::status, puzzle::Puzzle};
use crate::{
    games::Position,
    play::{Keyword, RuleChoice, Setup, explain::Puzzles},
    session::{LearnAction, PracticeEvent, Route},
    ui::{
        browser::{self, job::use_job},
        store::Ui,
        widgets::{Button, group, paragraph, progress},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct PracticeProps {
    pub ui: Ui,
    pub setup: Setup,
}

#[component]
pub(super) fn Practice(PracticeProps { ui, setup }: &PracticeProps) -> Html {
    let setup = setup.for_puzzles();
    let (lang, rule) = (ui.lang, setup.resolved_rule());
    let run = ui.practice_run(&setup);
    let job = use_job(
        (Puzzles::like(&setup), run.number, run.level),
        async |(puzzles, number, level), meter| puzzles.won(number, level, meter).await,
    );
    let send = ui.callback(LearnAction::Practise);
    let fresh = job.result().and_then(Option::as_ref);
    let position = run.puzzle().or(fresh).cloned().map(Arc::new);
    let number = run.number;
    use_effect_with(position.clone(), move |_| {
        if number > 0 {
            browser::refocus(None);
        }
    });
    let puzzle = match &position {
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
            html! { <Puzzle {key} position={position.clone()} {rule} {prompt} {lang} {on_try} {next} {skip} /> }
        }
        None if job.result().is_some() => paragraph("note", lang.no_puzzles()),
        None => progress(job.progress(), lang),
    };
    let switch =
        Button::new(lang.switch_rule(), ui.goes_to(Route::Practice(setup.with_other_rule())))
            .class("small");
    html! {
        <main class="play" data-position={position.as_ref().map(ToString::to_string)} data-rule={RuleChoice::from(rule).word()}>
            <div class="stage">
                {group("players", [status::game_button(ui), paragraph("streak", &lang.streak(run.streak, run.level + 1)), switch.into()])}
                {status::rule(&position.clone().unwrap_or_else(|| setup.position().into()), rule, lang)}
                <>{for [puzzle]}</>
            </div>
        </main>
    }
}
