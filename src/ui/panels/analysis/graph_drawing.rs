//! Laying out and drawing the state graph. A node's layer is the most moves that its game can still
//! last.

use std::cmp::Reverse;

use yew::prelude::*;

use super::{graph_lines::Spacing, shared::outcome_words};
use crate::{
    games::notation::Joined,
    play::explain::Node,
    theory::Outcome,
    ui::{
        browser,
        text::Lang,
        widgets::{ems, filter_callback},
    },
};

pub(super) const CHOSEN_ID: &str = "chosen-node";

// The font size. It and the lengths below are in SVG units.
const TEXT: f32 = 15.0;
/// The width of each letter that marks a node as won or lost.
const LETTER_WIDTH: usize = 14;
const NODE_PADDING: usize = 7;
const NODE_HEIGHT: usize = 26;
/// The smallest and the largest gap between two nodes, horizontally and vertically.
const LEAST_GAP: (usize, usize) = (5, 5);
const MOST_GAP: (usize, usize) = (80, 36);
/// With more lines than this, a graph is crowded.
const MOST_LINES: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Labelling {
    /// How many layers are labelled, from the end.
    pub layers: usize,
    pub by_value: bool,
    pub chosen: usize,
}

pub(super) struct Drawing<'a> {
    nodes: &'a [Node],
    centres: Vec<(usize, usize)>,
    node_width: usize,
    mark_width: usize,
    width: usize,
    height: usize,
    /// Whether moves go from left to right instead of downwards.
    is_sideways: bool,
    /// In a crowded graph the nodes are aligned in lanes, and only the selected node's edges are
    /// drawn.
    is_crowded: bool,
    /// The distance between layers, and between the nodes of a layer.
    pitch: (usize, usize),
}

impl<'a> Drawing<'a> {
    /// Spreads the nodes over `room`, whose size is in ems of the labels.
    pub fn new(nodes: &'a [Node], room: (f32, f32), lang: Lang) -> Self {
        let layers = nodes.last().map_or(1, |root| root.height + 1);
        let count = |nodes: &[Node], height| nodes.iter().filter(|it| it.height == height).count();
        let fullest = (0..layers).map(|height| count(nodes, height)).max().unwrap_or(1);
        let letters = lang.mark_win().chars().count().max(lang.mark_loss().chars().count());
        let mark_width = letters * LETTER_WIDTH;
        let label_width = nodes.iter().map(|node| text_width(&node.label)).fold(0, usize::max);
        let node_width = label_width + mark_width + NODE_PADDING;
        let least = (node_width + LEAST_GAP.0, NODE_HEIGHT + LEAST_GAP.1);
        let scale_with = |columns: usize, rows: usize| {
            (room.0 / (columns * least.0) as f32).min(room.1 / (rows * least.1) as f32)
        };
        let is_sideways = scale_with(layers, fullest) > scale_with(fullest, layers);
        let is_crowded = nodes.iter().map(|node| node.options.len()).sum::<usize>() > MOST_LINES;
        let turned = |(a, b)| if is_sideways { (a, b) } else { (b, a) };
        let (columns, rows) = turned((layers, fullest));
        let spread = |room: f32, count: usize| (room * TEXT) as usize / count;
        let (along, across) = turned((
            spread(room.0, columns).clamp(least.0, node_width + MOST_GAP.0),
            spread(room.1, rows).clamp(least.1, NODE_HEIGHT + MOST_GAP.1),
        ));
        let centre = |(index, node): (usize, &Node)| {
            let spare = fullest - count(nodes, node.height);
            let indent = if is_crowded { spare - spare % 2 } else { spare };
            let halves = indent + 2 * count(&nodes[..index], node.height);
            turned(((layers - node.height) * along - along / 2, (halves + 1) * across / 2))
        };
        let (width, height) = turned((layers * along, fullest * across));
        let centres = nodes.iter().enumerate().map(centre).collect();
        let pitch = (along, across);
        Self {
            nodes,
            centres,
            node_width,
            mark_width,
            width,
            height,
            is_sideways,
            is_crowded,
            pitch,
        }
    }

    /// The drawing's size, in ems of the labels.
    pub fn size(&self) -> (f32, f32) {
        (self.width as f32 / TEXT, self.height as f32 / TEXT)
    }

