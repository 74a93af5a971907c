//! Misère play without search: quotients, and sums of tame games.

use std::collections::HashMap;

use nimsum::{MisereQuotient, Outcome, Period, Rule};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    is_lost,
    oracle::{Oracle, options},
    position,
    property::check,
};

fn quotient(rule: &str, largest: usize) -> MisereQuotient {
    let mut quotient: MisereQuotient = rule.parse().unwrap();
    quotient.compute(largest);
    quotient
}

fn notation(game: &str, heaps: &[u32]) -> String {
    format!("{game}:{}", heaps.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

/// Brute force over heaps in any order, which reaches further than the oracle's does.
struct HeapOracle {
    /// What each move leaves of each heap.
    moves: Vec<Vec<Vec<u32>>>,
    is_lost: HashMap<Vec<u32>, bool>,
}

impl HeapOracle {
    fn new(game: &str, largest: u32) -> Self {
        let heaps = |next: &String| {
            let (_, heaps) = next.rsplit_once(':').unwrap();
            heaps.split(',').map(|heap| heap.parse().unwrap()).collect()
        };
        let moves = |heap| options(&notation(game, &[heap])).iter().map(heaps).collect();
        Self { moves: (0..=largest).map(moves).collect(), is_lost: HashMap::new() }
    }

    fn is_lost(&mut self, mut heaps: Vec<u32>) -> bool {
        heaps.retain(|&heap| !self.moves[heap as usize].is_empty());
        heaps.sort_unstable();
        if let Some(&known) = self.is_lost.get(&heaps) {
            return known;
        }
        let is_lost = !heaps.is_empty()
            && (0..heaps.len()).all(|index| {
                let after = |left: &Vec<u32>| [&heaps[..index], left, &heaps[index + 1..]].concat();
                let options: Vec<_> = self.moves[heaps[index] as usize].iter().map(after).collect();
                options.into_iter().all(|next| !self.is_lost(next))
            });
        self.is_lost.insert(heaps, is_lost);
        is_lost
    }
}

/// Every way to make `total` from heaps of up to `largest`.
fn partitions(total: u32, largest: u32) -> Vec<Vec<u32>> {
    let with = |first: u32| {
        partitions(total - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if total == 0 { vec![vec![]] } else { (1..=largest.min(total)).flat_map(with).collect() }
}

/// Both the outcome and the reply, which is the first move that wins.
fn assert_played_exactly(game: &str, largest: u32, total: u32) {
    let mut oracle = HeapOracle::new(game, largest);
    for heaps in (1..=total).flat_map(|total| partitions(total, largest)) {
        let position = position(&notation(game, &heaps));
        let verdict = position.verdict(Rule::Misere);
        assert_eq!(verdict.outcome == Some(Outcome::Loss), oracle.is_lost(heaps), "{position}");
        let first = position.moves().find(|mv| {
            let next = position.play(mv).unwrap().to_string();
            let (_, heaps) = next.rsplit_once(':').unwrap();
            oracle.is_lost(heaps.split(',').map(|heap| heap.parse().unwrap()).collect())
        });
        assert_eq!(verdict.winning_move, first, "{position}");
    }
}

#[test]
fn the_published_quotients_agree() {
    let lines = include_str!("../published-quotients.txt").lines().skip(2);
    assert_eq!(lines.clone().count(), 12);
    for line in lines {
        let [rule, largest, period, growth] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (mut quotient, mut found) = (quotient(rule, 0), Vec::new());
        for heap in 1..=largest.parse().unwrap() {
            let before = quotient.order();
            quotient.compute(heap);
            assert!(quotient.largest_heap() == heap || quotient.period().is_some(), "{rule}");
            let (order, losing) = (quotient.order(), quotient.losing_elements());
            found.extend((order > before).then(|| format!("{heap}/{order}/{losing}")));
        }
        let proved =
            quotient.period().map(|Period { preperiod, period }| format!("{preperiod} {period}"));
        assert_eq!(
            (&*found.join(" "), proved.as_deref().unwrap_or("-")),
            (growth, period),
            "{rule}"
        );
    }
}

#[test]
fn the_named_games_are_played_as_brute_force_plays_them() {
    for game in [
        "kayles",
        "dawson",
        "grundy",
        "octal:0.137",
        "octal:0.15",
        "octal:0.123",
        "octal:0.75",
        "octal:0.34",
    ] {
        assert_played_exactly(game, 20, 20);
    }
}

/// These reach the heaps at which the quotients grow last.
#[test]
fn the_largest_heaps_of_each_quotient_agree_with_brute_force() {
    for (game, largest) in
        [("kayles", 33), ("dawson", 33), ("grundy", 28), ("octal:0.137", 32), ("octal:0.15", 33)]
    {
        let mut oracle = HeapOracle::new(game, largest);
        for (heap, beside) in (20..=largest).flat_map(|heap| (0..=10).map(move |it| (heap, it))) {
            for heaps in partitions(beside, beside).into_iter().map(|it| [vec![heap], it].concat())
            {
                let position = notation(game, &heaps);
                assert_eq!(is_lost(&position, Rule::Misere), oracle.is_lost(heaps), "{position}");
            }
        }
    }
}

#[test]
fn every_code_of_two_digits_is_played_as_brute_force_plays_it() {
    for number in 1..128 {
        assert_played_exactly(&format!("octal:{}.{:02o}", number >> 6 << 2, number & 63), 12, 12);
    }
}

/// A heap past the proof has its element from the period alone.
#[test]
fn a_proved_period_holds_for_larger_heaps() {
    for (rule, game) in [
        ("0.75", "octal"),
        ("0.34", "octal"),
        ("0.123", "octal"),
        ("1,3,4", "batnum"),
        ("0.r1", "octal"),
        ("odd", "batnum"),
    ] {
        let (quotient, mut oracle) =
            (quotient(rule, 100), HeapOracle::new(&format!("{game}:{rule}"), 40));
        assert!(quotient.period().is_some() && quotient.largest_heap() < 35, "{rule}");
        for heaps in (35..=40).flat_map(|heap| (0..=4).map(move |other| vec![heap, other])) {
            let outcome = quotient.outcome(&heaps);
            assert_eq!(
                outcome == Some(Outcome::Loss),
                oracle.is_lost(heaps.clone()),
                "{rule} {heaps:?}"
            );
        }
    }
}

#[test]
fn a_partial_quotient_answers_only_as_far_as_it_holds() {
    let dawson = quotient("dawson", 10);
    assert_eq!((dawson.outcome(&[2, 0]), dawson.outcome(&[2, 11])), (Some(Outcome::Loss), None));
    // It is infinite at heap 34.
    assert_eq!(quotient("dawson", 1_000).largest_heap(), 33);
}

fn tame_game() -> impl Strategy<Value = String> {
    let faces = |count| vec(select(&["0", "0", "1"]), count).prop_map(|faces| faces.concat());
    prop_oneof![
        vec(faces(4), 1..=3).prop_map(|rows| format!("flip:{}", rows.join("/"))),
        faces(7).prop_map(|coins| format!("turtles:{coins}")),
        (0..5, 0..5).prop_map(|(a, b)| format!("wythoff:{a},{b}")),
        (0..6, 0..2).prop_map(|(a, b)| format!("lasker:{a},{b}")),
        (0..4, 0..2).prop_map(|(a, b)| format!("nim:{a},{b}")),
        (0..8).prop_map(|pile| format!("batnum:1,3,4:{pile}")),
    ]
}

fn assert_first_winning_move(notation: &str, oracle: &mut Oracle) {
    let position = position(notation);
    let verdict = position.verdict(Rule::Misere);
    assert_eq!(
        verdict.outcome == Some(Outcome::Loss),
        oracle.is_lost(notation, true),
        "{notation}"
    );
    let first =
        position.moves().find(|mv| oracle.is_lost(&position.play(mv).unwrap().to_string(), true));
    assert_eq!(verdict.winning_move, first, "{notation}");
}

#[test]
fn every_small_board_of_flip_and_turtles_is_played_as_brute_force_plays_it() {
    let mut oracle = Oracle::default();
    for faces in (0..1 << 12).map(|faces: u32| format!("{faces:012b}")) {
        for width in [2, 3, 4, 6] {
            let rows: Vec<&str> = (0..12).step_by(width).map(|at| &faces[at..at + width]).collect();
            assert_first_winning_move(&format!("flip:{}", rows.join("/")), &mut oracle);
        }
        assert_first_winning_move(&format!("turtles:{faces}"), &mut oracle);
    }
}

#[test]
fn sums_of_tame_games_are_played_as_brute_force_plays_them() {
    // Beside a Flip the first winning move is the reply. Nim piles alone try lowering a value first.
    let sums = vec(tame_game(), 1..=2).prop_map(|games| format!("{}+flip:00/01", games.join("+")));
    let all = [sums.boxed(), tame_game().prop_map(|game| format!("flip:0011/0010+{game}")).boxed()];
    check(all, 60, |sum| assert_first_winning_move(&sum, &mut Oracle::default()));
}

#[test]
fn the_largest_positions_need_no_search() {
    let flip = format!("flip:{}", ["1101011101010011"; 16].join("/"));
    let tame =
        format!("{flip}+turtles:{}+wythoff:200,77+lasker:999,1000+nim:1000000000", "1".repeat(32));
    let many = |game, heap: u32| notation(game, &Vec::from_iter((0..200).map(|it| heap - it % 9)));
    let heaps = [many("dawson", 33), many("grundy", 28), many("octal:0.123", 40)];
    let others = [
        "kayles:1000,999,500",
        "kayles:400+octal:0.77:77",
        "octal:0.15:1000",
        "octal:0.75:999",
        "octal:0.34:998",
    ];
    for notation in [&flip, &tame].into_iter().chain(&heaps).map(String::as_str).chain(others) {
        let position = position(notation);
        let is_won = |mv| is_lost(&position.play(mv).unwrap().to_string(), Rule::Misere);
        let reply = position.verdict(Rule::Misere).winning_move;
        assert!(
            reply.as_ref().map_or_else(|| is_lost(notation, Rule::Misere), is_won),
            "{notation}"
        );
    }
}
