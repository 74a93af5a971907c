//! The view of the current game: on the page, on the projector, or in a frame.

mod analysis;
mod computer;
mod concession;
mod controls;
pub(super) mod feedback;
pub(super) mod flight;
mod hint;
mod lesson;
mod menu;
pub(super) mod pacing;
mod runner;
pub(super) mod seats;
pub(super) mod status;
mod typed;

use analysis::use_analysis;
use computer::use_computer;
use concession::use_concession;
use hint::use_hint;
use runner::CommandRunner;
use typed::use_typed_move;
use yew::prelude::*;

use super::keys::use_keys;
use crate::{
    games::Move,
    play::{Classic, Keyword, Match, Opponent, RuleChoice, Seat},
    session::{Display, GameAction, SidePanel},
    ui::{
        boards::BoardSet,
        browser, live, panels,
        store::Ui,
        table::{Table, TableProps},
        text::Lang,
        widgets::{Button, progress},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct PlayProps {
    pub ui: Ui,
    pub boards: &'static dyn BoardSet,
}

#[component]
pub(super) fn PlayView(PlayProps { ui, boards }: &PlayProps) -> Html {
    let (game, lang, show) = (&ui.game, ui.lang, ui.route.side_panel());
    let is_projector = ui.route.is_projected();
    let computer = use_computer(ui);
    let hint = use_hint(ui);
    let concession = use_concession(ui);
    let typed = use_typed_move();
    let analysis = use_analysis(ui);
    let shown = concession.playback.as_ref().unwrap_or(game);
    let seats = seats::use_seats(shown, seats::Seating::in_play(ui, &computer, analysis.outcome));
    feedback::use_feedback(
        game,
        ui.game_pace(),
        ui.storage.is_muted(),
        feedback::Fanfare::of(game),
    );
    let coaching = use_state_eq(String::new);
    let runner =
        CommandRunner { ui: ui.clone(), release: computer.release.clone(), typed: typed.clone() };
    let menu = menu::use_menu(&runner);
    let keyed = runner.clone();
    use_keys(ui, move |key, ui| CommandRunner { ui: ui.clone(), ..keyed.clone() }.press(key));

    // Some buttons, such as those of the ending, disappear when pressed and so lose the focus.
    let is_opening = use_mut_ref(|| true);
    use_effect_with(
        (ui.meta.id, game.setup().first, game.winner(), computer.release.is_some(), show),
        move |_| {
            if !is_opening.replace(false) {
                browser::refocus(None);
            }
        },
    );

    let (hinted, advice) = hint.answer.unzip();
    let position = game.current().clone();
    let play = ui.callback(move |mv| GameAction::Play(mv, position.clone()));
    let votes = use_state_eq(Vec::new);
    let set_votes = votes.setter();
    let tally = live::tally(ui, Callback::from(move |moves| set_votes.set(moves)));
    let table = TableProps {
        votes: Vec::clone(&votes),
        winning: analysis.winning,
        binary: show.is_picture_step() || show == SidePanel::Analysis,
        is_projector,
        prompt: (game.setup().classic() == Some(Classic::Marienbad)).then(|| lang.match_prompt()),
        on_preview: analysis.on_preview,
        on_move: ui.may_move().then_some(play),
        ..table_of(
            *boards,
            shown,
            computer.pick.clone().or(typed.parsed(ui)).or(hinted.clone()),
            lang,
        )
    };
    let is_framed = ui.route.display() == Display::Embed;
    let accept =
        concession.accept.map(|accept| Button::new(lang.accept(), accept).class("small primary"));
    let offer = accept.map(Html::from);
    let is_conceding = offer.is_some();
    let offer = offer.or_else(|| controls::offer(ui, &computer)).filter(|_| advice.is_none());
    let advice = advice.or_else(|| is_conceding.then(|| status::concession(ui)));
    let advice = advice.or_else(|| concession.is_accepted.then(|| lang.gave_up().into()));
    let field = typed.field(&runner);
    let [yours, theirs] = ui.score();
    let (room, presence) = live::attributes(ui);
    html! {
        <main
            class={if analysis.is_whole_stage { "play graphing" } else if show == SidePanel::Closed { "play" } else { "play divided" }}
            data-position={game.position().to_string()}
            data-rule={RuleChoice::from(game.rule()).word()}
            data-classic={game.setup().classic().map(Keyword::word)}
            data-moves={game.played().to_string()}
            data-turn={turn(game)}
            data-winner={winner(game)}
            data-score={format!("{yours}-{theirs}")}
            data-outcome={analysis.outcome_word}
            data-grundy={analysis.grundy}
            data-room={room}
            data-live={presence}
            data-slide={ui.route.lesson_step().map(|step| (step.index + 1).to_string())}
        >
            {ui.route.lesson_step().map(|step| lesson::question(ui, step)).unwrap_or_default()}
            <div class="stage">
                {status::rule_of_game(game, lang)}
                <div class={classes!("status", offer.is_some().then_some("offers"))}>
                    <p role="status" aria-live="polite" aria-atomic="true" class={classes!(field.is_some().then_some("unseen"))}>
                        {status::announcement(ui, &computer, advice, &coaching)}
                    </p>
                    {field.or(offer).unwrap_or_default()}
                    {progress(computer.progress.or(hint.progress), lang)}
                </div>
                <div class="felt">
                    {seats}
                    <Table ..table />
                    {tally.unwrap_or_default()}
                    <div id={flight::LAYER_ID} />
                    if game.winner().is_some() && !is_framed && concession.playback.is_none() {
                        {ending(ui, concession.is_accepted, coaching.setter())}
                    }
                </div>
                if let Some(menu) = menu {
                    {menu}
                } else if ui.route.is_pupil_lesson() {
                    {controls::pupil_controls(ui)}
                } else if is_framed {
                    {controls::frame_controls(ui)}
                } else {
                    {controls::page_controls(ui, hint.ask, hinted.is_some())}
                }
            </div>
            {analysis.panel}
            {panels::joining(ui).unwrap_or_default()}
        </main>
    }
}

fn ending(ui: &Ui, is_conceded: bool, set_advice: UseStateSetter<String>) -> Html {
    let (headline, reason) = status::result(ui);
    panels::ending(panels::EndingProps {
        ui: ui.clone(),
        headline,
        reason: if is_conceded { ui.lang.gave_up().into() } else { reason },
        send: ui.needs_link_sent().then(|| controls::send_move(ui)),
        on_advice: Callback::from(move |advice| set_advice.set(advice)),
    })
}

/// The props of a table that shows `game`, with the move `pick` marked. It takes no input yet.
pub(super) fn table_of(
    boards: &'static dyn BoardSet,
    game: &Match,
    pick: Option<Move>,
    lang: Lang,
) -> TableProps {
    yew::props!(TableProps {
        boards,
        position: game.current().clone(),
        start: game.start().clone(),
        last: game.last_ply().map(|ply| (ply.before, ply.mv.clone())),
        pick,
        seat: game.seat(),
        lang,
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
