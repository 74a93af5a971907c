//! Figures that others have published. Each test names its source.

use nimsum::{Period, Rule};

use crate::{computed, is_lost, position};

fn values(game: &str, count: u32) -> Vec<u32> {
    (0..count).map(|heap| position(&format!("{game}:{heap}")).grundy().0).collect()
}

/// The sample cases of CSES 1730, 1098 and 1729, and of HDU 1907.
#[test]
fn judge_samples() {
    for won in ["nim:5,7,2,5", "nim:4,1", "batnum:1-3:5,7,2,5", "batnum:1-3:4,1"] {
        assert!(!is_lost(won, Rule::Normal), "{won}");
    }
    assert!(is_lost("nim:3,5,6", Rule::Normal) && is_lost("batnum:1-3:4,4,4", Rule::Normal));
    let lost: Vec<_> = (1..=10)
        .filter(|stones| is_lost(&format!("batnum:1,3,4:{stones}"), Rule::Normal))
        .collect();
    assert_eq!(lost, [2, 7, 9]);
    assert!(!is_lost("nim:3,5,1", Rule::Misere) && is_lost("nim:1", Rule::Misere));
}

/// The subtraction tests of t4ccer/cgt-tools.
#[test]
fn subtraction_cycles() {
    let games: [(&str, &[u32]); 6] = [
        ("1", &[0, 1]),
        ("2", &[0, 0, 1, 1]),
        ("1,2", &[0, 1, 2]),
        ("1,2,3", &[0, 1, 2, 3]),
        ("5", &[0, 0, 0, 0, 0, 1, 1, 1, 1, 1]),
        ("2,3,5", &[0, 0, 1, 1, 2, 2, 3]),
    ];
    for (takes, cycle) in games {
        assert_eq!(
            values(&format!("batnum:{takes}"), cycle.len() as u32 * 5),
            cycle.repeat(5),
            "{takes}"
        );
    }
}

/// OEIS A014586, and the worked example of Project Euler 310.
#[test]
fn subtract_a_square() {
    let values = values("batnum:squares", 35);
    assert_eq!(values[20..], [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 3, 2, 3, 4, 0]);
    let triples = (0..30).flat_map(|a| (a..30).flat_map(move |b| (b..30).map(move |c| (a, b, c))));
    assert_eq!(triples.filter(|&(a, b, c)| values[a] ^ values[b] == values[c]).count(), 1160);
}

/// OEIS A002186, A002187 and A036685.
#[test]
fn take_and_break_values() {
    assert_eq!(values("kayles", 16), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7]);
    assert_eq!(values("octal:0.137", 16), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5]);
    let grundy = computed("grundy", 100_000);
    let zeros: Vec<_> = (0..100_000).filter(|&heap| grundy.values()[heap] == 0).collect();
    assert_eq!(
        (&zeros[..12], zeros.len(), zeros.last()),
        (&[0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270][..], 42, Some(&1222))
    );
}

/// The tables of tczajka/octal-games.
#[test]
fn octal_periods() {
    for (code, preperiod, period) in [
        ("4.0", 1, 2),
        ("0.4", 54, 34),
        ("0.055", 259, 148),
        ("4.005", 31, 79),
        ("0.156", 3479, 349),
        ("0.127", 46_578, 4),
        ("0.16", 105_351, 149_459),
    ] {
        assert_eq!(computed(code, 1 << 19).period(), Some(Period { preperiod, period }), "{code}");
    }
}

/// Project Euler 306: the strips up to a million that the first player wins.
#[test]
fn paper_strip_game() {
    assert_eq!(
        computed("0.07", 1_000_001).values().iter().filter(|&&value| value != 0).count(),
        852_938
    );
}

/// OEIS A000201 and A001950.
#[test]
fn wythoff_pairs() {
    let pairs = (1..=21).flat_map(|a| (a..=34).map(move |b| (a, b)));
    let lost = pairs.filter(|(a, b)| is_lost(&format!("wythoff:{a},{b}"), Rule::Normal));
    let lower = [1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21];
    let upper = [2, 5, 7, 10, 13, 15, 18, 20, 23, 26, 28, 31, 34];
    assert!(lost.eq(lower.into_iter().zip(upper)));
}

/// Misère Grundy values from heap 20 on, computed with CGSuite. Each is the Nim pile that loses beside its heap.
#[test]
fn misere_values() {
    for (game, values) in [
        ("kayles", [0, 6, 4, 5, 6, 7, 2, 8, 7, 6, 5, 2, 1, 10, 4, 5]),
        ("dawson", [3, 0, 0, 1, 1, 3, 0, 4, 1, 1, 0, 0, 2, 1, 5, 0]),
        ("grundy", [2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 4]),
    ] {
        for (heap, value) in (20..).zip(values) {
            assert!(is_lost(&format!("{game}:{heap}+nim:{value}"), Rule::Misere), "{game}:{heap}");
        }
    }
}

/// The sample cases of HDU 2516, 3094 and 3537, CSES 1099 and POJ 2425, and an exercise from
/// Ferguson's Game Theory (I, 1.5.6). Points are renumbered to suit the notation.
#[test]
fn the_course_games_agree_with_their_judges() {
    for (notation, first_wins) in [
        ("fibonacci:2", false),
        ("fibonacci:13", false),
        ("hackenbush:0-1,1-2", true),
        ("hackenbush:0-1,0-2", false),
        ("mock:1111", false),
        ("staircase:2,1", true),
        ("staircase:1,1,1", false),
        ("graph:1-2,1-3,3-4:1,3", true),
        ("chomp:8,5,1", true),
    ] {
        assert_eq!(!is_lost(notation, Rule::Normal), first_wins, "{notation}");
    }
}

/// From the tests of CGSuite, and for Lasker's Nim from Ferguson's Game Theory (I, 4.4).
#[test]
fn the_course_games_have_their_published_values() {
    let value = |notation: &str| crate::position(notation).grundy().0;
    assert_eq!([value("fibonacci:10,2"), value("fibonacci:10,8")], [2, 5]);
    assert_eq!(value("lasker:2,5,7"), 15);
    for (game, values) in [
        ("mock", [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31, 32, 35, 37, 38]),
        ("ruler", [1, 2, 1, 4, 1, 2, 1, 8, 1, 2, 1, 4, 1, 2, 1, 16, 1, 2, 1, 4]),
    ] {
        let lone_head = |tails| value(&format!("{game}:{}1", "0".repeat(tails)));
        assert_eq!(std::array::from_fn(lone_head), values);
    }
}
