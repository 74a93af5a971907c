//! The state graph, labelled layer by layer from the end.

use std::fmt::Write;

use yew::prelude::*;

use super::shared::{TabProps, by_the_rule, leaves, outcome_words, play_from, short_label};
use crate::{
    games::{Move, Position, notation::Joined},
    play::explain::{Graph, MOST_NODES, Node},
    theory::{Outcome, Rule},
    ui::{
        boards::order,
        browser::job::use_job,
        store::Ui,
        text::{Lang, plain},
        widgets::{Button, announced, group, list, paragraph, radios, when, working},
    },
};

// In the drawing's own pixels.
const LAYER_HEIGHT: usize = 50;
const NODE_HEIGHT: usize = 28;
const CHARACTER_WIDTH: usize = 8;
const LEAST_WIDTH: usize = 330;

#[derive(Clone, Copy, PartialEq)]
struct Labelling {
    /// How many layers are labelled, from the bottom. `None` is all.
    layers: Option<usize>,
    by_value: bool,
}

#[component]
pub(super) fn StateGraph(TabProps { ui, solution }: &TabProps) -> Html {
    let (lang, rule) = (ui.lang, ui.game.rule());
    let question = (ui.game.current().clone(), rule, solution.clone());
    let job = use_job(question, async |(position, rule, solution), meter| {
        Graph::of(&position, rule, &solution, meter).await
    });
    let state = use_state(|| Labelling { layers: None, by_value: false });
    let nodes = match job.result() {
        None => return working(job.progress(), lang),
        Some(Graph::Next(moves, is_all)) => return next_moves(ui, moves, *is_all),
        Some(Graph::Whole(nodes)) => nodes,
    };

    let all = nodes.last().map_or(0, |root| root.height + 1);
    let labelled = state.layers.map_or(all, |layers| layers.min(all));
    let by_value = state.by_value && rule == Rule::Normal;
    let set = Callback::from(move |next| state.set(next));
    let step = |label, layers: usize| {
        Button::new(
            label,
            set.reform(move |()| Labelling { layers: (layers < all).then_some(layers), by_value }),
        )
        .class("small")
    };
    let buttons = [
        step(lang.start_at_end(), 1),
        step(lang.step_back(), labelled.saturating_sub(1)).enabled(labelled > 1),
        step(lang.step_on(), labelled + 1).enabled(labelled < all),
    ];
    let newest = nodes.iter().filter(|node| node.height + 1 == labelled);
    let reasons: Vec<String> = newest.map(|node| reason(nodes, node, by_value, lang)).collect();
    let modes = [lang.win_or_lose(), lang.grundy_values()].map(String::from);
    let layers = (labelled < all).then_some(labelled);
    let on_mode = set.reform(move |mode| Labelling { layers, by_value: mode == 1 });
    let mut sections = vec![
        paragraph("help intro", lang.graph_intro()),
        group("buttons pinned-top", buttons),
        Drawing::new(nodes).html(ui, labelled, by_value),
        announced(list("ul", "reasons", &reasons)),
    ];
    if rule == Rule::Normal {
        sections.push(radios(lang.label_as(), &modes, by_value.into(), on_mode));
    }
    group("fields", sections)
}

fn reason(nodes: &[Node], node: &Node, by_value: bool, lang: Lang) -> String {
    let options = || node.options.iter().map(|&option| &nodes[option]);
    if by_value {
        let values: Vec<_> = options().map(|option| option.value).collect();
        return lang.because_mex(&node.label, Joined(&values, ", "), node.value);
    }
    match options().find(|option| option.outcome == Outcome::Loss) {
        Some(option) => lang.because_some(&node.label, &option.label),
        None if node.options.is_empty() => by_the_rule(&node.label, node.outcome, lang),
        None => lang.because_all(&node.label),
    }
}

struct Drawing<'a> {
    nodes: &'a [Node],
    centres: Vec<(usize, usize)>,
    width: usize,
    height: usize,
}

impl<'a> Drawing<'a> {
    fn new(nodes: &'a [Node]) -> Self {
        let layers = nodes.last().map_or(0, |root| root.height + 1);
        let count =
            |nodes: &[Node], height| nodes.iter().filter(|node| node.height == height).count();
        let needed = nodes.iter().map(|node| count(nodes, node.height) * (node_width(node) + 22));
        let width = needed.fold(LEAST_WIDTH, usize::max);
        let centre = |(index, node): (usize, &Node)| {
            let across = 2 * count(&nodes[..index], node.height) + 1;
            (
                width * across / (2 * count(nodes, node.height)),
                (layers - node.height) * LAYER_HEIGHT - LAYER_HEIGHT / 2,
            )
        };
        Self {
            nodes,
            centres: nodes.iter().enumerate().map(centre).collect(),
            width,
            height: layers * LAYER_HEIGHT,
        }
    }

