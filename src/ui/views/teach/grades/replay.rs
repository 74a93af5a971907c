//! The replay of a pupil's attempt, one input at a time.

use yew::prelude::*;

use crate::{
    play::{
        Keyword, RuleChoice, Seat,
        path::{Attempt, Input, Phase, Source},
    },
    ui::{
        boards::{AllBoards, BoardSet, describe_played, rule_of},
        table::Table,
        text::{Lang, Who},
        views::{learn::words::answer_label, play::status},
        widgets::{Button, Icon, group, paragraph, text},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct ReplayProps {
    pub name: String,
    pub task: usize,
    pub attempt: Attempt,
    pub lang: Lang,
}

#[component]
pub(super) fn Replay(ReplayProps { name, task, attempt, lang }: &ReplayProps) -> Html {
    let lang = *lang;
    let step = use_state(|| 0usize);
    let (at, last) = (*step, attempt.inputs().len());
    let now = attempt.after(at);
    let said = match at.checked_sub(1) {
        Some(earlier) => {
            words(&attempt.after(earlier), &attempt.inputs()[earlier], &now, name, lang)
        }
        None => lang.replay_start().into(),
    };
    let game = &now.game;
    let go = Callback::from(move |to| step.set(to));
    let controls = [
        Button::new(lang.previous_step(), go.reform(move |()| at - 1))
            .icon(Icon::BACK)
            .enabled(at > 0)
            .into(),
        text("b", "", &format!("{at}/{last}")),
        Button::new(lang.next(), go.reform(move |()| at + 1))
            .icon(Icon::FORWARD)
            .class("primary")
            .enabled(at < last)
            .into(),
    ];
    let last_move = game.last_ply().map(|ply| (ply.before, ply.mv.clone()));
    let Source::Exercise(exercise) = &attempt.source else { return Html::default() };
    let (kind, about) = lang.exercise(exercise);
    html! {
        <div class="replay" data-rule={RuleChoice::from(game.rule()).word()} data-position={game.position().to_string()}>
            {paragraph("result", &lang.mark_of(name, task + 1, lang.labelled(kind, about)))}
            {paragraph("help", &lang.sentences(&[&lang.stop(status::goal(game.position(), game.rule(), lang)), &rule_of(game.position(), lang)]))}
            <div class="felt">
                <Table boards={&AllBoards as &dyn BoardSet} position={game.current().clone()} start={game.start().clone()} last={last_move} seat={game.seat()} {lang} />
            </div>
            <p role="status">{said}</p>
            {group::<Html>("buttons", controls)}
        </div>
    }
}

/// Describes `input`, and whether it was right.
fn words(before: &Attempt, input: &Input, after: &Attempt, name: &str, lang: Lang) -> String {
    let what = match input {
        Input::Move(_) | Input::Reply => {
            let ply = after.game.last_ply();
            let words = ply.map(|ply| {
                let name = if ply.seat == Seat::You { name } else { lang.the_computer() };
                describe_played(Who { name: name.into(), is_you: false }, &ply, lang)
            });
            words.unwrap_or_default()
        }
        Input::Answer(index) => {
            lang.answered(name, answer_label(before.round_kind(), before.answers()[*index], lang))
        }
        Input::Hint => lang.asked_for_hint(name),
        Input::TakeBack => lang.tried_again(name),
        Input::NextRound => lang.stop(lang.round_of(after.round + 1, after.source.rounds())),
    };
    let worth = match after.phase {
        _ if after.mistakes > before.mistakes => lang.that_was_wrong(),
        Phase::Undecided => lang.is_unknown(),
        Phase::Solved => lang.that_solved_it(),
        _ => "",
    };
    lang.sentences(&[&what, worth])
}
