//! How the computer plays.

use nimsum::{Match, Rule};
use proptest::{collection::vec, prelude::*};

use crate::{RULES, let_computer_play, open, oracle::Oracle, property::check, samples};

fn start(notation: &str, rule: Rule, more: &str) -> Match {
    open(&format!("game={notation}&rule={rule:?}&first=computer&{more}"))
}

fn reply(notation: &str, rule: Rule, more: &str) -> String {
    let mut game = start(notation, rule, more);
    let_computer_play(&mut game);
    game.position().to_string()
}

fn nim(piles: &[u32]) -> String {
    format!("nim:{}", piles.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

#[test]
fn perfect_agrees_with_brute_force_on_up_to_four_piles_of_up_to_nine() {
    let mut oracle = Oracle::default();
    for count in 1..=4 {
        for code in 1..10u32.pow(count) {
            let mut piles: Vec<u32> =
                (0..count).map(|place| code / 10u32.pow(place) % 10).collect();
            let notation = nim(&piles);
            let largest = *piles.iter().max().unwrap();
            *piles.iter_mut().find(|pile| **pile == largest).unwrap() -= 1;
            for rule in RULES {
                let left = reply(&notation, rule, "");
                if oracle.is_lost(&notation, rule == Rule::Misere) {
                    assert_eq!(
                        left,
                        nim(&piles),
                        "{notation} {rule:?} should lose one from the largest pile"
                    );
                } else {
                    assert!(
                        oracle.is_lost(&left, rule == Rule::Misere),
                        "{notation} {rule:?} left {left}"
                    );
                }
            }
        }
    }
}

#[test]
fn perfect_wins_every_large_won_game_against_random_play() {
    let piles = vec(2..=1_000_000u32, 1..=32);
    let strategies = RULES.map(|rule| (Just(rule), piles.clone(), any::<u32>()));
    check(strategies, 150, |(rule, piles, seed)| {
        // Bouton: with a pile above 1, the first player wins under either rule unless the XOR is 0.
        let perfect_starts = piles.iter().fold(0, |xor, pile| xor ^ pile) != 0;
        let first = if perfect_starts { "computer" } else { "you" };
        let mut game = start(&nim(&piles), rule, &format!("you=random&seed={seed}&first={first}"));
        let mut perfect_to_move = perfect_starts;
        while let Some(mv) = game.computer_move() {
            game.play(mv).unwrap();
            perfect_to_move = !perfect_to_move;
        }
        assert_eq!(perfect_to_move, rule == Rule::Misere, "{piles:?} {rule:?}");
    });
}

#[test]
fn perfect_handles_the_faults_of_other_programs() {
    assert_eq!(reply("nim:1,1,1,6", Rule::Misere, ""), "nim:1,1,1,0");
    assert_eq!(reply("nim:1,1,5", Rule::Misere, ""), "nim:1,1,1");
    assert_eq!(reply("nim:5,5", Rule::Normal, ""), "nim:4,5");
    assert_eq!(reply("batnum:1-3:3", Rule::Normal, ""), "batnum:1-3:0");
}

#[test]
fn perfect_prolongs_a_lost_game() {
    for (lost, left) in [
        ("batnum:2-5:14", "batnum:2-5:12"),
        ("ferguson:5,9", "ferguson:8,1"),
        ("flip:000/000/001", "flip:000/001/000"),
        ("division:8,1/2,9", "division:4,1/2,9"),
        ("nim:2+nim:9,11", "nim:2+nim:9,10"),
    ] {
        assert_eq!(reply(lost, Rule::Normal, ""), left);
    }
}

#[test]
fn every_opponent_finishes_every_game_with_legal_moves() {
    check(samples::all(), 6, |notation| {
        for (rule, opponent) in
            RULES.into_iter().flat_map(|rule| ["perfect", "clever"].map(|name| (rule, name)))
        {
            let mut game = start(&notation, rule, &format!("you=random&opponent={opponent}"));
            let_computer_play(&mut game);
            assert!(game.position().is_over(), "{notation} {opponent}");
        }
    });
}

#[test]
fn clever_sees_a_near_win_and_avoids_a_near_loss() {
    for seed in 0..30 {
        let more = format!("opponent=clever&seed={seed}");
        assert_eq!(reply("nim:1000000", Rule::Misere, &more), "nim:1");
        assert_eq!(reply("nim:1,7", Rule::Normal, &more), "nim:1,1");
        assert_eq!(reply("nim:1,1,5", Rule::Misere, &more), "nim:1,1,1");
        let left = reply("nim:9,6", Rule::Normal, &more);
        assert!(left[4..].split(',').all(|pile| pile != "0" && pile != "1"), "{left}");
    }
}

#[test]
fn clever_is_stronger_than_random_and_weaker_than_perfect() {
    let clever_wins = |rival: &str| {
        let won = |seed: &u32| {
            let mut game = open(&format!(
                "seed={seed}&rule=normal&first=computer&opponent=clever&you={rival}"
            ));
            let_computer_play(&mut game);
            std::iter::from_fn(|| game.undo().then_some(())).count() % 2 == 1
        };
        (0..60).filter(won).count()
    };
    assert!(clever_wins("random") >= 50);
    assert!(clever_wins("perfect") <= 3);
}

#[test]
fn replies_are_the_same_after_an_undo_and_a_reload() {
    for opponent in ["perfect", "clever", "random"] {
        let mut game = open(&format!("game=nim+flip&seed=again&you=random&opponent={opponent}"));
        while let Some(mv) = game.computer_move() {
            assert_eq!(open(&game.link()).computer_move(), Some(mv.clone()));
            game.play(mv.clone()).unwrap();
            assert!(game.undo());
            assert_eq!(game.computer_move(), Some(mv));
            assert!(game.redo());
        }
    }
}

#[test]
fn a_deal_keeps_to_its_ranges_and_uses_all_of_them() {
    let (mut counts, mut sizes, mut misere) = (Vec::new(), Vec::new(), 0);
    for seed in 0..500 {
        let game = open(&format!("seed={seed}"));
        let piles: Vec<u32> =
            game.position().to_string()[4..].split(',').map(|pile| pile.parse().unwrap()).collect();
        counts.push(piles.len() as u32);
        sizes.extend(piles);
        misere += u32::from(game.rule() == Rule::Misere);
    }
    for (mut drawn, range) in [(counts, 3..=7), (sizes, 5..=31)] {
        drawn.sort();
        drawn.dedup();
        assert_eq!(drawn, range.collect::<Vec<_>>());
    }
    assert!((200..300).contains(&misere));
}
