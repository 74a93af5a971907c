//! One stage, task, step of the secret or daily puzzle: its introduction, its board, and its buttons.

use yew::prelude::*;

use super::{heading::heading, help::help, stars::stars, words};
use crate::{
    play::{
        Keyword, RuleChoice,
        path::{Attempt, Help, Input, Phase, RoundKind, Source, Stage},
    },
    session::{Dialog, LearnAction, NavAction, Route},
    theory::Outcome,
    ui::{
        boards::AllBoards,
        boards::describe_move,
        browser::{self, TABLE_ID},
        commands::Command,
        live,
        panels::{Aside, analysis::short_label},
        projector::{press_projector_key, toggle_fullscreen},
        store::Ui,
        table::{Table, TableProps},
        text::{Lang, rich},
        views::{
            keys::use_keys,
            play::{
                feedback::{Fanfare, use_feedback},
                flight,
                pacing::{Pause, use_pacing},
                seats::{Seating, use_seats},
                status, table_of,
            },
        },
        widgets::{Button, Icon, confetti, element, group, paragraph, text, use_keyed_state},
    },
};

const IDEA_ID: &str = "idea";

#[derive(Properties, PartialEq)]
pub(super) struct StageProps {
    pub ui: Ui,
    pub attempt: Attempt,
}

