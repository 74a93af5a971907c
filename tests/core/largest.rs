//! The largest positions, which brute force cannot reach.

use nimsum::{Nimber, Outcome, Rule};
use proptest::{collection::vec, prelude::*};

use crate::{RULES, is_lost, open, position, property::check};

#[test]
fn at_the_largest_sizes_a_winning_move_leaves_a_loss() {
    for game in [
        "nim&piles=32&stones=1-1000000000",
        "batnum&piles=32&stones=999999000-1000000000&takes=3-999999999",
        "chomp&piles=8&stones=10",
        "fibonacci&stones=990-1000",
        "staircase&piles=32&stones=1-10000000",
        "hackenbush&stones=100",
        "turtles&stones=32",
        "mock&stones=32",
        "ruler&stones=32",
        "moore&piles=32&stones=1-1000000000&k=7",
        "graph&piles=8&stones=100",
        "lasker&piles=8&stones=900-1000",
    ] {
        let mut wins = 0;
        for seed in 0..10 {
            let start = open(&format!("game={game}&seed={seed}")).position().clone();
            assert_eq!(position(&start.to_string()), start);
            let Some(mv) = start.verdict(Rule::Normal).winning_move else { continue };
            assert_eq!(start.play(&mv).unwrap().grundy(), Nimber::ZERO, "{start}");
            wins += 1;
        }
        assert!(wins >= 5, "{game}");
    }
}

/// Moore's rule, as the books give it.
fn moore_is_lost(most: usize, piles: &[u32], rule: Rule) -> bool {
    let count = |bit: u32| piles.iter().filter(|&&pile| pile >> bit & 1 == 1).count() % (most + 1);
    let is_endgame = rule == Rule::Misere && piles.iter().all(|&pile| pile <= 1);
    if is_endgame { count(0) == 1 } else { (0..32).all(|bit| count(bit) == 0) }
}

#[test]
fn a_lone_game_of_moores_nim_is_exact_at_every_size() {
    let pile = prop_oneof![0..=1u32, 0..=9u32, 0..=1_000_000_000u32];
    check([(1..=32usize, vec(pile, 1..=32))], 300, |(most, piles)| {
        let start = nimsum::Position::moore(most as u32, &piles).unwrap();
        for rule in RULES {
            let verdict = start.verdict(rule);
            assert_eq!(verdict.outcome == Some(Outcome::Loss), moore_is_lost(most, &piles, rule));
            if verdict.outcome == Some(Outcome::Win) && !start.is_over() {
                let left = start.play(&verdict.winning_move.unwrap()).unwrap().to_string();
                let left =
                    left.rsplit(':').next().unwrap().split(',').map(|it| it.parse().unwrap());
                assert!(moore_is_lost(most, &left.collect::<Vec<_>>(), rule), "{start} {rule:?}");
            }
        }
    });
    assert_eq!(position("moore:2:100,200,300").grundy(), Nimber::UNKNOWN);
    assert_eq!(position("moore:2:100,100,100").grundy(), Nimber::ZERO);
}

#[test]
fn an_unknown_value_stays_unknown() {
    let won = ["moore:2:100,200,300", "moore:2:40,50"].map(position);
    for position in &won {
        assert_eq!(position.verdict(Rule::Normal).outcome, Some(Outcome::Win));
    }
    let [a, b] = won.map(|position| position.grundy());
    let results = [a + b, a + Nimber(1), Nimber(1) + b, [a, b].into_iter().sum()];
    assert_eq!(results, [Nimber::UNKNOWN; 4]);
    assert_eq!(Nimber::mex([Nimber::ZERO, a]), Nimber::UNKNOWN);
    assert_eq!(format!("{a} {b:?} {:?}", Nimber(3)), "unknown Nimber(unknown) Nimber(3)");
}

#[test]
fn huge_piles_are_solved_beside_a_game_that_turns_out_to_be_a_pile() {
    let start = position("nim:1000000000,500000000+kayles:1");
    let left = start.play(&start.verdict(Rule::Misere).winning_move.unwrap()).unwrap();
    assert!(is_lost(&left.to_string(), Rule::Misere));
    assert_eq!(left.grundy(), Nimber::ZERO);
}
