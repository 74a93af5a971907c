//! The analysis beside the board. The core computes everything, and this renders it.

mod binary;
mod graph;
mod graph_drawing;
mod graph_lines;
mod groups;
mod misere;
mod outcomes;
mod quiz;
mod shared;
mod tricks;
mod values;
mod why;
mod winning;

use std::{rc::Rc, sync::Arc};

use shared::leaves;
use yew::prelude::*;

use crate::{
    games::Move,
    play::{
        Keyword,
        explain::{Graph, OutcomeTable},
    },
    session::{NavAction, SidePanel},
    theory::{Outcome, Rule, Solution},
    ui::{
        browser::job::use_job,
        store::Ui,
        widgets::{Button, group, live_region, loading, paragraph, radios},
    },
};

pub(crate) use binary::binary_table;
pub(crate) use groups::{GroupsStyle, groups_picture};
pub(crate) use outcomes::KnownStrip;
pub(crate) use quiz::Quiz;
pub(crate) use shared::short_label;
pub(crate) use tricks::tricks;
pub(crate) use values::options_table;

const TABS: [SidePanel; 4] =
    [SidePanel::Analysis, SidePanel::Values, SidePanel::Graph, SidePanel::Table];

#[derive(Properties, PartialEq)]
pub(crate) struct AnalysisProps {
    pub ui: Ui,
    /// `None` while it is being worked out.
    pub solution: Option<Rc<Solution<Move>>>,
    pub graph: Option<Rc<Graph>>,
    pub percent: Option<u8>,
    pub preview: Option<Move>,
}

#[component]
pub(crate) fn Analysis(
    AnalysisProps { ui, solution, graph, percent, preview }: &AnalysisProps,
) -> Html {
    let (lang, show) = (ui.lang, shown(ui));
    let after = preview
        .as_ref()
        .filter(|_| show.reveals_moves())
        .and_then(|mv| ui.game.position().play(mv).ok());
    let previewed = use_job((after.map(Arc::new), ui.game.rule()), async |(after, rule), meter| {
        let after = after?;
        Some((short_label(&after), after.solve(rule, 1, meter).await.outcome))
    });
    let Some(solution) = solution else { return loading(*percent, lang) };

    let tab = match show {
        SidePanel::Verdict => Html::default(),
        SidePanel::Values => {
            html! { <values::Values ui={ui.clone()} /> }
        }
        SidePanel::Graph => match graph {
            Some(graph) => html! { <graph::StateGraph ui={ui.clone()} graph={graph.clone()} /> },
            None => loading(*percent, lang),
        },
        SidePanel::Table => html! { <outcomes::Outcomes ui={ui.clone()} /> },
        _ => html! { <why::Why ui={ui.clone()} solution={solution.clone()} /> },
    };
    let preview = match previewed.result() {
        Some(Some((left, outcome))) => leaves(left, *outcome, lang),
        Some(None) => String::new(),
        None => lang.working().into(),
    };
    let mut sections = vec![verdict(ui, solution.outcome, &preview), tab];
    if !TABS.contains(&show) {
        let more = Button::new(lang.reveal_more(), ui.on(NavAction::Reveal));
        sections.push(more.into());
    }
    group("fields analysis", sections)
}

/// Whether the tab has anything to say about the current position.
fn applies(tab: SidePanel, ui: &Ui) -> bool {
    match tab {
        // Grundy values do not decide misère play, and Why shows what does.
        SidePanel::Values => ui.game.rule() == Rule::Normal,
        SidePanel::Table => OutcomeTable::exists_for(ui.game.position()),
        _ => true,
    }
}

/// The route's panel, or Why if a link or an undo has left a tab open that does not apply.
fn shown(ui: &Ui) -> SidePanel {
    let asked = ui.route.side_panel();
    if applies(asked, ui) { asked } else { SidePanel::Analysis }
}

/// The tabs that apply, if one of them is open.
pub(super) fn tabs(ui: &Ui) -> Option<Html> {
    let lang = ui.lang;
    let names =
        [lang.tab_why(), lang.tab_values(), lang.tab_graph(), lang.tab_table()].map(String::from);
    let (tabs, names): (Vec<_>, Vec<_>) =
        TABS.into_iter().zip(names).filter(|&(tab, _)| applies(tab, ui)).unzip();
    let picked = tabs.iter().position(|&tab| tab == shown(ui))?;
    let on_tab = ui.callback(move |index: usize| NavAction::ShowPanel(tabs[index]));
    Some(radios(lang.analysis(), &names, picked, on_tab))
}

fn verdict(ui: &Ui, outcome: Option<Outcome>, preview: &str) -> Html {
    let (lang, to_move) = (ui.lang, ui.game.seat());
    let (winner, term) = match outcome {
        Some(Outcome::Win) => (to_move, lang.is_winning()),
        Some(Outcome::Loss) => (to_move.other(), lang.is_losing()),
        None => {
            return group(
                "verdict",
                [paragraph("help", lang.is_unknown()), paragraph("", preview)],
            );
        }
    };
    let headline = match ui.game.winner() {
        Some(_) => lang.game_over().into(),
        None => lang.can_force(ui.who(winner)),
    };
    html! {
        <div class="verdict" data-seat={winner.word()}>
            {paragraph("", &headline)}
            <div class="preview">
                {live_region(paragraph("", preview))}
                if preview.is_empty() {
                    {paragraph("help intro", term)}
                }
            </div>
        </div>
    }
}