    /// `zoom` is in percent.
    pub fn html(
        &self,
        labelling: Labelling,
        zoom: f32,
        choose: &Callback<usize>,
        lang: Lang,
    ) -> Html {
        let zoomed = |length: f32| ems(length * zoom / 100.0);
        let wins = |to: usize| {
            self.nodes[labelling.chosen].height < labelling.layers
                && self.nodes[to].outcome == Outcome::Loss
        };
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        order.sort_unstable_by_key(|&index| (Reverse(self.nodes[index].height), index));
        html! {
            <svg
                class="graph"
                role="radiogroup"
                aria-label={lang.tab_graph()}
                width={zoomed(self.size().0)}
                height={zoomed(self.size().1)}
                viewBox={format!("0 0 {} {}", self.width, self.height)}
                onkeydown={self.arrow_keys(labelling.chosen, choose)}
            >
                <path class="faint" d={self.lines(&|_, _| !self.is_crowded)} />
                <path class="arriving" d={self.lines(&|_, to| to == labelling.chosen)} />
                <path class="leaving" d={self.lines(&|from, to| from == labelling.chosen && !wins(to))} />
                <path class="wins" d={self.lines(&|from, to| from == labelling.chosen && wins(to))} />
                {for order.into_iter().map(|index| self.node(index, labelling, choose, lang))}
            </svg>
        }
    }

    /// An arrow key selects the nearest node in its direction.
    fn arrow_keys(&self, chosen: usize, choose: &Callback<usize>) -> Callback<KeyboardEvent> {
        let centres = self.centres.clone();
        let focus_and_choose = choose.reform(|index| {
            browser::focus(&format!("node-{index}"));
            index
        });
        filter_callback(&focus_and_choose, move |event: KeyboardEvent| {
            let way: (isize, isize) = match event.key().as_str() {
                "ArrowLeft" => (-1, 0),
                "ArrowRight" => (1, 0),
                "ArrowUp" => (0, -1),
                "ArrowDown" => (0, 1),
                _ => return None,
            };
            event.prevent_default();
            let distance = |index: usize| {
                let x = centres[index].0 as isize - centres[chosen].0 as isize;
                let y = centres[index].1 as isize - centres[chosen].1 as isize;
                let (ahead, aside) = (x * way.0 + y * way.1, x * way.1 + y * way.0);
                (ahead > 0).then_some((ahead + 2 * aside.abs(), index))
            };
            (0..centres.len()).filter_map(distance).min().map(|nearest| nearest.1)
        })
    }

    fn node(
        &self,
        index: usize,
        labelling: Labelling,
        choose: &Callback<usize>,
        lang: Lang,
    ) -> Html {
        let (node, (x, y)) = (&self.nodes[index], self.centres[index]);
        let is_labelled = node.height < labelling.layers;
        let (class, mark, said) = outcome_words(is_labelled.then_some(node.outcome), lang);
        let (mark, said) = match labelling.by_value && is_labelled {
            true => (node.value.to_string(), node.value.to_string()),
            false => (mark.into(), said.into()),
        };
        let options: Vec<&str> =
            node.options.iter().map(|&to| self.nodes[to].label.as_str()).collect();
        let name = lang.labelled(&node.label, said);
        let is_chosen = index == labelling.chosen;
        let is_reached = self.nodes[labelling.chosen].options.contains(&index);
        let width = self.node_width;
        html! {
            <g
                id={format!("node-{index}")}
                class={classes!("node", class, is_reached.then_some("reached"))}
                role="radio"
                aria-checked={is_chosen.to_string()}
                tabindex={if is_chosen { "0" } else { "-1" }}
                aria-label={if options.is_empty() { name } else { lang.leads_to(name, Joined(&options, " · ")) }}
                transform={format!("translate({} {y})", x - width / 2)}
                onclick={choose.reform(move |_| index)}
            >
                <rect id={is_chosen.then_some(CHOSEN_ID)} y={format!("-{}", NODE_HEIGHT / 2)} width={width.to_string()} height={NODE_HEIGHT.to_string()} rx="8" />
                <text x={((width - self.mark_width) / 2).to_string()}>{&node.label}</text>
                <text class="outcome" x={(width - 3 - self.mark_width / 2).to_string()}>{mark}</text>
            </g>
        }
    }

    /// One SVG path with the edges that `wanted` accepts.
    fn lines(&self, wanted: &dyn Fn(usize, usize) -> bool) -> String {
        let size = self.turned((self.node_width, NODE_HEIGHT));
        let spacing = Spacing { size, pitch: self.pitch, is_sideways: self.is_sideways };
        let centre = |index: usize| self.turned(self.centres[index]);
        let mut path = String::new();
        for (from, node) in self.nodes.iter().enumerate() {
            for &to in node.options.iter().filter(|&&to| wanted(from, to)) {
                path += &match self.is_crowded {
                    true => spacing.between_lanes(centre(from), centre(to)),
                    false => spacing.bowed(centre(from), centre(to), to % 2 == 0),
                };
            }
        }
        path
    }

    /// Converts between screen coordinates and coordinates along and across the layers.
    fn turned(&self, (x, y): (usize, usize)) -> (usize, usize) {
        if self.is_sideways { (x, y) } else { (y, x) }
    }
}

fn text_width(label: &str) -> usize {
    label.chars().map(|character| if character == ',' { 4 } else { 9 }).sum()
}
