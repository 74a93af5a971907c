//! Divides the space around a bush's edges, so that a press goes to the nearest edge.
//!
//! Wide strokes would overlap where edges meet, and the browser would pick the one drawn last.

use crate::ui::boards::figure::Point;

/// The control points of a cubic Bézier curve.
pub(super) type Curve = [Point; 4];
type Vector = (f32, f32);

/// How far from an edge it can be pressed, if no other edge is nearer.
const REACH: f32 = 45.0;
/// Neighbouring areas overlap by this much, so that rounding leaves no gap between them.
const OVERLAP: f32 = 2.0;
/// The distance between the points that stand for a curve.
const SPACING: f32 = 8.0;
/// Limits the work for a very long edge.
const MAX_SEGMENTS: usize = 64;

/// The point of `curve` at `t`, which runs from 0 to 1.
pub(super) fn at(curve: &Curve, t: f32) -> Vector {
    let s = 1.0 - t;
    let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
    curve.iter().zip(weights).fold((0.0, 0.0), |sum, (&(x, y), weight)| {
        (sum.0 + x as f32 * weight, sum.1 + y as f32 * weight)
    })
}

fn length((x, y): Vector) -> f32 {
    (x * x + y * y).sqrt()
}

fn points_along(curve: &Curve) -> Vec<Vector> {
    let legs = curve.windows(2).map(|it| ((it[1].0 - it[0].0) as f32, (it[1].1 - it[0].1) as f32));
    let segments = ((legs.map(length).sum::<f32>() / SPACING) as usize).clamp(1, MAX_SEGMENTS);
    (0..=segments).map(|step| at(curve, step as f32 / segments as f32)).collect()
}

/// For each curve, the corners of the area that is nearer to it than to any other.
pub(super) fn around(curves: &[Curve]) -> Vec<Vec<Point>> {
    let lines: Vec<Vec<Vector>> = curves.iter().map(points_along).collect();
    let mut by_x: Vec<(Vector, usize)> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        by_x.extend(line.iter().map(|&point| (point, index)));
    }
    by_x.sort_unstable_by(|a, b| a.0.0.total_cmp(&b.0.0));
    let area = |(index, line): (usize, &Vec<Vector>)| {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for (step, &(x, y)) in line.iter().enumerate() {
            let (before, after) =
                (line[step.saturating_sub(1)], line[(step + 1).min(line.len() - 1)]);
            let across = (before.1 - after.1, after.0 - before.0);
            let size = length(across).max(f32::EPSILON);
            let [first, end] =
                [x - 2.0 * REACH, x + 2.0 * REACH].map(|x| by_x.partition_point(|it| it.0.0 < x));
            let others = by_x[first..end].iter().filter(|it| it.1 != index).map(|it| it.0);
            for (side, sign) in [(&mut left, 1.0), (&mut right, -1.0)] {
                let normal = (sign * across.0 / size, sign * across.1 / size);
                let reach = reach((x, y), normal, others.clone()) + OVERLAP;
                side.push((
                    (x + normal.0 * reach).round() as i32,
                    (y + normal.1 * reach).round() as i32,
                ));
            }
        }
        left.into_iter().chain(right.into_iter().rev()).collect()
    };
    lines.iter().enumerate().map(area).collect()
}

/// How far one can go from `from` along the unit vector `normal` before one of `others` is nearer.
fn reach(from: Vector, normal: Vector, others: impl Iterator<Item = Vector>) -> f32 {
    let to_bisector = |other: Vector| {
        let (x, y) = (other.0 - from.0, other.1 - from.1);
        let ahead = x * normal.0 + y * normal.1;
        (ahead > 0.0).then(|| (x * x + y * y) / (2.0 * ahead))
    };
    others.filter_map(to_bisector).fold(REACH, f32::min)
}
