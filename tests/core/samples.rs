//! Strategies for positions, in notation.

use std::ops::RangeInclusive;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select, subsequence},
    strategy::Union,
};

/// The name of every game. A test in `src/play/explain` compares this with the crate's private list.
pub const GAMES: &[&str] = &[
    "nim",
    "batnum",
    "ferguson",
    "flip",
    "division",
    "kayles",
    "dawson",
    "grundy",
    "octal",
    "wythoff",
    "chomp",
    "fibonacci",
    "staircase",
    "hackenbush",
    "turtles",
    "mock",
    "ruler",
    "moore",
    "graph",
    "lasker",
];

const TAKES: &[&str] = &[
    "1-3",
    "2-5",
    "3-4",
    "2",
    "1,3,4",
    "2,5,6",
    "2,4,7",
    "1-3,7",
    "squares",
    "primes",
    "powers-of-2",
    "fibonacci",
    "odd",
    "half",
    "divisors",
];

/// How many cases a slow test runs: `quick` by default, and `full` when `NIMSUM_FULL=1` is set.
pub fn cases(quick: u32, full: u32) -> u32 {
    if std::env::var("NIMSUM_FULL").is_ok_and(|value| value == "1") { full } else { quick }
}

fn join(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

fn list(
    item: impl Strategy<Value: ToString> + 'static,
    length: RangeInclusive<usize>,
    separator: &'static str,
) -> BoxedStrategy<String> {
    vec(item, length).prop_map(move |items| join(&items, separator)).boxed()
}

/// A third item would be too slow for brute force, so a larger `size` only makes two more likely.
fn one_or_two(
    item: impl Strategy<Value: ToString> + 'static,
    size: usize,
    separator: &'static str,
) -> BoxedStrategy<String> {
    let first_two = move |mut items: Vec<_>| {
        items.truncate(2);
        join(&items, separator)
    };
    vec(item, 1..=size).prop_map(first_two).boxed()
}

fn octal_code() -> impl Strategy<Value = String> {
    let before_point = select(&[0, 0, 0, 4]);
    let ending =
        (before_point, 0..8, 0..8, 1..8).prop_map(|(whole, a, b, c)| format!("{whole}.{a}{b}{c}"));
    prop_oneof![4 => ending, 1 => select(&["0.r7", "0.1r37", "4.r3", "0.r04"]).prop_map(String::from)]
}

/// Each edge leads from a point that stands to a new point, or to any that stands.
fn bush(most_edges: usize) -> BoxedStrategy<String> {
    let grow = |choices: Vec<(Index, Index, u8)>| {
        let mut points = 1;
        let edge = |(from, to, chance): &(Index, Index, u8)| {
            let edge = format!(
                "{}-{}",
                from.index(points),
                if *chance == 0 { to.index(points) } else { points }
            );
            points += usize::from(*chance > 0);
            edge
        };
        join(&choices.iter().map(edge).collect::<Vec<_>>(), ",")
    };
    vec((any::<Index>(), any::<Index>(), 0..3u8), 1..=most_edges).prop_map(grow).boxed()
}

fn graph(nodes: usize, most_tokens: usize) -> BoxedStrategy<String> {
    let all: Vec<_> =
        (1..=nodes).flat_map(|to| (1..to).map(move |from| format!("{from}-{to}"))).collect();
    let arrows = subsequence(all.clone(), 0..=all.len()).prop_shuffle();
    let tokens = list(1..=nodes, 1..=most_tokens, ",");
    (arrows, tokens).prop_map(|(arrows, tokens)| format!("{}:{tokens}", arrows.join(","))).boxed()
}

/// A position of `game` that brute force can solve. `size` runs from 1, for sums, to 3.
fn small(game: &'static str, size: usize) -> BoxedStrategy<String> {
    let body = match game {
        "nim" => list(0..=2 + 2 * size, 2..=size + 1, ","),
        "batnum" => {
            let piles = list(0..=4 + 4 * size, 1..=size, ",");
            (select(TAKES), piles).prop_map(|(takes, piles)| format!("{takes}:{piles}")).boxed()
        }
        "ferguson" => list(1..=7 * size, 2..=2, ","),
        "flip" => {
            let columns = size + 1;
            let row = list(0..=1, columns..=columns, "");
            list(row, 2..=size.max(2), "/")
        }
        "division" => {
            let columns = size.min(2);
            let row = list(1..=12 * size, columns..=columns, ",");
            one_or_two(row, size, "/")
        }
        "lasker" => one_or_two(0..=2 + 2 * size, size, ","),
        "kayles" | "dawson" | "grundy" => one_or_two(0..=3 + 2 * size, size, ","),
        "octal" => {
            let heaps = one_or_two(0..=3 + size, size, ",");
            (octal_code(), heaps).prop_map(|(code, heaps)| format!("{code}:{heaps}")).boxed()
        }
        "wythoff" => list(0..=4 * size, 2..=2, ","),
        "chomp" => vec(1..=2 * size, 1..=size + 1)
            .prop_map(|mut rows| {
                rows.sort_by(|a, b| b.cmp(a));
                join(&rows, ",")
            })
            .boxed(),
        "fibonacci" => list(0..=7 * size, 1..=2, ","),
        "staircase" => list(0..=size.max(2), 1..=size + 2, ","),
        "hackenbush" => bush(1 + 3 * size),
        "turtles" | "mock" | "ruler" => list(0..=1, 1..=1 + 2 * size, ""),
        "moore" => {
            let piles = list(0..=size + 1, 1..=size + 2, ",");
            (1..=3, piles).prop_map(|(most, piles)| format!("{most}:{piles}")).boxed()
        }
        "graph" => graph(2 + 2 * size, size),
        _ => panic!("no samples of {game}"),
    };
    body.prop_map(move |body| format!("{game}:{body}")).boxed()
}

fn sum(components: usize) -> BoxedStrategy<String> {
    let component = Union::new(GAMES.iter().map(|game| small(game, 1)));
    list(component, components..=components, "+")
}

/// A strategy for every game at each of two sizes, and more for mixed sums: each game beside some other, and sums of three.
pub fn all() -> impl Iterator<Item = BoxedStrategy<String>> {
    let alone = GAMES.iter().flat_map(|game| [small(game, 2), small(game, 3)]);
    let beside = |game| (small(game, 1), sum(1)).prop_map(|(a, b)| format!("{a}+{b}")).boxed();
    alone.chain(GAMES.iter().copied().map(beside)).chain([3, 3].map(sum))
}
