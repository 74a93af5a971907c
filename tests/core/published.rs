//! Figures that others have published. Each test names its source.

use nimsum::Rule;

use crate::{is_lost, position};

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
