//! Lays out a graph in layers, so that every arrow points down.

use crate::{
    games::TokenGraph,
    ui::boards::{
        figure::{CircleKind, PathKind, Point, Primitive, curve, towards},
        piece::{Modifier, Piece, PieceKind},
    },
};

const COLUMN_WIDTH: i32 = 210;
const LAYER_HEIGHT: i32 = 175;
const RADIUS: i32 = 50;
/// How far from its centre a node can be pressed: halfway to the next layer.
const REACH: i32 = LAYER_HEIGHT / 2;
/// Tokens on one node are stacked, up to this many.
const MAX_STACKED: i32 = 3;

pub(super) struct Layout {
    pub size: Point,
    /// The nodes of each layer from left to right, with the top layer first.
    pub layers: Vec<Vec<u32>>,
    /// The centre of each node, indexed by its number.
    positions: Vec<Point>,
}

impl Layout {
    pub fn of(game: &TokenGraph) -> Self {
        let (network, nodes) = (&game.network, game.nodes());
        let top = nodes.iter().map(|&node| network.height(node)).max().unwrap_or(0);
        let mut layers = vec![Vec::new(); top as usize + 1];
        nodes.iter().for_each(|&node| layers[(top - network.height(node)) as usize].push(node));
        let width = layers.iter().map(Vec::len).max().unwrap_or(1) as i32 * COLUMN_WIDTH;
        let size = (width, layers.len() as i32 * LAYER_HEIGHT - 30);
        let mut positions = vec![(0, 0); 1 + nodes.last().map_or(0, |&last| last as usize)];
        // Working up from the bottom, each layer is sorted by where its arrows lead, so that fewer
        // arrows cross.
        for (index, layer) in layers.iter_mut().enumerate().rev() {
            let mean_target_x = |node: u32| {
                let targets = network.targets(node);
                let sum: i32 = targets.iter().map(|&to| positions[to as usize].0).sum();
                sum / targets.len().max(1) as i32
            };
            layer.sort_by_cached_key(|&node| (mean_target_x(node), node));
            let left = (width - layer.len() as i32 * COLUMN_WIDTH + COLUMN_WIDTH) / 2;
            for (column, &node) in (0..).zip(&*layer) {
                positions[node as usize] = (
                    left + column * COLUMN_WIDTH,
                    index as i32 * LAYER_HEIGHT + LAYER_HEIGHT / 2 - 10,
                );
            }
        }
        Self { size, layers, positions }
    }

    /// How far an arrow bends. One that skips a layer bends to avoid the node at its midpoint.
    fn bulge(&self, from: Point, to: Point) -> Point {
        if to.1 - from.1 <= LAYER_HEIGHT {
            return (0, 0);
        }
        let middle = (from.0 + to.0) / 2;
        let passed = &self.layers[((from.1 + to.1) / 2 / LAYER_HEIGHT) as usize];
        let offsets = passed.iter().map(|&node| self.positions[node as usize].0 - middle);
        match offsets.min_by_key(|offset| offset.abs()) {
            Some(offset @ 0..80) => (offset - 85, 0),
            Some(offset @ -80..0) => (offset + 85, 0),
            _ => (0, 0),
        }
    }

    /// Draws all of `arrows` as one piece, because there may be thousands.
    pub fn arrows(&self, arrows: impl Iterator<Item = (u32, u32)>) -> Piece {
        let (mut shafts, mut heads) = (String::new(), String::new());
        for (from, to) in arrows {
            let (from, to) = (self.positions[from as usize], self.positions[to as usize]);
            let bulge = self.bulge(from, to);
            let control = ((from.0 + to.0) / 2 + 2 * bulge.0, (from.1 + to.1) / 2);
            let short_of = |end: Point, distance| {
                let step = towards(end, control, distance);
                (end.0 + step.0, end.1 + step.1)
            };
            let (start, base, tip) =
                (short_of(from, RADIUS), short_of(to, RADIUS + 26), short_of(to, RADIUS + 3));
            shafts += &curve(
                start,
                base,
                ((control.0 - (start.0 + base.0) / 2) * i32::from(bulge.0 != 0) / 2, 0),
            );
            let (x, y) = towards(to, control, 13);
            let corner = (base.0 - y, base.1 + x);
            heads +=
                &format!("M{} {}L{} {}l{} {}z", tip.0, tip.1, corner.0, corner.1, 2 * y, -2 * x);
        }
        Piece::in_figure(
            PieceKind::Arrows,
            vec![
                Primitive::Path(PathKind::ArrowShaft, shafts),
                Primitive::Path(PathKind::Arrowhead, heads),
            ],
        )
    }

    /// Draws a node with its tokens, and with `note` beside it.
    pub fn node(&self, node: u32, tokens: usize, note: Option<String>) -> Piece {
        let (x, y) = self.positions[node as usize];
        let mut stack = (0..(tokens as i32).min(MAX_STACKED)).map(|level| (x, y - 9 * level));
        let mut primitives = vec![Primitive::Circle(CircleKind::Node, (x, y), RADIUS)];
        primitives
            .extend(stack.clone().map(|at| Primitive::Circle(CircleKind::Token, at, RADIUS - 7)));
        primitives.push(Primitive::Number(stack.next_back().unwrap_or((x, y)), node));
        primitives.extend(note.map(|note| Primitive::Note((x + RADIUS + 4, y), note)));
        // The hit area stops at the figure's border, because more would make the board scroll.
        let (top, bottom) = ((y - REACH).max(0), (y + REACH).min(self.size.1));
        let (left, right) = (x - REACH, x + REACH);
        primitives.push(Primitive::hit_area([
            (left, top),
            (right, top),
            (right, bottom),
            (left, bottom),
        ]));
        Piece::in_figure(PieceKind::Node, primitives).with_if(Modifier::Occupied, tokens > 0)
    }
}
