//! The arrows of a graph, and its nodes labelled from the end backwards.

use crate::{
    games::{
        Fault, ParseError,
        notation::{Joined, Span, check_list},
    },
    theory::Nimber,
};

pub(super) const NODES: Span = Span::new(0, 100);
/// As many as 100 nodes can have without a cycle.
pub(super) const MOST_ARROWS: usize = 4_950;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Network {
    /// In the order given, each once.
    arrows: Vec<(u32, u32)>,
    /// By the node's number, like `labels`.
    targets: Vec<Vec<u32>>,
    labels: Vec<Option<Label>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Label {
    value: Nimber,
    height: u32,
}

impl Network {
    pub fn new(arrows: &[(u32, u32)]) -> Result<Self, ParseError> {
        if arrows.len() > MOST_ARROWS {
            return Err(Fault::TooManyEdges(MOST_ARROWS).at(""));
        }
        let slots = NODES.high as usize + 1;
        let mut network = Self {
            arrows: Vec::new(),
            targets: vec![Vec::new(); slots],
            labels: vec![None; slots],
        };
        for &(from, to) in arrows {
            check_list(&[from, to], 2, NODES)?;
            if !network.targets(from).contains(&to) {
                network.targets[from as usize].push(to);
                network.arrows.push((from, to));
            }
        }
        for &(from, _) in arrows {
            network.label(from, &mut Vec::new())?;
        }
        Ok(network)
    }

    /// `path` leads to `node`, and none of it has a label yet.
    fn label(&mut self, node: u32, path: &mut Vec<u32>) -> Result<Label, ParseError> {
        if let Some(known) = self.labels[node as usize] {
            return Ok(known);
        }
        let earlier = path.iter().position(|&other| other == node);
        path.push(node);
        if let Some(start) = earlier {
            let text = Joined(&path[start..], " → ").to_string();
            return Err(ParseError { fault: Fault::Cycle, text, row: None });
        }
        let mut reached = Vec::new();
        for to in self.targets(node).to_vec() {
            reached.push(self.label(to, path)?);
        }
        path.pop();
        let label = Label {
            value: Nimber::mex(reached.iter().map(|label| label.value)),
            height: reached.iter().map(|label| label.height + 1).max().unwrap_or(0),
        };
        self.labels[node as usize] = Some(label);
        Ok(label)
    }

    pub fn arrows(&self) -> &[(u32, u32)] {
        &self.arrows
    }

    pub fn targets(&self, node: u32) -> &[u32] {
        &self.targets[node as usize]
    }

    pub fn value(&self, node: u32) -> Nimber {
        self.labels[node as usize].unwrap_or_default().value
    }

    /// The most moves that a token on `node` can still make.
    pub fn height(&self, node: u32) -> u32 {
        self.labels[node as usize].unwrap_or_default().height
    }
}
