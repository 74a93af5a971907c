//! The game itself, on a desk or on a projector.

mod commands;
pub(super) mod computer;
mod hint;
mod projector;
pub(super) mod status;
mod typed;

use std::rc::Rc;

pub(crate) use commands::{Command, toggle_projector};
use commands::{Desk, use_keys};
use computer::{Computer, use_computer};
use hint::use_hint;
use typed::use_typed_move;
use yew::prelude::*;

use crate::{
    games::Move,
    play::{Action, Confidence, Keyword, Match, Opponent, RuleChoice, Seat, Show, View},
    theory::{Outcome, Rule},
    ui::{
        app::{Ui, UiProps},
        browser::{self, job::use_job, screen::WakeLock},
        late::{is_whole, late},
        panels,
        table::{Table, TableProps},
        widgets::{Button, Icon, progress},
    },
};

/// How many winning moves are marked on the board.
const MOST_MARKED: usize = 64;

#[component]
pub(crate) fn PlayView(UiProps { ui }: &UiProps) -> Html {
    let (game, lang, show) = (&ui.game, ui.lang, ui.page.show);
    let is_projector = is_whole() && ui.page.view == View::Projector;
    let computer = use_computer(ui);
    let hint = use_hint(ui);
    let typed = use_typed_move(ui);
    let desk = Desk { ui: ui.clone(), release: computer.release.clone(), type_move: typed.open };
    use_keys(desk.clone());
    use_memo(is_projector, |&is_projector| (is_whole() && is_projector).then(WakeLock::hold));

    let asked = show.tells_outcome().then(|| (game.current().clone(), game.rule()));
    let solving = use_job(asked, async |asked, meter| {
        let (position, rule) = asked.filter(|_| is_whole())?;
        Some(Rc::new(position.solve(rule, MOST_MARKED, meter).await))
    });
    let solution = solving.result().and_then(Option::as_ref).filter(|_| is_whole());
    let preview = use_state_eq(|| None::<Move>);
    let on_preview = use_callback(preview.setter(), |mv, preview| preview.set(mv));

    let forget = preview.setter();
    use_effect_with(show.tells_moves(), move |_| forget.set(None));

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
        winning: solution
            .filter(|_| show.tells_moves())
            .map(|solution| solution.winning.clone())
            .unwrap_or_default(),
        binary: matches!(show, Show::Grouping | Show::Analysis),
        huge: is_projector,
        on_preview: if show.tells_moves() { on_preview } else { Callback::noop() },
        ..table_of(ui, computer.pick.clone().or(typed.mv).or(hinted.clone()))
    };
    let is_guessing = computer.confidence == Some(Confidence::Guess) && game.winner().is_none();
    let offer = offer(ui, &computer).filter(|_| advice.is_none());
    let said = advice.unwrap_or_else(|| {
        lang.sentences(&[
            &status::turn(ui, &computer),
            if is_guessing { lang.not_certain() } else { "" },
        ])
    });
    let outcome = show.tells_outcome().then(|| match solution.map(|solution| solution.outcome) {
        Some(Some(Outcome::Win)) => "win",
        Some(Some(Outcome::Loss)) => "loss",
        Some(None) => "unknown",
        None => "pending",
    });
    let grundy = solution
        .filter(|_| game.rule() == Rule::Normal)
        .map(|_| game.position().grundy().to_string());
    html! {
        <main
            class="play"
            data-position={game.position().to_string()}
            data-rule={RuleChoice::from(game.rule()).word()}
            data-moves={game.played().to_string()}
            data-turn={game.player().map_or("none", |player| if player == Opponent::Human { "human" } else { "computer" })}
            data-winner={winner(game)}
            data-outcome={outcome}
            data-grundy={grundy}
        >
            <div class="stage">
                {status::players(ui, &computer)}
                {status::rule(game.position(), game.rule(), lang)}
                <div class="status">
                    <p role="status" aria-live="polite" aria-atomic="true" class={classes!(typed.field.is_some().then_some("unseen"))}>
                        <span class="unseen">{status::context(ui)}{" "}</span>
                        {said}
                        <span class="unseen">{" "}{status::result(ui).1}</span>
                    </p>
                    {typed.field.or(offer).unwrap_or_default()}
                    {progress(computer.progress.or(hint.progress), lang)}
                </div>
                <div class="felt">
                    <Table ..table />
                    {status::ending(ui)}
                    {set_aside(ui).unwrap_or_default()}
                </div>
                if is_projector {
                    {projector::controls(&desk)}
                } else {
                    {controls(ui, hint.ask, hinted.is_some())}
                }
            </div>
            if show != Show::Nothing {
                {late(ui, || panels::beside(ui, &solving, Option::clone(&preview)))}
            }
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

fn controls(ui: &Ui, ask_hint: Callback<()>, is_hinting: bool) -> Html {
    let (lang, show) = (ui.lang, ui.page.show);
    let toggle = |label, panel, is_open: bool| {
        Button::new(label, ui.on(Action::Show(if is_open { Show::Nothing } else { panel })))
            .pressed(is_open)
    };
    let buttons = [
        Button::new(lang.undo(), ui.on(Action::Undo))
            .icon(Icon::UNDO)
            .enabled(ui.undo_target().is_some()),
        Button::new(lang.redo(), ui.on(Action::Redo))
            .icon(Icon::REDO)
            .enabled(ui.redo_target().is_some()),
        Button::new(lang.hint(), ask_hint)
            .icon(Icon::HINT)
            .enabled(ui.game.player() == Some(Opponent::Human))
            .pressed(is_hinting),
        toggle(lang.explain(), Show::Analysis, show.tells_outcome()).icon(Icon::EXPLAIN),
        toggle(lang.moves(), Show::Moves, show == Show::Moves).icon(Icon::MOVES),
        // Once the game is over, the ending offers it.
        Button::new(lang.new_game(), ui.deal(Action::NewGame))
            .icon(Icon::NEW)
            .class(if ui.game.winner().is_some() { "vacant" } else { "apart" }),
    ];
    html! { <div class="controls" role="group" aria-label={lang.game_controls()}>{for buttons.map(Html::from)}</div> }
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