#[component]
pub(super) fn StageView(StageProps { ui, attempt }: &StageProps) -> Html {
    let Attempt { phase, ref game, .. } = *attempt;
    let (lang, stage) = (ui.lang, attempt.stage());
    let pace = ui.pace().without_waiting();
    let send = ui.callback(LearnAction::Input);
    let reply = use_memo(attempt.clone(), Attempt::reply);
    let pause = if attempt.has_just_made_mistake() { Pause::ForReading } else { Pause::Short };
    let pacing =
        use_pacing(game, pace, Option::clone(&reply), pause, send.reform(|_| Input::Reply));
    let seats = use_seats(game, Seating::plain(ui, game));
    let fanfare = match phase {
        Phase::Solved => Fanfare::Win,
        _ => Fanfare::Nothing,
    };
    use_feedback(game, pace, ui.storage.is_muted(), fanfare);
    let is_hinted = attempt.shows_hint();
    let (preview, on_preview) = use_keyed_state(game.clone());
    use_keys(ui, press);
    use_focus(ui, attempt);

    let marked = (is_hinted || attempt.points_at_move()).then(|| attempt.winning_move()).flatten();
    let said = match &marked {
        _ if !is_hinted => words::status(ui, attempt),
        Some(mv) => lang.try_this(describe_move(game.position(), mv, lang)),
        None if attempt.outcome().is_none() => lang.is_unknown().into(),
        None if attempt.has_slipped() => lang.slipped().into(),
        None => lang.no_move_wins().into(),
    };
    let buttons = match phase {
        _ if attempt.is_opening_challenge() && phase != Phase::Solved => {
            let class = if phase == Phase::Playing { "" } else { "primary" };
            vec![Button::new(lang.show_secret(), ui.on(LearnAction::Continue)).class(class)]
        }
        Phase::Asking => answers(attempt, &send, lang),
        Phase::Playing if !(is_hinted && attempt.has_slipped()) => {
            // The pointing hand already gives the hint, at no cost.
            let is_of_use = attempt.awaits_move() && !attempt.points_at_move();
            let label = match attempt.source {
                Source::Daily(..) => lang.daily_hint(),
                _ if stage.is_some() => lang.starless_hint(),
                _ => lang.hint(),
            };
            let hint = Button::new(label, send.reform(|()| Input::Hint)).icon(Icon::HINT);
            let is_allowed = !matches!(&ui.route, Route::Assignment { assignment, .. } if assignment.forbids_hints);
            let claims = if attempt.round_kind() == RoundKind::Solve {
                answers(attempt, &send, lang)
            } else {
                Vec::new()
            };
            claims.into_iter().chain(is_allowed.then(|| hint.enabled(is_of_use))).collect()
        }
        Phase::Playing | Phase::Refuting(_) | Phase::Undecided => {
            let take_back = Button::new(lang.try_again(), send.reform(|()| Input::TakeBack));
            vec![take_back.icon(Icon::UNDO).class("primary")]
        }
        Phase::Solved => {
            let has_told_all = attempt.source == Source::Secret && !attempt.has_another_round();
            let share = Button::new(lang.pass_it_on(), ui.opens(Dialog::Share)).icon(Icon::SHARE);
            let onward = onward(ui, attempt).icon(Icon::PLAY).class("primary");
            [onward].into_iter().chain(has_told_all.then_some(share)).collect()
        }
    };
    let table = TableProps {
        winning: marked.into_iter().collect(),
        binary: attempt.shows_bands(),
        is_projector: ui.route.is_projected(),
        on_move: attempt.awaits_move().then(|| send.reform(Input::Move)),
        on_preview,
        ..table_of(&AllBoards, game, pacing.pick, lang)
    };
    let help = help(attempt, Option::as_ref(&preview), lang);
    let number = match attempt.source {
        Source::Exercise(_) => stage.map(Stage::number),
        Source::Secret | Source::Daily(..) => Some(attempt.round + 1),
    };
    let turn = match phase {
        _ if reply.is_some() => "computer",
        Phase::Asking | Phase::Playing => "human",
        Phase::Refuting(_) | Phase::Undecided | Phase::Solved => "none",
    };
    let (room, presence) = live::attributes(ui);
    html! {
        <main
            data-room={room}
            data-live={presence}
            class={classes!("play", "lesson", help.is_some().then_some("helped"), (attempt.help() == Help::Hand).then_some("pointing"))}
            data-stage={number.map(|number| number.to_string())}
            data-task={attempt.round_kind().word()}
            data-cleared={attempt.stars().map(|_| "true")}
            data-position={game.position().to_string()}
            data-rule={RuleChoice::from(game.rule()).word()}
            data-turn={turn}
        >
            <div class="stage">
                {heading(ui, attempt)}
                {status::rule(game.position(), game.rule(), lang)}
                <div id={IDEA_ID} tabindex="-1" onkeydown={leave_idea}>{paragraph("", &idea(attempt, lang))}</div>
                <div class="status"><p role="status" aria-atomic="true">{for [html! { <span key={said.as_str()}>{rich(&said)}</span> }]}</p></div>
                <div class="felt">
                    {seats}
                    <Table ..table />
                    <div id={flight::LAYER_ID} />
                    {sorted(attempt, lang)}
                    {reward(attempt, lang).unwrap_or_default()}
                </div>
                {group("buttons answers", buttons)}
            </div>
            if let Some(help) = help {
                <Aside key={stage.map_or("", Stage::name)} ui={ui.clone()} class="brief aid" title={lang.help_panel()}>{help}</Aside>
            }
        </main>
    }
}

fn idea(attempt: &Attempt, lang: Lang) -> String {
    let exercise = match &attempt.source {
        Source::Exercise(exercise) => exercise,
        Source::Secret if attempt.stars().is_some() => return lang.secret_learnt().into(),
        Source::Secret => return lang.secret_step(attempt.round).into(),
        Source::Daily(..) => return lang.daily_puzzle(attempt.round + 1, attempt.source.rounds()),
    };
    match (exercise.stage(), exercise.opponent()) {
        (Some(stage), _) => lang.idea(stage).into(),
        (None, Some(opponent)) => lang.win_against(lang.strength(opponent)),
        (None, None) => lang.problem_idea().into(),
    }
}

