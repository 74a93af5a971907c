//! The two sides of the table: who sits there, their points, and what they have taken.

use yew::prelude::*;

use super::{computer::Computer, status::game_button};
use crate::{
    play::{Confidence, Keyword, Opponent, Seat},
    session::Panel,
    theory::Outcome,
    ui::{
        boards::taken,
        store::Ui,
        text::Lang,
        widgets::{Icon, Mood, element, face, group, text},
    },
};

/// A side shows the last pieces that it has taken, up to this many, which seats.css has places for.
const MOST_SHOWN: usize = 12;

/// What the sides show besides the game.
pub(crate) struct Seating {
    between: Html,
    score: Option<[u32; 2]>,
    choose_opponent: Option<Callback<()>>,
    /// What Perfect is called, which it must not be while it guesses.
    perfect: &'static str,
    /// That of the player to move, only while the analysis tells it.
    outcome: Option<Outcome>,
}

impl Seating {
    /// For a game that is not scored, and whose opponent is given.
    pub fn plain(lang: Lang) -> Self {
        let (between, perfect) = (Html::default(), lang.perfect());
        Self { between, score: None, choose_opponent: None, perfect, outcome: None }
    }

    pub(super) fn in_play(ui: &Ui, computer: &Computer, outcome: Option<Outcome>) -> Self {
        let perfect = match computer.confidence {
            Some(Confidence::Guess) => ui.lang.guessing(),
            // Until it has found out whether it can be certain, it makes no claim.
            None if computer.progress.is_some() => ui.lang.computer(),
            _ => ui.lang.perfect(),
        };
        Self {
            between: game_button(ui),
            // The score against friends is for all of them together, so it is not one friend's.
            score: (ui.game.setup().you == Opponent::Human && !ui.game.is_with_friend())
                .then(|| ui.score()),
            choose_opponent: Some(ui.opens(Panel::Opponents)),
            perfect,
            outcome,
        }
    }
}

#[hook]
pub(crate) fn use_seats(ui: &Ui, seating: Seating) -> Html {
    let Seating { between, score, choose_opponent, perfect, outcome } = seating;
    let lang = ui.lang;
    let setup = ui.game.setup();
    // Finding them replays moves, which a preview should not wait for.
    let heaps = use_memo(ui.clone(), heaps);
    let player = |seat: Seat| {
        let who = setup.player(seat);
        let name = match who {
            Opponent::Human | Opponent::Friend => ui.who(seat).name,
            Opponent::Perfect => perfect.into(),
            strength => lang.strength(strength).into(),
        };
        let on_press = choose_opponent.as_ref().filter(|_| seat == Seat::Other);
        let is_button = on_press.is_some();
        let to_move = ui.game.winner().is_none() && ui.game.seat() == seat;
        let points = score.map(|score| score[seat.index()].to_string());
        let heap = heaps[seat.index()]
            .iter()
            .enumerate()
            // Without keys, Yew would add at the front and so shift them all.
            .map(|(place, class)| html! { <i key={place}><span class={class} /></i> });
        html! {
            <@{if is_button { "button" } else { "span" }}
                class={classes!("player", to_move.then_some("to-move"))}
                data-seat={seat.word()}
                title={is_button.then(|| lang.change_opponent())}
                onclick={on_press.map(|on_press| on_press.reform(drop))}
            >
                if who != Opponent::Human {
                    {face(who, mood(ui, seat, outcome))}
                }
                {element("span", "name", [text("span", "", &name), if is_button { Icon::CHOOSE.html() } else { Html::default() }])}
                {text("b", "", &points.unwrap_or_default())}
                {element("span", "taken", heap)}
            </@>
        }
    };
    let sides = html! { <div role="group" aria-label={score.map(|_| lang.score())}>{player(Seat::You)}{player(Seat::Other)}</div> };
    group("seats", [between, sides])
}

/// Without `outcome` it shows only what anyone can see, and so gives nothing away.
fn mood(ui: &Ui, seat: Seat, outcome: Option<Outcome>) -> Mood {
    let to_move = ui.game.seat();
    let foreseen =
        outcome.map(|outcome| if outcome == Outcome::Win { to_move } else { to_move.other() });
    match ui.game.winner().or(foreseen) {
        Some(winner) if winner == seat => Mood::Glad,
        Some(_) => Mood::Worried,
        None if to_move == seat => Mood::Thinking,
        None => Mood::Watching,
    }
}

/// The classes of the pieces at each side, in the order taken.
fn heaps(ui: &Ui) -> [Vec<String>; 2] {
    let played = ui.game.played();
    let first = played.saturating_sub(2 * MOST_SHOWN);
    let mut heaps = [Vec::new(), Vec::new()];
    for ply in ui.game.plies_from(first).take(played - first) {
        let Some((class, count)) = taken(&ply) else { continue };
        let age = if ply.index + 1 == played { " newest" } else { "" };
        let heap = &mut heaps[ply.seat.index()];
        heap.extend(vec![format!("piece {class}{age}"); MOST_SHOWN.min(count as usize)]);
        heap.drain(..heap.len().saturating_sub(MOST_SHOWN));
    }
    heaps
}