    fn html(&self, ui: &Ui, labelled: usize, by_value: bool) -> Html {
        // From the top, so that each node is drawn over the lines that pass it.
        let layers = (0..self.height / LAYER_HEIGHT).rev();
        let order = layers.flat_map(|height| {
            (0..self.nodes.len()).filter(move |&index| self.nodes[index].height == height)
        });
        html! {
            <div class="scrolls">
                <svg
                    class={classes!("graph", (self.width == LEAST_WIDTH).then_some("fits"))}
                    role="group"
                    aria-label={ui.lang.tab_graph()}
                    width={self.width.to_string()}
                    viewBox={format!("0 0 {} {}", self.width, self.height)}
                >
                    {for order.map(|index| self.node(ui, index, labelled, by_value))}
                </svg>
            </div>
        }
    }

    fn node(&self, ui: &Ui, index: usize, labelled: usize, by_value: bool) -> Html {
        let (lang, node, (x, y)) = (ui.lang, &self.nodes[index], self.centres[index]);
        let is_labelled = node.height < labelled;
        let (class, mark, said) = outcome_words(Some(node.outcome).filter(|_| is_labelled), lang);
        let (mark, said) = if by_value && is_labelled {
            (node.value.to_string(), node.value.to_string())
        } else {
            (mark.into(), said.into())
        };
        let options: Vec<&str> =
            node.options.iter().map(|&option| self.nodes[option].label.as_str()).collect();
        let name = format!("{}: {said}", node.label);
        let wins = |option: usize| is_labelled && self.nodes[option].outcome == Outcome::Loss;
        let play = ui.on(play_from(ui, &node.position));
        let half = node_width(node) / 2;
        html! {
            <g class={classes!("node", class, (node.height + 1 == labelled).then_some("newest"))}>
                <path d={self.edges(index, &|option| !wins(option))} />
                <path class="wins" d={self.edges(index, &wins)} />
                <g
                    role="button"
                    tabindex="0"
                    aria-label={if options.is_empty() { name } else { lang.leads_to(name, Joined(&options, " · ")) }}
                    transform={format!("translate({x} {y})")}
                    onclick={play.reform(drop)}
                    onkeydown={when(&play, |event: KeyboardEvent| matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default()))}
                >
                    <rect x={format!("-{half}")} y="-14" width={(2 * half).to_string()} height={NODE_HEIGHT.to_string()} rx="8" />
                    <text>{&node.label}</text>
                    <g class="badge" transform={format!("translate({half} -12)")}><circle r="9" /><text>{mark}</text></g>
                </g>
            </g>
        }
    }

    /// The lines from a node to the options that are `wanted`. Those that skip layers bow outwards.
    fn edges(&self, from: usize, wanted: &dyn Fn(usize) -> bool) -> String {
        let (x, y) = self.centres[from];
        let mut path = String::new();
        for &option in self.nodes[from].options.iter().filter(|&&option| wanted(option)) {
            let (to_x, to_y) = self.centres[option];
            let bow = ((to_y - y) / LAYER_HEIGHT - 1).min(4) * 40;
            let middle = (x + to_x) / 2;
            let leans_left =
                middle < self.width / 2 || (middle == self.width / 2 && option % 2 == 0);
            let via = if leans_left {
                middle.saturating_sub(bow)
            } else {
                (middle + bow).min(self.width)
            };
            let _ = write!(
                path,
                "M{x} {}Q{via} {} {to_x} {}",
                y + NODE_HEIGHT / 2,
                (y + to_y) / 2,
                to_y - NODE_HEIGHT / 2
            );
        }
        path
    }
}

fn node_width(node: &Node) -> usize {
    node.label.len() * CHARACTER_WIDTH + 22
}

fn next_moves(ui: &Ui, moves: &[(Move, Position, Option<Outcome>)], is_all: bool) -> Html {
    let lang = ui.lang;
    let capped = if is_all { String::new() } else { lang.first_moves_only(moves.len()) };
    let line = |(mv, after, outcome): &(Move, Position, Option<Outcome>)| {
        let order = lang.stop(order(ui.game.position(), mv, lang));
        let label = lang.sentences(&[&order, &leaves(&short_label(after), *outcome, lang)]);
        Button::new(&plain(&label), ui.on(play_from(ui, after)))
            .class(outcome_words(*outcome, lang).0)
    };
    group(
        "fields",
        [
            paragraph("help", &lang.sentences(&[&lang.graph_too_large(MOST_NODES), &capped])),
            group("next-moves", moves.iter().map(line)),
        ],
    )
}