/// Focuses a new stage's introduction, and after that whatever is to be pressed next.
#[hook]
fn use_focus(ui: &Ui, attempt: &Attempt) {
    let Attempt { round, phase, .. } = *attempt;
    let opened = use_mut_ref(|| None);
    let is_being_refuted = matches!(phase, Phase::Refuting(_)) && attempt.game.winner().is_none();
    // In the secret and the daily puzzles, each round has an introduction of its own.
    let step = matches!(attempt.source, Source::Secret | Source::Daily(..)).then_some(round);
    use_effect_with((ui.route.clone(), round, phase, is_being_refuted), move |(route, ..)| {
        let now = Some((route.clone(), step));
        let is_new = opened.replace(now.clone()) != now;
        match phase {
            _ if is_new && !route.is_projected() => browser::focus(IDEA_ID),
            // If a button had the focus, a second Enter would cut the refutation short.
            _ if is_being_refuted => browser::focus(TABLE_ID),
            Phase::Asking | Phase::Playing => browser::focus(TABLE_ID),
            Phase::Refuting(_) | Phase::Undecided | Phase::Solved => {
                browser::focus_first(".answers .primary")
            }
        }
    });
}

/// Enter and the arrow keys move the focus from the introduction to the board.
fn leave_idea(event: KeyboardEvent) {
    if event.key() == "Enter" || event.key().starts_with("Arrow") {
        browser::focus(TABLE_ID);
    }
}

/// Handles the projector's keys, including a clicker's while the stage is projected.
fn press(key: &str, ui: &Ui) -> bool {
    let Route::Stage { stage, is_projected } = ui.route else { return false };
    match Command::of_key(key) {
        Some(Command::Projector) => press_projector_key(ui),
        Some(Command::FullScreen) => toggle_fullscreen(),
        // The map cannot be projected, so a clicker stops at each end of the path.
        Some(Command::Forward) if is_projected && stage.next().is_some() => {
            ui.send(LearnAction::Continue)
        }
        Some(Command::Back) if is_projected => {
            let Some(stage) = stage.previous() else { return false };
            ui.send(NavAction::go(Route::Stage { stage, is_projected }));
        }
        _ => return false,
    }
    true
}

fn answers(attempt: &Attempt, send: &Callback<Input>, lang: Lang) -> Vec<Button> {
    let button = |(index, answer)| {
        let label = words::answer_label(attempt.round_kind(), answer, lang);
        Button::new(&label, send.reform(move |()| Input::Answer(index))).class("answer")
    };
    attempt.answers().into_iter().enumerate().map(button).collect()
}

fn onward(ui: &Ui, attempt: &Attempt) -> Button {
    let label = match attempt.stage().and_then(Stage::next) {
        _ if attempt.has_another_round() || matches!(ui.route, Route::Assignment { .. }) => {
            ui.lang.next()
        }
        _ if attempt.source == Source::Secret => ui.lang.play_a_game(),
        _ if matches!(attempt.source, Source::Daily(..)) => ui.lang.next(),
        Some(_) => ui.lang.next_stage(),
        None => ui.lang.map(),
    };
    Button::new(label, ui.on(LearnAction::Continue))
}

/// The two trays that positions are sorted into.
fn sorted(attempt: &Attempt, lang: Lang) -> Html {
    let tray = |(outcome, name)| {
        let positions = attempt.sorted(outcome);
        let labels = positions.iter().map(|position| text("b", "", &short_label(position)));
        element("p", "", [text("span", "", name)].into_iter().chain(labels))
    };
    let names = [(Outcome::Win, lang.tray_wins()), (Outcome::Loss, lang.tray_traps())];
    let trays = (attempt.round_kind() == RoundKind::Sort && attempt.stage().is_some())
        .then(|| names.map(tray));
    trays.map(|trays| group("sorted", trays)).unwrap_or_default()
}

fn reward(attempt: &Attempt, lang: Lang) -> Option<Html> {
    let won = attempt.stars()?;
    Some(html! {
        <>
            {confetti()}
            if attempt.stage().is_some() {
                <div class="reward" role="img" aria-label={lang.cleared_with(u32::from(won))}>{stars(won)}</div>
            } else if attempt.source == Source::Secret {
                {group("reward prize", [Icon::TROPHY.html()])}
            }
        </>
    })
}
