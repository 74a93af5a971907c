//! Lays out the points and edges of a bush.
//!
//! A point's level is its distance in edges from the ground. It is centred above its children in a
//! breadth-first spanning tree.

use std::collections::VecDeque;

use super::hit_areas::{self, Curve};
use crate::{
    games::{
        Hackenbush,
        hackenbush::{Edge, GROUND},
    },
    ui::boards::{
        figure::{CircleKind, PathKind, Point, Primitive, towards},
        piece::{Piece, PieceKind},
    },
};

const COLUMN_WIDTH: i32 = 130;
const LEVEL_HEIGHT: i32 = 150;
const MARGIN: i32 = 50;
const RADIUS: i32 = 36;
/// How far from its centre a point can be pressed in the editor.
const POINT_REACH: i32 = 50;

pub(super) struct Layout {
    pub size: Point,
    /// The path of each edge, in the order of the game's edges.
    pub edge_paths: Vec<EdgePath>,
    /// The number and the position of every point except the ground.
    pub points: Vec<(u32, Point)>,
}

#[derive(Clone, Default)]
pub(super) struct EdgePath {
    curve: Curve,
    /// The sort key for keyboard navigation: the level of the higher end, then the horizontal
    /// position.
    pub order: (i32, i32),
}

struct SpanningTree<'a> {
    edges: &'a [Edge],
    /// For each point, its loops and the edges that lead to its children.
    child_edges: Vec<Vec<usize>>,
    /// The x coordinate and the level of each point.
    points: Vec<Point>,
    /// The x coordinate and the level of the far end of each edge in `child_edges`.
    tips: Vec<Option<Point>>,
    columns: i32,
}

impl SpanningTree<'_> {
    /// Positions `point` and its descendants, and returns its x coordinate.
    fn place(&mut self, point: u32, level: i32) -> i32 {
        let mut child_xs = Vec::new();
        for index in self.child_edges[point as usize].clone() {
            let tip = self.edges[index].beyond(point);
            let x = if tip == point { self.next_column() } else { self.place(tip, level + 1) };
            self.tips[index] = Some((x, level + 1));
            child_xs.push(x);
        }
        let middle = child_xs.first().zip(child_xs.last()).map(|(first, last)| (first + last) / 2);
        let x = middle.unwrap_or_else(|| self.next_column());
        self.points[point as usize] = (x, level);
        x
    }

    fn next_column(&mut self) -> i32 {
        self.columns += 1;
        MARGIN + self.columns * COLUMN_WIDTH - COLUMN_WIDTH / 2
    }
}

impl Layout {
    pub fn of(bush: &Hackenbush) -> Self {
        let edges = bush.edges();
        let point_count =
            1 + edges.iter().map(|edge| edge.0.max(edge.1)).max().unwrap_or(0) as usize;
        let mut tree = SpanningTree {
            edges,
            child_edges: vec![Vec::new(); point_count],
            points: vec![(0, 0); point_count],
            tips: vec![None; edges.len()],
            columns: 0,
        };
        let (mut reached, mut queue) = (vec![GROUND], VecDeque::from([GROUND]));
        while let Some(point) = queue.pop_front() {
            for (index, edge) in
                edges.iter().enumerate().filter(|(_, it)| it.0 == point || it.1 == point)
            {
                let tip = edge.beyond(point);
                if tip == point || !reached.contains(&tip) {
                    tree.child_edges[point as usize].push(index);
                }
                if !reached.contains(&tip) {
                    reached.push(tip);
                    queue.push_back(tip);
                }
            }
        }
        tree.place(GROUND, 0);

        let levels = tree.tips.iter().flatten().map(|tip| tip.1).max().unwrap_or(0);
        let floor = levels * LEVEL_HEIGHT + 2 * MARGIN - 20;
        let to_figure = |(x, level): Point| (x, floor - level * LEVEL_HEIGHT);
        let edge_path = |(index, edge): (usize, &Edge)| {
            let Edge(low, high) = edge.sorted();
            let to = if low == high {
                tree.tips[index].unwrap_or_default()
            } else {
                tree.points[high as usize]
            };
            let from = if low == GROUND { (to.0, 0) } else { tree.points[low as usize] };
            let earlier_parallels =
                edges[..index].iter().filter(|other| other.sorted() == edge.sorted()).count();
            let (foot, tip) = (to_figure(from), to_figure(to));
            let curve = match low == high {
                true => closed_loop(foot, tip),
                false => arch(foot, tip, bulge(foot, tip, earlier_parallels as i32)),
            };
            EdgePath { curve, order: (from.1.max(to.1), from.0 + to.0) }
        };
        Self {
            size: (tree.columns * COLUMN_WIDTH + 2 * MARGIN, floor + 62),
            edge_paths: edges.iter().enumerate().map(edge_path).collect(),
            points: reached[1..]
                .iter()
                .map(|&it| (it, to_figure(tree.points[it as usize])))
                .collect(),
        }
    }

    /// The pieces of the edges at `indexes`. A press between two of them goes to the nearer one.
    pub fn pressable_edges(&self, indexes: &[usize]) -> Vec<Piece> {
        let curves: Vec<Curve> = indexes.iter().map(|&it| self.edge_paths[it].curve).collect();
        let piece = |(&index, area): (&usize, Vec<Point>)| {
            let mut piece = self.edge_paths[index].piece();
            piece.primitives.push(Primitive::hit_area(area));
            piece
        };
        indexes.iter().zip(hit_areas::around(&curves)).map(piece).collect()
    }

