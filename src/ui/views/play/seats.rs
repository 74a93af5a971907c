//! The two seats: each player's name, score and taken pieces.

use yew::prelude::*;

use super::{computer::Computer, status::game_button};
use crate::{
    play::{Confidence, Keyword, Match, Opponent, Seat},
    session::Dialog,
    theory::Outcome,
    ui::{
        boards::taken,
        store::Ui,
        text::Lang,
        widgets::{Icon, Mood, element, face, group, text},
    },
};

/// A seat shows at most this many of its latest pieces, since `seats.css` positions that many.
const MOST_SHOWN: usize = 12;

/// What the seats show besides the game.
pub(crate) struct Seating {
    between: Html,
    score: Option<[u32; 2]>,
    choose_opponent: Option<Callback<()>>,
    names: [String; 2],
    lang: Lang,
    /// The outcome for the player to move, if the analysis is revealing it.
    outcome: Option<Outcome>,
}

impl Seating {
    /// For a game with no score and a fixed opponent.
    pub fn plain(ui: &Ui, game: &Match) -> Self {
        let (between, names) = (Html::default(), names(ui, game, ui.lang.perfect()));
        Self { between, score: None, choose_opponent: None, names, lang: ui.lang, outcome: None }
    }

    pub(super) fn in_play(ui: &Ui, computer: &Computer, outcome: Option<Outcome>) -> Self {
        let perfect = match computer.confidence {
            Some(Confidence::Guess) => ui.lang.guessing(),
            // It is not called Perfect until it knows that its move is exact.
            None if computer.progress.is_some() => ui.lang.computer(),
            _ => ui.lang.perfect(),
        };
        let has_score = ui.game.setup().you == Opponent::Human && ui.route.lesson_step().is_none();
        // The score against friends adds up all of them, so it would mislead beside one friend's name.
        let score = || if ui.game.is_with_friend() { ui.series_score() } else { ui.score() };
        // A pupil stays with the lesson's game, and has buttons for the two ways to play it.
        let has_choices = !ui.route.is_pupil_lesson();
        Self {
            between: if has_choices { game_button(ui) } else { Html::default() },
            score: has_score.then(score),
            choose_opponent: has_choices.then(|| ui.opens(Dialog::Opponents)),
            names: names(ui, &ui.game, perfect),
            lang: ui.lang,
            outcome,
        }
    }
}

/// The name at each seat. `perfect` is that of the perfect computer, which changes while it guesses.
fn names(ui: &Ui, game: &Match, perfect: &str) -> [String; 2] {
    [Seat::You, Seat::Other].map(|seat| match game.setup().player(seat) {
        Opponent::Human | Opponent::Friend => ui.who_in(game, seat).name,
        Opponent::Perfect => perfect.into(),
        strength => ui.lang.strength(strength).into(),
    })
}

#[hook]
pub(crate) fn use_seats(game: &Match, seating: Seating) -> Html {
    let Seating { between, score, choose_opponent, names, lang, outcome } = seating;
    // This replays moves, so it is cached for renders that only preview a move.
    let heaps = use_memo(game.clone(), heaps);
    let player = |seat: Seat| {
        let (who, name) = (game.setup().player(seat), &names[seat.index()]);
        let on_press = choose_opponent.as_ref().filter(|_| seat == Seat::Other);
        let is_button = on_press.is_some();
        let to_move = game.winner().is_none() && game.seat() == seat;
        let points = score.map(|score| score[seat.index()].to_string());
        let heap = heaps[seat.index()]
            .iter()
            .enumerate()
            // Without keys, Yew would insert new pieces at the front and so move all the others.
            .map(|(place, class)| html! { <i key={place}><span class={class} /></i> });
        html! {
            <@{if is_button { "button" } else { "span" }}
                class={classes!("player", to_move.then_some("to-move"))}
                data-seat={seat.word()}
                title={is_button.then(|| lang.change_opponent())}
                onclick={on_press.map(|on_press| on_press.reform(drop))}
            >
                if who != Opponent::Human {
                    {face(who, mood(game, seat, outcome))}
                }
                {element("span", "name", [text("span", "", name), if is_button { Icon::CHOOSE.html() } else { Html::default() }])}
                {text("b", "", &points.unwrap_or_default())}
                {element("span", "taken", heap)}
            </@>
        }
    };
    let sides = html! { <div role="group" aria-label={score.map(|_| lang.score())}>{player(Seat::You)}{player(Seat::Other)}</div> };
    group("seats", [between, sides])
}

/// The character's expression. Without `outcome`, it does not give away who is winning.
fn mood(game: &Match, seat: Seat, outcome: Option<Outcome>) -> Mood {
    let to_move = game.seat();
    let foreseen =
        outcome.map(|outcome| if outcome == Outcome::Win { to_move } else { to_move.other() });
    match game.winner().or(foreseen) {
        Some(winner) if winner == seat => Mood::Glad,
        Some(_) => Mood::Worried,
        None if to_move == seat => Mood::Thinking,
        None => Mood::Watching,
    }
}

/// The CSS classes of the pieces at each seat, in the order in which they were taken.
fn heaps(game: &Match) -> [Vec<String>; 2] {
    let played = game.played();
    let first = played.saturating_sub(2 * MOST_SHOWN);
    let mut heaps = [Vec::new(), Vec::new()];
    for ply in game.plies_from(first).take(played - first) {
        let Some((kind, count)) = taken(&ply) else { continue };
        let age = if ply.index + 1 == played { " newest" } else { "" };
        let heap = &mut heaps[ply.seat.index()];
        heap.extend(vec![format!("piece {}{age}", kind.class()); MOST_SHOWN.min(count as usize)]);
        heap.drain(..heap.len().saturating_sub(MOST_SHOWN));
    }
    heaps
}
