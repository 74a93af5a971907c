//! The last step of a lesson: a whole game against the perfect opponent.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    games::Position,
    play::{Confidence, Match, Opponent, Seat, Setup, Start},
    session::{Action, Step},
    theory::Rule,
    ui::{
        store::Ui,
        table::Table,
        views::{
            exercise::task_layout,
            play::{computer::use_computer, status, table_of},
        },
        widgets::{Button, when},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct DuelProps {
    pub ui: Ui,
    pub position: Arc<Position>,
    pub rule: Rule,
    pub binary: bool,
    pub on_position: Callback<Arc<Position>>,
    pub on_solved: Callback<()>,
    pub next: Html,
}

#[component]
pub(super) fn Duel(props: &DuelProps) -> Html {
    let ui = use_memo(props.ui.clone(), |main| with_own_game(main, props));
    let (game, lang) = (&ui.game, ui.lang);
    let computer = use_computer(&ui);
    let has_won = game.winner() == Some(Seat::You);
    let (on_position, on_solved) = (props.on_position.clone(), props.on_solved.clone());
    use_effect_with(game.current().clone(), move |position| {
        on_position.emit(position.clone());
        if has_won {
            on_solved.emit(());
        }
    });

    // The computer's last move was sure to win only if the learner had given the win away.
    let has_slipped = game.player() == Some(Opponent::Human)
        && game.played() > 0
        && computer.confidence == Some(Confidence::Wins);
    let said = if has_slipped { lang.slipped().into() } else { status::turn(&ui, &computer) };
    let undo = Button::new(lang.undo(), ui.on(Action::Step(Step::Undo)))
        .enabled(ui.undo_target().is_some());
    let table = table_of(&ui, computer.pick);
    task_layout(
        &said,
        html! { <Table binary={props.binary} ..table /> },
        if has_won { props.next.clone() } else { undo.into() },
    )
}

/// The page as this game sees it. It leaves the address bar, the score and the main game alone.
fn with_own_game(main: &Ui, props: &DuelProps) -> Ui {
    let start = Start::Given(Position::clone(&props.position));
    let setup = Setup { start, rule: props.rule.into(), ..Setup::default() };
    let begun = main.lesson_game.clone().filter(|game| *game.setup() == setup);
    let game = begun.unwrap_or_else(|| Match::new(setup));
    let session = main.with_lesson_game(game.clone());
    let send = when(&main.send, move |action| match action {
        Action::Step(step) => Some(Action::LessonStep(game.clone(), step)),
        _ => None,
    });
    Ui::new(session.into(), main.lang, send)
}