    pub fn ground(&self) -> Piece {
        let (width, top) = (self.size.0, self.size.1 - 62);
        let soil =
            Primitive::Path(PathKind::Soil, format!("M14 {}H{}v34H14z", top + 14, width - 14));
        let hit_area = Primitive::Path(PathKind::HitArea, format!("M0 {top}H{width}v85H0z"));
        Piece::in_figure(
            PieceKind::Ground,
            vec![soil, hit_area, Primitive::Number((36, top + 32), GROUND)],
        )
    }
}

/// How far an edge bends. A long horizontal edge arches over the points between its ends. Parallel
/// edges bend further and further out, on alternate sides.
fn bulge(from: Point, to: Point, earlier_parallels: i32) -> Point {
    let arch = if from.1 == to.1 && (from.0 - to.0).abs() > 3 * COLUMN_WIDTH / 2 { -55 } else { 0 };
    let side = if earlier_parallels % 2 == 0 { -1 } else { 1 };
    let (x, y) = towards(from, to, side * (earlier_parallels + 1) / 2 * 42);
    (-y, x + arch)
}

/// The control points of a curve whose midpoint is offset by `bulge` from the straight line.
fn arch(from: Point, to: Point, bulge: Point) -> Curve {
    let control = |near: Point, far: Point| {
        ((2 * near.0 + far.0 + 4 * bulge.0) / 3, (2 * near.1 + far.1 + 4 * bulge.1) / 3)
    };
    [from, control(from, to), control(to, from), to]
}

/// The control points of a loop that starts at `foot` and extends towards `tip`.
fn closed_loop(foot: Point, tip: Point) -> Curve {
    let (x, y) = towards(foot, tip, 110);
    [foot, (tip.0 + y, tip.1 - x), (tip.0 - y, tip.1 + x), foot]
}

impl EdgePath {
    pub fn piece(&self) -> Piece {
        let [start, rest @ ..] = self.curve.map(|(x, y)| format!("{x} {y}"));
        let path = format!("M{start}C{}", rest.join(" "));
        let primitives =
            [PathKind::Halo, PathKind::Stem].map(|kind| Primitive::Path(kind, path.clone()));
        Piece::in_figure(PieceKind::Edge, primitives.into())
    }
}

pub(super) fn point(&(number, at): &(u32, Point)) -> Piece {
    Piece::in_figure(
        PieceKind::Point,
        vec![Primitive::Circle(CircleKind::Point, at, RADIUS), Primitive::Number(at, number)],
    )
}

/// A point with a hit area that covers the ends of its edges, so that a near miss cuts nothing.
pub(super) fn pressable_point(numbered: &(u32, Point)) -> Piece {
    let (mut piece, (x, y)) = (point(numbered), numbered.1);
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    let corners = corners.map(|side| (x + side.0 * POINT_REACH, y + side.1 * POINT_REACH));
    piece.primitives.push(Primitive::hit_area(corners));
    piece
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{Component, Deal, Kind},
        theory::Rng,
    };

    /// Whether a polygon winds around `(x, y)`, which is how SVG decides what it fills.
    fn contains(corners: &[Point], (x, y): Point) -> bool {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let turns = sides.map(|(a, b)| {
            let side = ((b.0 - a.0) * (y - a.1) - (x - a.0) * (b.1 - a.1)).signum();
            i32::from(a.1 <= y && y < b.1 && side > 0) - i32::from(b.1 <= y && y < a.1 && side < 0)
        });
        turns.sum::<i32>() != 0
    }

    #[test]
    fn a_press_near_an_edge_reaches_the_nearest_edge_and_no_other() {
        let dealt = (0..40)
            .map(|seed| Deal::of(&[Kind::Hackenbush]).position(Rng::keyed(&[&seed.to_string()])));
        let loops_and_parallels = "hackenbush:0-1,0-1,0-1,1-1,1-1,1-2,0-0".parse().unwrap();
        for position in dealt.chain([loops_and_parallels]) {
            let Component::Hackenbush(bush) = &position.components()[0] else { unreachable!() };
            let Layout { size, edge_paths, .. } = Layout::of(bush);
            let curves: Vec<Curve> = edge_paths.iter().map(|edge| edge.curve).collect();
            let areas = hit_areas::around(&curves);
            let grid = itertools::iproduct!((0..size.0).step_by(13), (0..size.1).step_by(13));
            for press in grid {
                let to = |(x, y): (f32, f32)| (x - press.0 as f32).hypot(y - press.1 as f32);
                let distance = |curve: &Curve| {
                    let along = (0..=60u8).map(|step| hit_areas::at(curve, f32::from(step) / 60.0));
                    along.map(to).fold(f32::MAX, f32::min)
                };
                let distances: Vec<f32> = curves.iter().map(distance).collect();
                let least = distances.iter().copied().fold(f32::MAX, f32::min);
                let hits: Vec<_> =
                    (0..areas.len()).filter(|&edge| contains(&areas[edge], press)).collect();
                // The margin is the half-width of a stem, or about two pixels on a phone.
                let is_nearest = |&edge: &usize| distances[edge] <= least + 10.0;
                assert!(hits.iter().all(is_nearest), "{position} at {press:?}");
                let mut ends = curves.iter().flat_map(|curve| [curve[0], curve[3]]);
                let is_at_end = ends.any(|(x, y)| to((x as f32, y as f32)) < RADIUS as f32);
                assert!(least > 25.0 || is_at_end || !hits.is_empty(), "{position} at {press:?}");
            }
        }
    }
}
