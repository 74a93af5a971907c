//! The graph of all positions that can follow from one, each with its outcome and Grundy value.

use crate::{
    games::{Move, Position},
    theory::{Meter, Method, Nimber, Outcome, Rule, Solution},
};

/// A graph with more nodes is unreadable, so only the next moves are shown instead.
pub(crate) const MOST_NODES: usize = 50;
const MOST_NEXT: usize = 12;
/// A position with more moves than this is assumed to have too large a graph, which saves building
/// it.
const MOST_MOVES: usize = 200;
/// A longer label would not fit in a node.
const LONGEST_LABEL: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// Equivalent positions, such as mirror images, share a node. This is the first one found.
    pub position: Position,
    canonical: Position,
    pub label: String,
    /// The indexes of the nodes that are one move away.
    pub options: Vec<usize>,
    /// The most moves that the game can still last.
    pub height: usize,
    pub outcome: Outcome,
    pub value: Nimber,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Graph {
    /// The whole graph. Every node comes after its options, so the last is the starting position.
    Whole(Vec<Node>),
    /// Some of the next moves, each with the position that it leaves and that position's outcome,
    /// if known. The flag says whether every legal move is listed.
    Next(Vec<(Move, Position, Option<Outcome>)>, bool),
}

impl Graph {
    pub async fn of(
        position: &Position,
        rule: Rule,
        solution: &Solution<Move>,
        meter: &Meter,
    ) -> Self {
        let mut nodes = Vec::new();
        if position.label().len() <= LONGEST_LABEL
            && add_node(&mut nodes, position, rule, 0, meter).await.is_some()
        {
            return Self::Whole(nodes);
        }
        let others = position.moves().filter(|mv| !solution.winning.contains(mv));
        let moves: Vec<Move> = solution
            .winning
            .iter()
            .take(MOST_NEXT / 2)
            .cloned()
            .chain(others)
            .take(MOST_NEXT)
            .collect();
        let is_all = position.moves().nth(moves.len()).is_none();
        let mut next = Vec::new();
        for mv in moves {
            let Ok(after) = position.play(&mv) else { continue };
            let outcome = match solution.method {
                // Searching again after each move would be slow. The first search listed the
                // winning moves, but the others are known to lose only if that list is complete.
                Method::Search if solution.winning.contains(&mv) => Some(Outcome::Loss),
                Method::Search => solution.complete.then_some(Outcome::Win),
                _ => after.solve(rule, 1, meter).await.outcome,
            };
            next.push((mv, after, outcome));
        }
        Self::Next(next, is_all)
    }
}

/// Adds the nodes of every position that can follow, then that of `position`, and returns its
/// index. Returns `None` if the graph grows too large.
async fn add_node(
    nodes: &mut Vec<Node>,
    position: &Position,
    rule: Rule,
    depth: usize,
    meter: &Meter,
) -> Option<usize> {
    let canonical = position.canonical();
    if let Some(known) = nodes.iter().position(|node| node.canonical == canonical) {
        return Some(known);
    }
    if depth == MOST_NODES || position.moves().nth(MOST_MOVES).is_some() {
        return None;
    }
    let mut options = Vec::new();
    for next in position.moves().filter_map(|mv| position.play(&mv).ok()) {
        meter.spend(50).await;
        let option = Box::pin(add_node(nodes, &next, rule, depth + 1, meter)).await?;
        if !options.contains(&option) {
            options.push(option);
        }
    }
    let children = || options.iter().map(|&option| &nodes[option]);
    let outcome = match options[..] {
        [] => rule.when_stuck(),
        _ => Outcome::loss_if(children().all(|node| node.outcome == Outcome::Win)),
    };
    let height = children().map(|node| node.height + 1).max().unwrap_or(0);
    let value = Nimber::mex(children().map(|node| node.value));
    let label = canonical.label();
    nodes.push(Node {
        position: position.clone(),
        canonical,
        label,
        options,
        height,
        outcome,
        value,
    });
    (nodes.len() <= MOST_NODES).then(|| nodes.len() - 1)
}
