//! The game itself, on a desk or on a projector.

mod commands;
pub(super) mod computer;
mod controls;
mod hint;
pub(super) mod status;
mod study;
mod typed;

pub(crate) use commands::Command;
use commands::Console;
use computer::use_computer;
use hint::use_hint;
use study::use_study;
use typed::use_typed_move;
use yew::prelude::*;

use super::keys::use_keys;
use crate::{
    games::Move,
    play::{Action, Keyword, Match, Opponent, RuleChoice, Seat, Show, View},
    ui::{
        app::{Ui, UiProps},
        browser,
        table::{Table, TableProps},
        widgets::{held, progress},
    },
};

#[component]
pub(super) fn PlayView(UiProps { ui }: &UiProps) -> Html {
    let (game, lang, show) = (&ui.game, ui.lang, ui.page.show);
    let is_projector = ui.page.view == View::Projector;
    let computer = use_computer(ui);
    let hint = use_hint(ui);
    let typed = use_typed_move(ui);
    let study = use_study(ui);
    let console =
        Console { ui: ui.clone(), release: computer.release.clone(), type_move: typed.open };
    let keyed = console.clone();
    use_keys(ui, Callback::from(move |key| keyed.press(key)));

    // A button that acts by going away, such as those of the ending, leaves the focus nowhere.
    let is_opening = use_mut_ref(|| true);
    use_effect_with(
        (ui.entries, game.setup().first, computer.release.is_some(), show),
        move |_| {
            if !is_opening.replace(false) {
                browser::refocus(None);
            }
        },
    );

    let (hinted, advice) = hint.answer.unzip();
    let table = TableProps {
        winning: study.winning,
        binary: matches!(show, Show::Grouping | Show::Analysis),
        huge: is_projector,
        holds_bar: study.is_behind,
        on_preview: study.on_preview,
        ..table_of(ui, computer.pick.clone().or(typed.mv).or(hinted.clone()))
    };
    let offer = controls::offer(ui, &computer).filter(|_| advice.is_none());
    // A button that comes or goes would push the old words aside.
    let had_offer = use_mut_ref(|| false);
    let holds_news = had_offer.replace(offer.is_some()) == offer.is_some() && study.is_behind;
    html! {
        <main
            class="play"
            data-position={game.position().to_string()}
            data-rule={RuleChoice::from(game.rule()).word()}
            data-moves={game.played().to_string()}
            data-turn={game.player().map_or("none", |player| if player == Opponent::Human { "human" } else { "computer" })}
            data-winner={winner(game)}
            data-outcome={study.outcome}
            data-grundy={study.grundy}
        >
            <div class="stage">
                {held(study.is_behind, status::players(ui, &computer))}
                {status::rule(game.position(), game.rule(), lang)}
                <div class="status">
                    <p role="status" aria-live="polite" aria-atomic="true" class={classes!(typed.field.is_some().then_some("unseen"))}>
                        {held(holds_news, status::news(ui, &computer, advice))}
                    </p>
                    {typed.field.or(offer).unwrap_or_default()}
                    {progress(computer.progress.or(hint.progress), lang)}
                </div>
                <div class="felt">
                    <Table ..table />
                    {status::ending(ui)}
                    {controls::set_aside(ui).unwrap_or_default()}
                </div>
                if is_projector {
                    {controls::on_a_projector(&console)}
                } else {
                    {controls::on_a_desk(ui, hint.ask, hinted.is_some())}
                }
            </div>
            {study.panel}
        </main>
    }
}

/// The table for the game of `ui`.
pub(super) fn table_of(ui: &Ui, pick: Option<Move>) -> TableProps {
    let (game, played) = (&ui.game, ui.game.played());
    let is_person = game.player() == Some(Opponent::Human);
    yew::props!(TableProps {
        position: game.current().clone(),
        start: game.position_at(0).clone(),
        last: game.last_ply().map(|ply| (ply.before.clone(), ply.mv.clone())),
        pick,
        seat: game.seat(),
        lang: ui.lang,
        on_move: is_person.then(|| ui.send.reform(move |mv| Action::Play(mv, played))),
    })
}

fn winner(game: &Match) -> Option<&'static str> {
    Some(match (game.winner()?, game.setup().is_solo()) {
        (seat, true) => seat.word(),
        (Seat::You, false) => "player-1",
        (Seat::Other, false) => "player-2",
    })
}
