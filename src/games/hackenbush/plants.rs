//! The plants of a bush and their values, by one depth-first walk from the ground.
//!
//! A branch is worth 1 more than the XOR of the branches on it. The points of a cycle fuse into
//! one, which makes each of its edges a loop, and a loop is worth 1.

use std::iter;

use super::{Edge, GROUND, POINTS};

/// One bit for each index in the list of edges.
pub(super) type EdgeSet = u128;

const SLOTS: usize = POINTS.high as usize + 1;

pub(super) fn members(mut set: EdgeSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(index as usize)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Plant {
    pub edges: EdgeSet,
    pub value: u32,
}

pub(super) struct Survey<'a> {
    edges: &'a [Edge],
    /// The edges at each point.
    at: [EdgeSet; SLOTS],
    /// How far along the walk each point lies, once it has been reached.
    depths: [Option<u8>; SLOTS],
    walked: EdgeSet,
    /// The edges that lie on no cycle.
    pub bridges: EdgeSet,
    pub plants: Vec<Plant>,
}

impl<'a> Survey<'a> {
    pub fn of(edges: &'a [Edge]) -> Self {
        let mut survey = Self {
            edges,
            at: [0; SLOTS],
            depths: [None; SLOTS],
            walked: 0,
            bridges: 0,
            plants: Vec::new(),
        };
        for (index, &Edge(a, b)) in edges.iter().enumerate() {
            survey.at[a as usize] |= 1 << index;
            survey.at[b as usize] |= 1 << index;
        }
        survey.depths[GROUND as usize] = Some(0);
        while let Some(trunk) = survey.next_edge(GROUND) {
            let before = survey.walked;
            let (value, _) = survey.walk(GROUND, 0, trunk);
            survey.plants.push(Plant { edges: survey.walked & !before, value });
        }
        survey
    }

    fn next_edge(&self, point: u32) -> Option<usize> {
        members(self.at[point as usize] & !self.walked).next()
    }

    /// Gives what `edge` and all beyond it add to the value at `from`, and the least depth that they reach.
    fn walk(&mut self, from: u32, depth: u8, edge: usize) -> (u32, u8) {
        self.walked |= 1 << edge;
        let to = self.edges[edge].beyond(from);
        if let Some(reached) = self.depths[to as usize] {
            return (1, reached);
        }
        self.depths[to as usize] = Some(depth + 1);
        let (mut value, mut lowest) = (0, depth + 1);
        while let Some(next) = self.next_edge(to) {
            let (added, reached) = self.walk(to, depth + 1, next);
            value ^= added;
            lowest = lowest.min(reached);
        }
        if lowest <= depth {
            return (value ^ 1, lowest);
        }
        self.bridges |= 1 << edge;
        (value + 1, lowest)
    }
}
