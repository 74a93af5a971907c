//! Seeded random positions, in notation.

use fastrand::Rng;

pub const GAMES: &[&str] = &[
    "nim", "batnum", "ferguson", "flip", "division", "kayles", "dawson", "grundy", "octal",
    "wythoff",
];

fn list(rng: &mut Rng, length: u32, low: u32, high: u32, separator: &str) -> String {
    (0..length).map(|_| rng.u32(low..=high).to_string()).collect::<Vec<_>>().join(separator)
}

/// A position of `game` that brute force can solve. `size` runs from 1, for sums, to 3.
pub fn small(game: &str, size: u32, rng: &mut Rng) -> String {
    let count = rng.u32(1..=size);
    let mut grid = |rows, columns, low, high, separator| {
        (0..rows).map(|_| list(rng, columns, low, high, separator)).collect::<Vec<_>>().join("/")
    };
    let body = match game {
        "nim" => grid(1, count + 1, 0, 2 + 2 * size, ","),
        "batnum" => {
            let piles = grid(1, count, 0, 4 + 4 * size, ",");
            let takes = ["1-3", "2-5", "3-4", "2", "1,3,4", "2,5,6", "2,4,7", "1-3,7", "squares"];
            format!("{}:{piles}", takes[rng.usize(..takes.len())])
        }
        "ferguson" => grid(1, 2, 1, 7 * size, ","),
        "flip" => grid(count.max(2), size + 1, 0, 1, ""),
        "division" => grid(count.min(2), size.min(2), 1, 12 * size, ","),
        "kayles" | "dawson" | "grundy" => grid(1, count.min(2), 0, 3 + 2 * size, ","),
        "octal" => {
            let heaps = grid(1, count.min(2), 0, 3 + size, ",");
            format!(
                "{}.{}{}{}:{heaps}",
                [0, 0, 0, 4][rng.usize(..4)],
                rng.u8(..8),
                rng.u8(..8),
                rng.u8(1..8)
            )
        }
        "wythoff" => grid(1, 2, 0, 4 * size, ","),
        _ => panic!("no samples of {game}"),
    };
    format!("{game}:{body}")
}

pub fn sum(components: usize, rng: &mut Rng) -> String {
    let component = |_| small(GAMES[rng.usize(..GAMES.len())], 1, rng);
    (0..components).map(component).collect::<Vec<_>>().join("+")
}

/// Positions of every game, and mixed sums.
pub fn all(each: usize, rng: &mut Rng) -> Vec<String> {
    let mut samples = Vec::new();
    for round in 0..each {
        samples.extend(GAMES.iter().map(|game| small(game, 2 + round as u32 % 2, rng)));
        samples.extend([sum(2, rng), sum(2, rng), sum(3, rng)]);
    }
    samples
}
