//! Simplifies a bush step by step, without changing its value, until only unbranched stalks are
//! left.

use super::{
    Edge, GROUND, Hackenbush,
    plants::{EdgeSet, Survey},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Every cycle shrinks to a point, and each of its edges becomes a twig there.
    Fuse,
    /// The highest forks become stalks. These are the lengths of the branches of each.
    Fold(Vec<Vec<u32>>),
}

/// The branches that grow from one point.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tree(Vec<Tree>);

impl Tree {
    fn stalk(length: u32) -> Self {
        (0..length).fold(Self::default(), |above, _| Self(vec![above]))
    }

    /// Its height, if it never forks.
    fn as_stalk(&self) -> Option<u32> {
        match &self.0[..] {
            [] => Some(0),
            [only] => Some(1 + only.as_stalk()?),
            _ => None,
        }
    }

    /// Folds each fork that has none above it, and notes its branches in `folded`.
    fn fold(&mut self, folded: &mut Vec<Vec<u32>>) {
        let lengths = self.0.iter().map(|branch| Some(1 + branch.as_stalk()?));
        match lengths.collect::<Option<Vec<u32>>>() {
            Some(lengths) if lengths.len() > 1 => {
                *self = Self::stalk(lengths.iter().fold(0, |sum, length| sum ^ length));
                folded.push(lengths);
            }
            Some(_) => {}
            None => self.0.iter_mut().for_each(|branch| branch.fold(folded)),
        }
    }

    fn sort(&mut self) {
        self.0.iter_mut().for_each(Self::sort);
        self.0.sort_unstable();
    }

    fn add_edges(&self, point: u32, edges: &mut Vec<Edge>) {
        for branch in &self.0 {
            let tip = edges.len() as u32 + 1;
            edges.push(Edge(point, tip));
            branch.add_edges(tip, edges);
        }
    }

    fn bush(&self) -> Hackenbush {
        let mut edges = Vec::new();
        self.add_edges(GROUND, &mut edges);
        Hackenbush::standing(&edges)
    }
}

impl Hackenbush {
    /// For each edge, whether it lies on a cycle, which may pass through the ground.
    pub fn on_cycles(&self) -> Vec<bool> {
        let bridges = Survey::of(&self.edges).bridges;
        (0..self.edges.len()).map(|index| bridges >> index & 1 == 0).collect()
    }

    /// Each change, with the bush that it leaves.
    pub fn foldings(&self) -> Vec<(Change, Self)> {
        let on_cycles = self.on_cycles();
        let mut tree = self.fused(GROUND, &on_cycles, &mut 0);
        let mut steps =
            Vec::from_iter(on_cycles.contains(&true).then(|| (Change::Fuse, tree.bush())));
        loop {
            let mut folded = Vec::new();
            tree.0.iter_mut().for_each(|plant| plant.fold(&mut folded));
            if folded.is_empty() {
                return steps;
            }
            steps.push((Change::Fold(folded), tree.bush()));
        }
    }

    /// A bush without cycles is numbered in a standard way, so that its mirror images are equal.
    pub(super) fn renumbered(&self) -> Self {
        let on_cycles = self.on_cycles();
        if on_cycles.contains(&true) {
            return self.clone();
        }
        let mut tree = self.fused(GROUND, &on_cycles, &mut 0);
        tree.sort();
        tree.bush()
    }

    /// The branches at `point` once the cycles are fused, made of the edges not yet `used`.
    fn fused(&self, point: u32, on_cycles: &[bool], used: &mut EdgeSet) -> Tree {
        let mut branches = Vec::new();
        for (index, edge) in self.edges.iter().enumerate() {
            if *used >> index & 1 == 1 || (edge.0 != point && edge.1 != point) {
                continue;
            }
            *used |= 1 << index;
            let beyond = self.fused(edge.beyond(point), on_cycles, used);
            if on_cycles[index] {
                branches.push(Tree::default());
                branches.extend(beyond.0);
            } else {
                branches.push(beyond);
            }
        }
        Tree(branches)
    }
}
