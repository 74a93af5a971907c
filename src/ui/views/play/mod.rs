//! The game itself, on a desk or on a projector.

mod analysis;
mod coach;
mod computer;
mod console;
mod controls;
pub(super) mod ending;
pub(super) mod feedback;
pub(super) mod flight;
mod hint;
mod lesson;
pub(super) mod pacing;
pub(super) mod seats;
pub(super) mod status;
mod typed;

use analysis::use_analysis;
use computer::use_computer;
use console::Console;
use hint::use_hint;
use typed::use_typed_move;
use yew::prelude::*;

use super::keys::use_keys;
use crate::{
    games::Move,
    play::{Keyword, Match, Opponent, RuleChoice, Seat},
    session::{Action, Show, Step, View},
    ui::{
        browser,
        store::{Ui, UiProps},
        table::{Table, TableProps},
        widgets::progress,
    },
};

#[component]
pub(super) fn PlayView(UiProps { ui }: &UiProps) -> Html {
    let (game, lang, show) = (&ui.game, ui.lang, ui.page.show);
    let is_projector = ui.page.view == View::Projector;
    let computer = use_computer(ui);
    let hint = use_hint(ui);
    let typed = use_typed_move(ui);
    let analysis = use_analysis(ui);
    let seats = seats::use_seats(ui, seats::Seating::in_play(ui, &computer, analysis.outcome));
    feedback::use_feedback(ui, feedback::Fanfare::of(game));
    let coaching = coach::use_coach(ui);
    let console = Console {
        ui: ui.clone(),
        release: computer.release.clone(),
        type_move: typed.open.clone(),
    };
    let keyed = console.clone();
    use_keys(ui, Callback::from(move |key| keyed.press(key)));

    // A button that acts by going away, such as those of the ending, leaves the focus nowhere.
    let is_opening = use_mut_ref(|| true);
    use_effect_with(
        (ui.summary.id, game.setup().first, game.winner(), computer.release.is_some(), show),
        move |_| {
            if !is_opening.replace(false) {
                browser::refocus(None);
            }
        },
    );

    let (hinted, advice) = hint.answer.unzip();
    let table = TableProps {
        winning: analysis.winning,
        binary: show.is_picture_step() || show == Show::Analysis,
        huge: is_projector,
        on_preview: analysis.on_preview,
        ..table_of(ui, computer.pick.clone().or(typed.mv()).or(hinted.clone()))
    };
    let is_framed = ui.page.view == View::Embed;
    let offer = controls::offer(ui, &computer).filter(|_| advice.is_none());
    let field = typed.field(&console);
    let [yours, theirs] = ui.score();
    html! {
        <main
            class={if analysis.is_whole_stage { "play graphing" } else if show == Show::Nothing { "play" } else { "play divided" }}
            data-position={game.position().to_string()}
            data-rule={RuleChoice::from(game.rule()).word()}
            data-moves={game.played().to_string()}
            data-turn={turn(game)}
            data-winner={winner(game)}
            data-score={format!("{yours}-{theirs}")}
            data-outcome={analysis.outcome_word}
            data-grundy={analysis.grundy}
            data-slide={ui.page.presented_step().map(|step| (step.index + 1).to_string())}
        >
            {ui.page.presented_step().map(|step| lesson::question(&console, step)).unwrap_or_default()}
            <div class="stage">
                {status::rule(game.position(), game.rule(), lang)}
                <div class={classes!("status", offer.is_some().then_some("offers"))}>
                    <p role="status" aria-live="polite" aria-atomic="true" class={classes!(field.is_some().then_some("unseen"))}>
                        {status::news(ui, &computer, advice, coaching.as_ref().map_or("", |offer| &offer.reason))}
                    </p>
                    {field.or(offer).unwrap_or_default()}
                    {progress(computer.progress.or(hint.progress), lang)}
                </div>
                <div class="felt">
                    {seats}
                    <Table ..table />
                    <div id={flight::LAYER_ID} />
                    if !is_framed {
                        {ending::ending(ui, coaching)}
                    }
                </div>
                if is_projector {
                    {controls::on_a_projector(&console)}
                } else if is_framed {
                    {controls::in_a_frame(ui)}
                } else {
                    {controls::on_a_desk(ui, hint.ask, hinted.is_some())}
                }
            </div>
            {analysis.panel}
        </main>
    }
}

/// The table for the game of `ui`.
pub(super) fn table_of(ui: &Ui, pick: Option<Move>) -> TableProps {
    let game = &ui.game;
    let position = game.current().clone();
    yew::props!(TableProps {
        position: game.current().clone(),
        start: game.start().clone(),
        last: game.last_ply().map(|ply| (ply.before, ply.mv.clone())),
        pick,
        seat: game.seat(),
        lang: ui.lang,
        on_move: ui
            .may_move()
            .then(|| ui.send.reform(move |mv| Action::Step(Step::Play(mv, position.clone())))),
    })
}

fn turn(game: &Match) -> &'static str {
    match game.player() {
        None => "none",
        Some(player) if player.is_computer() => "computer",
        Some(person) => person.word(),
    }
}

fn winner(game: &Match) -> Option<&'static str> {
    Some(match (game.winner()?, game.setup().is_solo()) {
        (Seat::Other, _) if game.is_with_friend() => Opponent::Friend.word(),
        (seat, true) => seat.word(),
        (Seat::You, false) => "player-1",
        (Seat::Other, false) => "player-2",
    })
}
