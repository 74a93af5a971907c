//! The review of a game: who could force a win at each move, and the mistakes that changed that.

use std::fmt::Write;

use yew::prelude::*;

use super::analysis::short_label;
use crate::{
    games::Move,
    play::{Keyword, Opponent, Seat, explain::Review},
    session::{GameAction, NavAction, SidePanel},
    ui::{
        boards::{describe_move, describe_played},
        browser::job::use_job,
        store::{Ui, UiProps},
        widgets::{Button, group, heading, loading, paragraph, text, use_keyed_state},
    },
};

/// How many more mistakes each press of the button lists.
const SLIPS_AT_ONCE: usize = 8;
/// The limit on the changes of lead that are read to a screen reader.
const MOST_SAID: usize = 32;

#[component]
pub(super) fn GameReview(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let job = use_job(ui.game.clone(), async |game, meter| Review::of(&game, meter).await);
    let (listed, set_listed): (usize, _) = use_keyed_state(ui.game.clone());
    let Some(review) = job.result() else { return loading(job.progress(), lang) };
    let deciding = ui.game.winner().and(review.deciding_slip());
    let mut sections = match (deciding, review.winners[0]) {
        (Some((index, better)), _) => vec![heading(lang.deciding_move()), slip(ui, *index, better)],
        _ if !review.slips.is_empty() => Vec::new(),
        (None, Some(holder)) if review.was_always_won_by(holder) => vec![no_slips(ui, holder)],
        (None, _) => vec![paragraph("note", lang.no_known_slips())],
    };
    sections.extend([heading(lang.timeline()), timeline(ui, &review.winners)]);
    let others = &review.slips[..review.slips.len() - deciding.iter().len()];
    let listed = others.len().min(listed + SLIPS_AT_ONCE);
    sections.extend((listed > 0).then(|| heading(lang.slips())));
    sections.extend(others[..listed].iter().map(|(index, better)| slip(ui, *index, better)));
    if listed < others.len() {
        let label = lang.more_slips(others.len() - listed);
        sections.push(Button::new(&label, set_listed.reform(move |()| listed)).into());
    }
    group("fields", sections)
}

/// For a game without mistakes. A player who never could win is offered the other side.
fn no_slips(ui: &Ui, holder: Seat) -> Html {
    let setup = ui.game.setup();
    if !setup.is_against_computer() || holder == Seat::You {
        return paragraph("note", &ui.lang.no_slips(ui.who(holder)));
    }
    let (reason, label) = ui.lang.other_side(setup.first);
    let swap = Button::new(label, ui.on(GameAction::start(setup.with_other_first())));
    group("fields note", [paragraph("", reason), swap.class("primary").into()])
}

/// A bar for each player, filled where that player could force a win.
fn timeline(ui: &Ui, winners: &[Option<Seat>]) -> Html {
    let lang = ui.lang;
    let (mut lanes, mut said, mut from) = ([String::new(), String::new()], Vec::new(), 0);
    for run in winners.chunk_by(PartialEq::eq) {
        if let Some(seat) = run[0] {
            let _ = write!(lanes[seat.index()], "M{from} 0h{}v1H{from}z", run.len());
        }
        let who = run[0].map_or_else(|| lang.too_large_to_tell().into(), |seat| ui.who(seat).name);
        said.push(lang.held_by(who, from, from + run.len() - 1));
        from += run.len();
    }
    let lane = |seat: Seat| {
        html! {
            <>
                {text("span", "", &ui.who(seat).name)}
                <svg data-seat={seat.word()} viewBox={format!("0 0 {from} 1")} preserveAspectRatio="none">
                    <path d={lanes[seat.index()].clone()} />
                </svg>
            </>
        }
    };
    // Every move is numbered in a short game, and only the two ends in a long one.
    let ticks = (0..from)
        .filter(|&moves| from <= 14 || moves == 0 || moves + 1 == from)
        .map(|moves| text("span", "", &moves.to_string()));
    html! {
        <div class="timeline" role="img" aria-label={said[..said.len().min(MOST_SAID)].join(" ")}>
            {lane(Seat::You)}
            {lane(Seat::Other)}
            {group(if from <= 14 { "ticks" } else { "ticks ends" }, ticks)}
        </div>
    }
}

fn slip(ui: &Ui, index: usize, better: &Move) -> Html {
    let (lang, ply) = (ui.lang, ui.game.ply(index));
    let left = ply
        .before
        .play(better)
        .map(|left| lang.leaves_losing(short_label(&left)))
        .unwrap_or_default();
    let answer = lang.sentences(&[&lang.stop(describe_move(&ply.before, better, lang)), &left]);
    let sender = ui.clone();
    let retry = Callback::from(move |()| {
        sender.send(GameAction::GoTo(index));
        sender.send(NavAction::ShowPanel(SidePanel::Closed));
    });
    html! {
        <div class="fields note" data-seat={ply.seat.word()}>
            {paragraph("", &lang.slip(index + 1, describe_played(ui.who(ply.seat), &ply, lang)))}
            {paragraph("help", &lang.slip_position(short_label(&ply.before)))}
            if ui.game.setup().player(ply.seat) == Opponent::Human && !ui.game.is_with_friend() {
                {Button::new(lang.try_from_here(), retry).class("primary")}
            }
            <details ontoggle={ui.on(GameAction::SawHint).reform(drop)}>
                {text("summary", "", lang.show_answer())}
                {paragraph("", &answer)}
            </details>
        </div>
    }
}
