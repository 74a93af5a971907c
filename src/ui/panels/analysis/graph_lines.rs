//! The edges of the state graph, as SVG paths. A point's first coordinate is in the direction of
//! the moves, and its second is across that.

type Point = (isize, isize);

/// Half the width of an arrow's head, and its length.
const HEAD: isize = 4;
/// How far an edge curves for each layer that it skips.
const BOW: isize = 32;

pub(super) struct Spacing {
    /// The size of a node.
    pub size: (usize, usize),
    /// The distance from one node's centre to the next.
    pub pitch: (usize, usize),
    pub is_sideways: bool,
}

impl Spacing {
    /// A curved edge. It curves if it skips layers, so that the nodes between do not hide it.
    pub fn bowed(&self, from: (usize, usize), to: (usize, usize), is_leftward: bool) -> String {
        let skipped = ((to.0 - from.0) / self.pitch.0 - 1).min(3) as isize;
        let bow = BOW * if is_leftward { -skipped } else { skipped };
        let (from, to, reach) = (signed(from), signed(to), self.reach().0);
        let via = ((from.0 + to.0) / 2, (from.1 + to.1) / 2 + bow);
        let end = (to.0 - reach, to.1);
        let [start, via, tip] = [(from.0 + reach, from.1), via, end].map(|it| self.written(it));
        format!("M{start}Q{via} {tip}{}", self.head(end, (1, 0)))
    }

    /// An edge that runs in the gaps between the nodes, which must be aligned in lanes.
    pub fn between_lanes(&self, from: (usize, usize), to: (usize, usize)) -> String {
        let (points, way) = self.route(signed(from), signed(to));
        let corners: Vec<_> = points.iter().map(|&point| self.written(point)).collect();
        format!("M{}{}", corners.join(" "), self.head(points[points.len() - 1], way))
    }

    /// The corners of an edge, and the direction in which it ends.
    fn route(&self, from: Point, to: Point) -> (Vec<Point>, Point) {
        let (reach, pitch) = (self.reach(), signed(self.pitch));
        let gap = (pitch.0 - 2 * reach.0, pitch.1 - 2 * reach.1);
        let turn = from.0 + reach.0 + gap.0 / 3;
        let side = if to.1 > from.1 { -1 } else { 1 };
        let lane = to.1 + side * pitch.1 / 2;
        let mut points = vec![(from.0 + reach.0, from.1), (turn, from.1)];
        // The edge arrives at whichever side has more room for the arrowhead.
        if gap.1 > 2 * gap.0 {
            points.extend([(turn, lane), (to.0, lane), (to.0, to.1 + side * reach.1)]);
            return (points, (0, -side));
        }
        let last_turn = turn + to.0 - from.0 - pitch.0;
        if last_turn > turn {
            points.extend([(turn, lane), (last_turn, lane)]);
        }
        points.extend([(last_turn, to.1), (to.0 - reach.0, to.1)]);
        (points, (1, 0))
    }

    /// The distance from a node's centre to just outside it.
    fn reach(&self) -> Point {
        signed((self.size.0 / 2 + 1, self.size.1 / 2 + 1))
    }

    fn head(&self, tip: Point, way: Point) -> String {
        let barb = |side: isize| {
            (tip.0 - HEAD * (way.0 + side * way.1), tip.1 - HEAD * (way.1 + side * way.0))
        };
        ["M", &[barb(1), tip, barb(-1)].map(|point| self.written(point)).join(" ")].concat()
    }

    fn written(&self, (along, across): Point) -> String {
        let (x, y) = if self.is_sideways { (along, across) } else { (across, along) };
        format!("{x} {y}")
    }
}

fn signed((a, b): (usize, usize)) -> Point {
    (a as isize, b as isize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::property;

    #[test]
    fn a_line_between_lanes_crosses_no_node_and_ends_at_its_own() {
        let cases = ((5..44usize, 5..44usize), 0..6isize, (1..12isize, 0..6isize));
        property::check([cases], 256, |(gap, first, last)| {
            let spacing =
                Spacing { size: (26, 60), pitch: (26 + gap.0, 60 + gap.1), is_sideways: false };
            let pitch = signed(spacing.pitch);
            let centre = |(layer, file): Point| (layer * pitch.0, file * pitch.1);
            let (points, way) = spacing.route(centre((0, first)), centre(last));
            let covers = |node: Point, a: Point, b: Point| {
                (a.0.min(b.0) < node.0 + 13 && a.0.max(b.0) > node.0 - 13)
                    && (a.1.min(b.1) < node.1 + 30 && a.1.max(b.1) > node.1 - 30)
            };
            for node in (0..12).flat_map(|layer| (0..6).map(move |file| centre((layer, file)))) {
                assert!(!points.windows(2).any(|ends| covers(node, ends[0], ends[1])));
            }
            let tip = points[points.len() - 1];
            assert!(covers(centre(last), tip, (tip.0 + 2 * way.0, tip.1 + 2 * way.1)));
        });
    }
}
