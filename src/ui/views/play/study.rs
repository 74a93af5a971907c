//! What stands beside the board, and what the analysis marks on it.
//!
//! It trails a move by about a frame, so that the stones answer a press without waiting for it.
//! The words around the board wait with it: the less of the page a frame changes, the sooner it shows.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    games::Move,
    play::Show,
    theory::{Outcome, Rule, boxed},
    ui::{
        app::Ui,
        browser::{AFTER_PAINT_MS, job::use_job},
        late::{is_whole, late},
        panels,
    },
};

/// How many winning moves are marked on the board.
const MOST_MARKED: usize = 64;

pub(super) struct Study {
    /// Whether the session has changed, as by a move, and the study has yet to catch up.
    pub is_behind: bool,
    pub winning: Vec<Move>,
    /// The values of `data-outcome` and `data-grundy`.
    pub outcome: Option<&'static str>,
    pub grundy: Option<String>,
    pub on_preview: Callback<Option<Move>>,
    pub panel: Html,
}

#[hook]
pub(super) fn use_study(now: &Ui) -> Study {
    let (Subject { ui, preview }, on_preview) = use_trail(now);
    let (game, show) = (&ui.game, ui.page.show);
    let asked = show.tells_outcome().then(|| (game.current().clone(), game.rule()));
    let job = use_job(asked, async |asked, meter| {
        let (position, rule) = asked.filter(|_| is_whole())?;
        Some(Rc::new(boxed(position.solve(rule, MOST_MARKED, meter)).await))
    });
    let solution = job.result().and_then(Option::as_ref).filter(|_| is_whole());
    let current = solution.filter(|_| game.current() == now.game.current());
    let outcome = match current.map(|solution| solution.outcome) {
        Some(Some(Outcome::Win)) => "win",
        Some(Some(Outcome::Loss)) => "loss",
        Some(None) => "unknown",
        None => "pending",
    };
    Study {
        is_behind: ui != *now,
        winning: solution
            .filter(|_| show.tells_moves())
            .map(|solution| solution.winning.clone())
            .unwrap_or_default(),
        outcome: show.tells_outcome().then_some(outcome),
        grundy: current
            .filter(|_| game.rule() == Rule::Normal)
            .map(|_| game.position().grundy().to_string()),
        on_preview,
        panel: match show {
            Show::Nothing => Html::default(),
            _ => late(now, || panels::beside(&ui, solution.cloned(), job.progress(), preview)),
        },
    }
}

#[derive(Clone)]
struct Subject {
    ui: Ui,
    preview: Option<Move>,
}

struct Trail {
    latest: Subject,
    shown: Subject,
    timer: Option<Timeout>,
}

/// What to study, and the callback that takes a previewed move.
#[hook]
fn use_trail(ui: &Ui) -> (Subject, Callback<Option<Move>>) {
    let trail = use_mut_ref(|| {
        let subject = Subject { ui: ui.clone(), preview: None };
        Trail { latest: subject.clone(), shown: subject, timer: None }
    });
    let redraw = use_force_update();
    let (weak, mut state) = (Rc::downgrade(&trail), trail.borrow_mut());
    let catch_up = move |state: &mut Trail| {
        let (weak, redraw) = (weak.clone(), redraw.clone());
        let show = move |trail: Rc<RefCell<Trail>>| {
            let mut state = trail.borrow_mut();
            (state.shown, state.timer) = (state.latest.clone(), None);
            drop(state);
            redraw.force_update();
        };
        state.timer.get_or_insert_with(|| {
            Timeout::new(AFTER_PAINT_MS, move || weak.upgrade().into_iter().for_each(show))
        });
    };

    state.latest.ui = ui.clone();
    let shown = &state.shown.ui;
    // Only a move is trailed, and the class's table does not follow the moves.
    let trails = !matches!(ui.page.show, Show::Nothing | Show::Quiz)
        && (&shown.page, shown.game.setup(), shown.lang) == (&ui.page, ui.game.setup(), ui.lang);
    if !trails {
        state.shown = state.latest.clone();
    } else if shown != ui {
        catch_up(&mut state);
    }

    let pointing = trail.clone();
    let on_preview = Callback::from(move |preview| {
        let mut state = pointing.borrow_mut();
        state.latest.preview = preview;
        if state.latest.ui.page.show.tells_moves() {
            catch_up(&mut state);
        }
    });
    (state.shown.clone(), on_preview)
}
