//! Where play is promised to be exact, and what happens beyond.

use nimsum::{Outcome, Rule};
use proptest::{collection::vec, sample::select};

use crate::{
    RULES, is_lost, let_computer_play, open, oracle::Oracle, position, property::check,
    samples::GAMES,
};

fn grid(side: usize, separator: &str, cell: impl Fn(usize) -> usize) -> String {
    let row = |row| {
        (0..side)
            .map(|column| cell(row * side + column).to_string())
            .collect::<Vec<_>>()
            .join(separator)
    };
    (0..side).map(row).collect::<Vec<_>>().join("/")
}

/// The solver decides it, and if it calls it won, it calls the position after its move lost.
fn assert_exact(notation: &str, rule: Rule) {
    let position = position(notation);
    let verdict = position.verdict(rule);
    assert!(verdict.outcome.is_some(), "{notation} is beyond the budget");
    if verdict.outcome == Some(Outcome::Win) {
        let next = position.play(&verdict.winning_move.unwrap()).unwrap();
        assert!(is_lost(&next.to_string(), rule), "{notation} {rule:?}");
    }
}

#[test]
fn the_largest_positions_are_exact() {
    let division = format!("division:{}", grid(50, ",", |cell| 10_000 - cell * 3));
    let tame_sum = format!(
        "nim:1000000,7+batnum:3-999:1000000,999999+batnum:2,5,7:1000000+batnum:squares:50000+{division}"
    );
    for rule in RULES {
        for notation in
            [&division, &tame_sum, "ferguson:1000,998", "ferguson:998,995", "wythoff:200,199"]
        {
            assert_exact(notation, rule);
        }
    }
    assert_exact(
        "kayles:1000,999+grundy:1000+octal:4.7777777777777777:1000+wythoff:200,7",
        Rule::Normal,
    );
    assert_exact(
        &format!("flip:{}+ferguson:1000,999+{division}", grid(16, "", |cell| cell % 3 % 2)),
        Rule::Normal,
    );
}

#[test]
fn misere_flip_is_exact_at_four_by_four() {
    let mut oracle = Oracle::default();
    for board in
        ["1111/1111/1111/1111", "0110/1001/1001/0111", "0000/0000/0000/0001", "0101/1010/0101/1010"]
    {
        let notation = format!("flip:{board}");
        assert_eq!(is_lost(&notation, Rule::Misere), oracle.is_lost(&notation, true), "{notation}");
    }
}

#[test]
fn misere_sums_of_three_small_components_are_exact() {
    let largest = [
        "nim:12,11,10,9,8,7,6",
        "batnum:1-12:12,12,12",
        "ferguson:8,8",
        "ferguson:7,8",
        "flip:111/111",
        "division:12,12/12,8",
    ];
    for (i, a) in largest.iter().enumerate() {
        for (j, b) in largest.iter().enumerate().skip(i) {
            for c in &largest[j..] {
                assert_exact(&format!("{a}+{b}+{c}"), Rule::Misere);
            }
        }
    }
}

#[test]
fn every_default_deal_is_playable_and_exact_in_misere() {
    let assert_playable_and_exact = |games: Vec<&str>| {
        let deal = games.join("+");
        for seed in 0..6 {
            let game = open(&format!("game={deal}&seed={seed}"));
            assert!(!game.position().is_over(), "{deal} {seed}");
            assert_exact(&game.position().to_string(), Rule::Misere);
        }
    };
    let counts = [1, 2, 3, 4, 8];
    for count in counts {
        for &game in GAMES {
            assert_playable_and_exact(vec![game; count]);
        }
    }
    let mixed = counts.map(|count| vec(select(GAMES), count));
    check(mixed, 8, assert_playable_and_exact);
}

#[test]
fn beyond_the_budget_the_verdict_is_unknown_until_the_position_shrinks() {
    let mut game = open("game=dawson:150&rule=misere&you=random&seed=1");
    let verdict = game.position().verdict(Rule::Misere);
    assert_eq!((verdict.outcome, verdict.winning_move), (None, None));
    let_computer_play(&mut game);
    assert!(game.position().is_over());
    assert!(game.undo() && game.undo() && game.undo());
    assert!(game.position().verdict(Rule::Misere).outcome.is_some());
}

#[test]
fn misere_traps_are_not_played_as_nim() {
    for lost in ["ferguson:1,2", "ferguson:1,5", "ferguson:1,8", "flip:0011"] {
        assert!(is_lost(lost, Rule::Misere), "{lost}");
    }
    assert!(!is_lost("nim:2,3", Rule::Misere));
}
