//! Green Hackenbush: cut an edge, and whatever no longer reaches the ground falls.

#[cfg(feature = "web")]
pub(crate) mod folding;
mod plants;

use std::fmt;

use plants::{EdgeSet, Plant, Survey, members};

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Joined, Span, check_list, edges},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable};

const MOST_EDGES: usize = 100;
const POINTS: Span = Span::new(0, 120);
pub(crate) const GROUND: u32 = 0;

/// Two points. As a move, it has the lower number first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge(pub u32, pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hackenbush {
    edges: Vec<Edge>,
    /// The parts: what is joined other than through the ground.
    plants: Vec<Plant>,
}

impl Edge {
    pub fn sorted(self) -> Self {
        Self(self.0.min(self.1), self.0.max(self.1))
    }

    /// The end that is not `point`.
    pub fn beyond(self, point: u32) -> u32 {
        self.0 + self.1 - point
    }
}

impl Hackenbush {
    pub fn new(pairs: &[(u32, u32)]) -> Result<Self, ParseError> {
        if pairs.len() > MOST_EDGES {
            return Err(Fault::TooManyEdges(MOST_EDGES).at(""));
        }
        pairs.iter().try_for_each(|&(a, b)| check_list(&[a, b], 2, POINTS))?;
        let edges: Vec<Edge> = pairs.iter().map(|&(a, b)| Edge(a, b)).collect();
        let bush = Self::standing(&edges);
        match edges.iter().find(|edge| !bush.edges.contains(edge)) {
            Some(fallen) => Err(Fault::OffTheGround.at(&fallen.to_string())),
            None => Ok(bush),
        }
    }

    /// Those of `edges` that reach the ground.
    fn standing(edges: &[Edge]) -> Self {
        let plants = Survey::of(edges).plants;
        let standing: EdgeSet = plants.iter().fold(0, |all, plant| all | plant.edges);
        if standing.count_ones() as usize == edges.len() {
            return Self { edges: edges.into(), plants };
        }
        Self::standing(&members(standing).map(|index| edges[index]).collect::<Vec<_>>())
    }

    fn edges_of(&self, plant: usize) -> impl Iterator<Item = Edge> {
        members(self.plants[plant].edges).map(|index| self.edges[index])
    }
}

impl Solvable for Hackenbush {
    type Move = Edge;
    type Error = IllegalMove;

    /// Of several edges between the same points, the last goes.
    fn play(&self, cut: &Edge) -> Result<Self, IllegalMove> {
        let index = self.edges.iter().rposition(|edge| edge.sorted() == *cut);
        let mut edges = self.edges.clone();
        edges.remove(index.ok_or(IllegalMove::NotJoined)?);
        Ok(Self::standing(&edges))
    }

    fn part_count(&self) -> usize {
        self.plants.len()
    }

    fn moves(&self, plant: usize) -> Moves<'_, Edge> {
        let mut cuts: Vec<Edge> = Vec::new();
        for cut in self.edges_of(plant).map(Edge::sorted) {
            if !cuts.contains(&cut) {
                cuts.push(cut);
            }
        }
        Moves::new(cuts.into_iter())
    }

    fn value(&self, plant: usize) -> Nimber {
        Nimber(self.plants[plant].value)
    }

    fn size(&self, plant: usize) -> u32 {
        self.plants[plant].edges.count_ones()
    }

    fn slowest_move(&self, plant: usize) -> Option<Edge> {
        self.moves(plant).max_by_key(|cut| self.play(cut).map_or(0, |left| left.edges.len()))
    }

    /// A plant on one trunk has only such plants as options, and nothing at all as one of them.
    /// So by the misère mex rule it equals a Nim pile.
    fn wild(&self, plant: usize) -> Option<Self> {
        let trunks = self.edges_of(plant).filter(|edge| edge.sorted().0 == GROUND).count();
        (trunks > 1).then(|| Self::standing(&self.edges_of(plant).collect::<Vec<_>>()))
    }
}

impl Shortcuts for Hackenbush {
    fn steps_per_move(&self) -> u32 {
        20 + 2 * self.edges.len() as u32
    }
}

impl Ruleset for Hackenbush {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, 50), (1, MOST_EDGES as u32))
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        match text.trim() {
            "" => Err(Fault::Missing.at("")),
            "0" => Self::new(&[]),
            _ => Self::new(&edges(text, MOST_EDGES, POINTS)?),
        }
    }

    /// It grows level by level, and now and then two neighbours of one level are joined.
    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let count = dealer.size([(9, 13), (4, 6), (3, 4)]) as usize;
        let (mut edges, mut levels, mut parent) = (Vec::new(), vec![0], GROUND);
        while edges.len() < count {
            let point = levels.len() as u32;
            levels.push(levels[parent as usize] + 1);
            edges.push(Edge(parent, point));
            let is_level = levels[point as usize - 1] == levels[point as usize];
            if is_level && edges.len() < count && dealer.rng.between(0, 6) == 0 {
                edges.push(Edge(point - 1, point));
            }
            if point > 1 {
                parent = point.min(parent + dealer.rng.pick(&[0, 0, 1, 1, 2]).unwrap_or(&0));
            }
        }
        Self::standing(&edges)
    }

    fn kind(&self) -> Kind {
        Kind::Hackenbush
    }
}

impl fmt::Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.edges.is_empty() { GROUND.fmt(f) } else { Joined(&self.edges, ",").fmt(f) }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl Numbered for Edge {
    fn numbers(&self) -> Vec<u32> {
        vec![self.0, self.1]
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[a, b] = numbers else { return None };
        Some(Self(a, b).sorted())
    }
}

impl Position {
    /// Green Hackenbush with edges between these points, of which 0 is the ground.
    pub fn hackenbush(edges: &[(u32, u32)]) -> Result<Self, ParseError> {
        Hackenbush::new(edges).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{Component, Difficulty, Dimension, Interactive, Profile, TableSpan};

    impl Hackenbush {
        pub fn edges(&self) -> &[Edge] {
            &self.edges
        }

        /// The lowest number among the points of `plant`, or the ground for a loop on it.
        pub fn first_point(&self, plant: usize) -> u32 {
            let points = self.edges_of(plant).flat_map(|edge| [edge.0, edge.1]);
            points.filter(|&point| point != GROUND).min().unwrap_or(GROUND)
        }

        /// The lowest number that no point has. There is one, since each point needs an edge.
        pub fn fresh_point(&self) -> u32 {
            let is_free = |&point: &u32| self.edges.iter().all(|it| it.0 != point && it.1 != point);
            (1..=POINTS.high).find(is_free).unwrap_or(GROUND)
        }

        pub fn with_edge(&self, from: u32, to: u32) -> Result<Self, ParseError> {
            let pairs = self.edges.iter().map(|edge| (edge.0, edge.1));
            Self::new(&pairs.chain([(from, to)]).collect::<Vec<_>>())
        }
    }

    impl Interactive for Hackenbush {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Easy,
                sample: "0-1,0-2,1-3,1-4,2-5",
                dimensions: &[Dimension::Size],
                practice: |level| Sizes::exactly(1, Span::new(4 + level, 7 + 2 * level)),
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            self.renumbered().into()
        }

        fn read_from_one(&self, text: &str) -> Option<Component> {
            let pairs = edges(text, MOST_EDGES, Span::new(1, POINTS.high)).ok()?;
            let pairs: Vec<_> = pairs.iter().map(|(a, b)| (a - 1, b - 1)).collect();
            Some(Self::new(&pairs).ok().filter(|_| !pairs.is_empty())?.into())
        }
    }
}
