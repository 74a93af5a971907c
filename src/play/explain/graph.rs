//! The state graph, labelled from the end backwards.

use crate::{
    games::{Move, Position},
    theory::{Meter, Method, Nimber, Outcome, Rule, Solution},
};

/// A larger graph is a tangle, so only the next moves are given.
pub(crate) const MOST_NODES: usize = 50;
const MOST_NEXT: usize = 12;
/// A position with more moves than this is taken to have too many followers, without looking.
const MOST_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// One of the equivalent positions that the node stands for.
    pub position: Position,
    canonical: Position,
    pub label: String,
    /// The nodes one move away.
    pub options: Vec<usize>,
    /// The most moves that the game can still last.
    pub height: usize,
    pub outcome: Outcome,
    pub value: Nimber,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Graph {
    /// Every node comes after its options, so the last is the position itself.
    Whole(Vec<Node>),
    /// Moves with the positions and outcomes that they leave, and whether those are all.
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
        if is_small(position) && add(&mut nodes, position, rule, 0, meter).await.is_some() {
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
        for (mv, after) in
            moves.into_iter().filter_map(|mv| position.play(&mv).ok().map(|after| (mv, after)))
        {
            let outcome = match solution.method {
                // A dozen more searches would be slow, and the one already made has the answers.
                Method::Search if solution.winning.contains(&mv) => Some(Outcome::Loss),
                Method::Search => solution.complete.then_some(Outcome::Win),
                _ => after.solve(rule, 1, meter).await.outcome,
            };
            next.push((mv, after, outcome));
        }
        Self::Next(next, is_all)
    }
}

fn is_small(position: &Position) -> bool {
    position.label().len() <= 200
}

/// Adds the node of `position` after those of its followers. `None` if there are too many.
async fn add(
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
        let option = Box::pin(add(nodes, &next, rule, depth + 1, meter)).await?;
        if !options.contains(&option) {
            options.push(option);
        }
    }
    let followers = || options.iter().map(|&option| &nodes[option]);
    let outcome = match options[..] {
        [] => rule.when_stuck(),
        _ => Outcome::loss_if(followers().all(|node| node.outcome == Outcome::Win)),
    };
    let height = followers().map(|node| node.height + 1).max().unwrap_or(0);
    let value = Nimber::mex(followers().map(|node| node.value));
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
