//! The game itself.

mod computer;
mod hint;
mod status;

use computer::{Computer, use_computer};
use hint::use_hint;
use yew::prelude::*;

use crate::{
    play::{Action, Confidence, Keyword, Match, Opponent, RuleChoice, Seat},
    ui::{
        app::{Ui, UiProps},
        browser,
        panels::history,
        table::Table,
        widgets::{Button, Icon, progress},
    },
};

#[component]
pub(crate) fn PlayView(UiProps { ui }: &UiProps) -> Html {
    let (game, lang) = (&ui.game, ui.lang);
    let computer = use_computer(ui);
    let hint = use_hint(ui);
    let lists_moves = use_state(|| false);
    // A button that acts by going away, such as those of the ending, leaves the focus nowhere.
    let is_opening = use_mut_ref(|| true);
    use_effect_with(
        (ui.entries, game.setup().first, computer.release.is_some(), *lists_moves),
        move |_| {
            if !is_opening.replace(false) {
                browser::refocus(None);
            }
        },
    );

    let (played, is_over) = (game.played(), game.winner().is_some());
    let is_person = game.player() == Some(Opponent::Human);
    let toggle_moves = {
        let lists_moves = lists_moves.clone();
        Callback::from(move |()| lists_moves.set(!*lists_moves))
    };
    let (hinted, advice) = hint.answer.unzip();
    let doubt = if computer.confidence == Some(Confidence::Guess) && !is_over {
        lang.not_certain()
    } else {
        ""
    };
    let said = advice.unwrap_or_else(|| lang.sentences(&[&status::turn(ui, &computer), doubt]));
    html! {
        <main
            class="play"
            data-position={game.position().to_string()}
            data-rule={RuleChoice::from(game.rule()).word()}
            data-moves={played.to_string()}
            data-turn={if is_over { "none" } else if is_person { "human" } else { "computer" }}
            data-winner={winner(game)}
        >
            <div class="stage">
                {status::players(ui, &computer)}
                {status::rule(game.position(), game.rule(), lang)}
                <div class="status">
                    <p role="status" aria-live="polite">{said}<span class="unseen">{" "}{status::result(ui).1}</span></p>
                    {offer(ui, &computer).unwrap_or_default()}
                    {progress(computer.progress.or(hint.progress), lang)}
                </div>
                <div class="felt">
                    <Table
                        position={game.position_at(played).clone()}
                        start={game.position_at(0).clone()}
                        last={game.last_ply().map(|ply| (ply.before.clone(), ply.mv.clone()))}
                        pick={computer.pick.clone().or(hinted.clone())}
                        seat={game.seat()}
                        {lang}
                        on_move={is_person.then(|| ui.send.reform(move |mv| Action::Play(mv, played)))}
                    />
                    {status::ending(ui)}
                    {set_aside(ui).unwrap_or_default()}
                </div>
                <div class="controls" role="group" aria-label={lang.game_controls()}>
                    {Button::new(lang.undo(), ui.on(Action::Undo)).icon(Icon::UNDO).enabled(ui.undo_target().is_some())}
                    {Button::new(lang.redo(), ui.on(Action::Redo)).icon(Icon::REDO).enabled(ui.redo_target().is_some())}
                    {Button::new(lang.hint(), hint.ask).icon(Icon::HINT).enabled(is_person).pressed(hinted.is_some())}
                    {Button::new(lang.moves(), toggle_moves.clone()).icon(Icon::MOVES).pressed(*lists_moves)}
                    {Button::new(lang.new_game(), ui.deal(Action::NewGame)).icon(Icon::NEW).class(if is_over { "apart vacant" } else { "apart" })}
                </div>
            </div>
            if *lists_moves {
                {crate::ui::panels::aside(lang.moves(), lang, toggle_moves, history::moves(ui))}
            }
        </main>
    }
}

fn winner(game: &Match) -> Option<&'static str> {
    Some(match (game.winner()?, game.setup().is_solo()) {
        (seat, true) => seat.word(),
        (Seat::You, false) => "player-1",
        (Seat::Other, false) => "player-2",
    })
}

/// The button that lets the computer start, or move.
fn offer(ui: &Ui, computer: &Computer) -> Option<Html> {
    let game = &ui.game;
    let may_start =
        game.played() == 0 && game.setup().is_solo() && game.player() == Some(Opponent::Human);
    let button = match &computer.release {
        Some(release) => {
            Button::new(ui.lang.let_computer_move(), release.clone()).class("small primary")
        }
        None if may_start => {
            Button::new(ui.lang.let_computer_start(), ui.on(Action::SwapSides)).class("small")
        }
        None => return None,
    };
    Some(button.into())
}

/// The way back to a game that a new one replaced.
fn set_aside(ui: &Ui) -> Option<Html> {
    let lang = ui.lang;
    ui.set_aside.as_ref().filter(|_| ui.refused.is_none()).map(|_| {
        html! {
            <div class="notice">
                <p>{lang.set_aside()}</p>
                {Button::new(lang.go_back_to_it(), ui.on(Action::Resume)).class("small")}
                {Button::new(lang.close(), ui.on(Action::Dismiss)).icon(Icon::CLOSE).class("bare")}
            </div>
        }
    })
}
