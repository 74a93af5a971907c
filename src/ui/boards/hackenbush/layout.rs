//! Lays out the points and edges of a bush.
//!
//! A point's level is its distance in edges from the ground. It is centred above its children in a
//! breadth-first spanning tree.

use std::collections::VecDeque;

use crate::{
    games::{
        Hackenbush,
        hackenbush::{Edge, GROUND},
    },
    ui::boards::{
        figure::{CircleKind, PathKind, Point, Primitive, curve, towards},
        piece::{Piece, PieceKind},
    },
};

const COLUMN_WIDTH: i32 = 130;
const LEVEL_HEIGHT: i32 = 150;
const MARGIN: i32 = 50;
const RADIUS: i32 = 36;

pub(super) struct Layout {
    pub size: Point,
    /// The path of each edge, in the order of the game's edges.
    pub edge_paths: Vec<EdgePath>,
    /// The number and the position of every point except the ground.
    pub points: Vec<(u32, Point)>,
}

#[derive(Clone, Default)]
pub(super) struct EdgePath {
    path: String,
    middle: Point,
    is_loop: bool,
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
            let path = match low == high {
                true => loop_path(foot, tip),
                false => curve(foot, tip, bulge(foot, tip, earlier_parallels as i32)),
            };
            EdgePath {
                path,
                is_loop: low == high,
                middle: ((foot.0 + tip.0) / 2, (foot.1 + tip.1) / 2),
                order: (from.1.max(to.1), from.0 + to.0),
            }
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

/// SVG path data for a loop that starts at `foot` and extends towards `tip`.
fn loop_path(foot: Point, tip: Point) -> String {
    let ((x, y), (along_x, along_y)) = (foot, (tip.0 - foot.0, tip.1 - foot.1));
    let (side_x, side_y) = towards(foot, tip, 110);
    let (left, right) =
        ((along_x + side_y, along_y - side_x), (along_x - side_y, along_y + side_x));
    format!("M{x} {y}c{} {} {} {} 0 0z", left.0, left.1, right.0, right.1)
}

impl EdgePath {
    pub fn piece(&self) -> Piece {
        let primitives = [PathKind::HitArea, PathKind::Stem]
            .map(|kind| Primitive::Path(kind, self.path.clone()));
        let kind = if self.is_loop { CircleKind::LoopHitArea } else { CircleKind::Bounds };
        let middle = Primitive::Circle(kind, self.middle, 30);
        Piece::in_figure(PieceKind::Edge, primitives.into_iter().chain([middle]).collect())
    }
}

pub(super) fn point(&(number, at): &(u32, Point)) -> Piece {
    Piece::in_figure(
        PieceKind::Point,
        vec![Primitive::Circle(CircleKind::Point, at, RADIUS), Primitive::Number(at, number)],
    )
}
