//! One suite that every game and every sum must pass.

use std::collections::BTreeSet;

use nimsum::{IllegalMove, Outcome, Rule};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    RULES,
    oracle::{Oracle, options},
    position,
    property::check,
    samples,
};

fn assert_solved(notation: &str, oracle: &mut Oracle) {
    let position = position(notation);
    assert_eq!(position.grundy().0, oracle.grundy(notation), "{notation}");
    for rule in RULES {
        let misere = rule == Rule::Misere;
        let lost = oracle.is_lost(notation, misere);
        let verdict = position.verdict(rule);
        assert_eq!(
            verdict.outcome,
            Some(if lost { Outcome::Loss } else { Outcome::Win }),
            "{notation} {rule:?}"
        );
        assert_eq!(
            verdict.winning_move.is_some(),
            !lost && !position.is_over(),
            "{notation} {rule:?}"
        );
        if let Some(mv) = verdict.winning_move {
            let next = position.play(&mv).unwrap().to_string();
            assert!(oracle.is_lost(&next, misere), "{notation} {rule:?}: {mv} does not win");
        }
    }
}

#[test]
fn listed_moves_are_exactly_the_rules_moves() {
    check(samples::all(), 30, |notation| {
        let position = position(&notation);
        let reached: BTreeSet<_> =
            position.moves().map(|mv| position.play(&mv).unwrap().to_string()).collect();
        assert_eq!(reached, options(&notation), "{notation}");
        assert_eq!(position.is_over(), reached.is_empty(), "{notation}");
    });
}

/// Text in the form of a move, which may or may not be legal.
fn move_text() -> impl Strategy<Value = String> {
    let component = select(&["", "", "b", "c"]);
    let number = (0..5u32).prop_map(|number| number.to_string());
    (component, vec(number, 1..=5))
        .prop_map(|(component, numbers)| format!("{component}{}", numbers.join("-")))
}

#[test]
fn moves_that_are_not_listed_are_refused() {
    let (mut accepted, mut refused) = (0, 0);
    // 600 texts a position on average. The length varies so that a failure can shrink to one.
    let strategies = samples::all().map(|notation| (notation, vec(move_text(), 1..1200)));
    check(strategies, 10, |(notation, texts)| {
        let position = position(&notation);
        let listed: Vec<_> = position.moves().collect();
        for text in texts {
            match position.parse_move(&text) {
                Ok(mv) => {
                    assert!(listed.contains(&mv), "{notation} accepts {text}");
                    accepted += 1;
                }
                Err(_) => {
                    assert!(
                        listed.iter().all(|mv| mv.to_string() != text),
                        "{notation} refuses {text}"
                    );
                    refused += 1;
                }
            }
        }
    });
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}

#[test]
fn random_play_ends_and_notation_round_trips_on_the_way() {
    let strategies = samples::all().map(|notation| (notation, vec(any::<Index>(), 0..200)));
    check(strategies, 20, |(notation, choices)| {
        let mut current = position(&notation);
        assert_eq!(current.to_string(), notation);
        for played in 0.. {
            assert!(played < 400, "{notation} does not end");
            assert_eq!(position(&current.to_string()), current);
            let moves: Vec<_> = current.moves().collect();
            if moves.is_empty() {
                break;
            }
            // Play goes on with the first move, so that a shrunk list still reaches the end.
            let mv = choices.get(played).map_or(&moves[0], |choice| choice.get(&moves));
            assert_eq!(current.parse_move(&mv.to_string()), Ok(mv.clone()));
            current = current.play(mv).unwrap();
        }
        assert!(current.is_over());
    });
}

#[test]
fn values_outcomes_and_winning_moves_agree_with_brute_force() {
    let mut oracle = Oracle::default();
    check(samples::all(), 30, |notation| {
        assert_solved(&notation, &mut oracle);
    });
}

#[test]
fn every_small_position_agrees_with_brute_force() {
    let mut oracle = Oracle::default();
    for (a, b) in (1..=40).flat_map(|a| (1..=40).map(move |b| (a, b))) {
        assert_solved(&format!("ferguson:{a},{b}"), &mut oracle);
    }
    for (a, b) in (0..=30).flat_map(|a| (0..=30).map(move |b| (a, b))) {
        assert_solved(&format!("wythoff:{a},{b}"), &mut oracle);
    }
    for bits in 0..512 {
        assert_solved(
            &format!("flip:{:03b}/{:03b}/{:03b}", bits & 7, bits >> 3 & 7, bits >> 6),
            &mut oracle,
        );
    }
    for (low, high) in (1..=6).flat_map(|low| (low..=8).map(move |high| (low, high))) {
        for stones in 0..=40 {
            assert_solved(&format!("batnum:{low}-{high}:{stones},9"), &mut oracle);
        }
    }
}

/// The solver relies on a theorem that every subtraction pile equals a Nim pile in misère sums.
#[test]
fn every_subtraction_set_up_to_six_is_right_beside_wild_games() {
    let mut oracle = Oracle::default();
    for set in 1..64 {
        let takes: Vec<_> = (1..=6)
            .filter(|take| set >> (take - 1) & 1 == 1)
            .map(|take| take.to_string())
            .collect();
        for stones in 0..=14 {
            for beside in ["nim:1", "ferguson:5,4", "flip:0011"] {
                let notation =
                    position(&format!("batnum:{}:{stones}+{beside}", takes.join(","))).to_string();
                assert_solved(&notation, &mut oracle);
            }
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    use IllegalMove::*;
    for (notation, mv, cause) in [
        ("nim:3,4", "3-1", NoSuchPlace),
        ("nim:3,4", "b1-1", NoSuchPlace),
        ("nim:3,4", "1-0", NoChange),
        ("nim:3,4", "1-4", TooFew { available: 3 }),
        ("nim:3,4", "1", Malformed),
        ("nim:0", "1-1", GameOver),
        ("batnum:1,3:9", "1-2", TakeNotAllowed),
        ("ferguson:5,8", "1-8", BadSplit),
        ("kayles:5", "1-3-0", TakeNotAllowed),
        ("kayles:5", "1-2-4", TooFew { available: 5 }),
        ("grundy:6", "1-0-3", BadSplit),
        ("wythoff:8,5", "3-6", TooFew { available: 5 }),
        ("flip:01/10", "2-2-2-1", FaceDown),
        ("flip:01/10", "2-1-1-2", BadPartner),
        ("chomp:3,2", "1-1", Poisoned),
        ("chomp:3,2", "2-3", NoSuchPlace),
        ("fibonacci:9", "9", TakeNotAllowed),
        ("fibonacci:9,2", "3", TakeNotAllowed),
        ("hackenbush:0-1,1-2", "0-2", NotJoined),
        ("turtles:110", "3-1", NotAHead),
        ("turtles:111", "3-2-1", TooManyChanges { most: 2 }),
        ("moore:2:1,1,1", "1-1-2-1-3-1", TooManyChanges { most: 2 }),
        ("graph:1-2,2-3:1", "1-3", NotJoined),
        ("division:12,5", "1-1-5", NotADivisor),
        ("division:12,5", "1-1-0", NotADivisor),
        ("division:12,5", "1-1-6-1-3", Malformed),
    ] {
        assert_eq!(position(notation).parse_move(mv), Err(cause), "{notation} {mv}");
    }
    let in_second_game = position("nim:1+nim:1").parse_move("b1-1").unwrap();
    assert_eq!(position("nim:1").play(&in_second_game), Err(NoSuchPlace));
}
