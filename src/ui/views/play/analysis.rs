//! Runs the solver for the side panel and for the moves that are marked on the board.

use std::{rc::Rc, sync::Arc};

use yew::prelude::*;

use crate::{
    games::{Move, Position},
    play::explain::Graph,
    session::SidePanel,
    theory::{Outcome, Rule},
    ui::{
        browser::job::use_job,
        panels::{self, analysis::AnalysisProps},
        store::Ui,
        widgets::use_keyed_state,
    },
};

/// How many winning moves are marked on the board.
const MOST_MARKED: usize = 64;

pub(super) struct Analysis {
    pub winning: Vec<Move>,
    pub outcome: Option<Outcome>,
    /// The values of `data-outcome` and `data-grundy`.
    pub outcome_word: Option<&'static str>,
    pub grundy: Option<String>,
    pub on_preview: Callback<Option<Move>>,
    pub panel: Html,
    /// Whether the panel takes the place of the board.
    pub is_whole_stage: bool,
}

/// Compares positions by pointer. An equal position from another link has an empty cache of values,
/// so it must be solved again in slices, or the panel would fill that cache in one long task.
#[derive(Clone)]
struct ByPointer(Arc<Position>);

impl PartialEq for ByPointer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub(super) fn use_analysis(ui: &Ui) -> Analysis {
    let show = ui.route.side_panel();
    let rule = ui.game.rule();
    let question = show.reveals_outcome().then(|| (ByPointer(ui.game.current().clone()), rule));
    let (preview, set_preview) = use_keyed_state(ui.game.clone());
    let job = use_job(question, async |question, meter| {
        let (ByPointer(position), rule) = question?;
        Some(Rc::new(position.solve(rule, MOST_MARKED, meter).await))
    });
    let solution = job.result().and_then(Option::as_ref);
    let asked = if show == SidePanel::Graph { solution.cloned() } else { None };
    let question = asked.map(|solution| (ui.game.current().clone(), rule, solution));
    let graph_job = use_job(question, async |question, meter| {
        let (position, rule, solution) = question?;
        Some(Rc::new(Graph::of(&position, rule, &solution, meter).await))
    });
    let graph = graph_job.result().cloned().flatten();
    let outcome = match solution.map(|solution| solution.outcome) {
        Some(Some(Outcome::Win)) => "win",
        Some(Some(Outcome::Loss)) => "loss",
        Some(None) => "unknown",
        None => "pending",
    };
    let has_value = solution.is_some() && rule == Rule::Normal;
    Analysis {
        winning: match solution {
            Some(solution) if show.reveals_moves() => solution.winning.clone(),
            _ => Vec::new(),
        },
        outcome: solution.and_then(|solution| solution.outcome),
        outcome_word: show.reveals_outcome().then_some(outcome),
        grundy: if has_value {
            ui.game.position().known_value().map(|it| it.to_string())
        } else {
            None
        },
        on_preview: if show.reveals_moves() { set_preview } else { Callback::noop() },
        is_whole_stage: matches!(graph.as_deref(), Some(Graph::Whole(nodes)) if nodes.len() > 1),
        panel: panels::side_panel(AnalysisProps {
            ui: ui.clone(),
            solution: solution.cloned(),
            graph,
            percent: job.progress().or(graph_job.progress()),
            preview,
        }),
    }
}
