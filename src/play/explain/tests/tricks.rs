//! Checks the explanations that are specific to one game against brute force.

use super::{Oracle, cases, position, samples};
use crate::{
    games::{
        Component, Ruleset,
        chomp::Pattern,
        division::prime_factors,
        fibonacci::zeckendorf,
        hackenbush::{GROUND, folding::Change},
    },
    property,
    theory::Solvable,
};

fn xor(values: impl IntoIterator<Item = u32>) -> u32 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

/// Runs `test` on every game of every sample, with its notation.
fn check_games(mut test: impl FnMut(&Component, &str, &mut Oracle)) {
    let mut oracle = Oracle::default();
    property::check(samples::all(), 4 * cases(), |text| {
        for game in position(&text).components() {
            test(game, &game.to_string(), &mut oracle);
        }
    });
}

#[test]
fn a_canonical_position_is_the_same_game_and_is_its_own_canonical_one() {
    check_games(|game, text, oracle| {
        let canonical = game.interactive().canonical();
        assert_eq!(canonical.interactive().canonical(), canonical, "{text}");
        for beside in ["", "+nim:1", "+nim:2"] {
            let [one, other] = [game, &canonical].map(|game| format!("{game}{beside}"));
            assert_eq!(oracle.grundy(&one), oracle.grundy(&other), "{text}");
            assert_eq!(oracle.is_lost(&one, true), oracle.is_lost(&other, true), "{text}");
        }
    });
}

#[test]
fn positions_that_differ_only_in_their_limit_are_kept_apart() {
    let [one, other] = ["fibonacci:7,2", "fibonacci:7,4"].map(|text| position(text).canonical());
    assert!(one != other && one.label() != other.label());
    assert_eq!(position("fibonacci:3,4").canonical(), position("fibonacci:3,8").canonical());
}

#[test]
fn a_game_that_is_nim_in_disguise_has_the_value_of_its_piles() {
    check_games(|game, text, oracle| {
        let piles: Vec<u32> = match game {
            Component::Flip(flip) => {
                flip.face_up().flat_map(|(row, column)| [row as u32, column as u32]).collect()
            }
            Component::Division(division) => {
                let factors = |&number: &u32| {
                    assert_eq!(prime_factors(number).product::<u32>(), number);
                    prime_factors(number).count() as u32
                };
                division.grid().iter().map(|row| row.iter().map(factors).sum()).collect()
            }
            Component::Staircase(stairs) => stairs.steps().iter().copied().step_by(2).collect(),
            Component::Coins(coins) => {
                let worth = |coin| {
                    let alone = format!("{}:{}1", coins.kind().name(), "0".repeat(coin));
                    assert_eq!(coins.worth(coin).0, oracle.grundy(&alone), "{alone}");
                    coins.worth(coin).0
                };
                coins.heads().map(worth).collect()
            }
            _ => return,
        };
        assert_eq!(xor(piles), oracle.grundy(text), "{text}");
    });
}

#[test]
fn the_smallest_fibonacci_number_wins_exactly_when_it_can_be_taken() {
    let mut oracle = Oracle::default();
    for (stones, limit) in (2..=40).flat_map(|stones| (1..=stones).map(move |it| (stones, it))) {
        for misere in [false, true] {
            let terms = zeckendorf(stones - u32::from(misere));
            assert_eq!(terms.iter().sum::<u32>(), stones - u32::from(misere));
            assert!(terms.iter().all(|term| [1, 2, 3, 5, 8, 13, 21, 34].contains(term)));
            let least = *terms.last().unwrap();
            let text = format!("fibonacci:{stones},{limit}");
            assert_eq!(oracle.is_lost(&text, misere), least > limit, "{text}");
            assert!(oracle.is_lost(&format!("fibonacci:{},{}", stones - least, 2 * least), misere));
        }
    }
}

#[test]
fn each_pattern_of_chomp_says_who_wins() {
    let mut oracle = Oracle::default();
    let mut seen = [0; 4];
    for shape in 0..6u32.pow(5) {
        let rows: Vec<u32> = (0..5).map(|row| shape / 6u32.pow(row) % 6).collect();
        let Ok(bar) = crate::Position::chomp(&rows) else { continue };
        let Component::Chomp(chomp) = &bar.components()[0] else { unreachable!() };
        let (index, is_lost) = match chomp.pattern() {
            Some(Pattern::Arms(across, down)) => (0, across == down),
            Some(Pattern::TwoLines(first, second)) => (1, first == second + 1),
            Some(Pattern::Rectangle) => (2, false),
            Some(Pattern::EqualSides) => {
                let left = bar.play(&bar.parse_move("2-2").unwrap()).unwrap();
                assert!(oracle.is_lost(&left.to_string(), false), "{bar}");
                (3, false)
            }
            None => continue,
        };
        assert_eq!(oracle.is_lost(&bar.to_string(), false), is_lost, "{bar}");
        seen[index] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn every_folding_keeps_the_value_and_the_last_leaves_only_stalks() {
    check_games(|game, text, oracle| {
        let Component::Hackenbush(bush) = game else { return };
        for (edge, is_on_cycle) in bush.edges().iter().zip(bush.on_cycles()) {
            let left = bush.play(&edge.sorted()).unwrap();
            let points = |bush: &crate::games::Hackenbush| {
                let ends = bush.edges().iter().flat_map(|edge| [edge.0, edge.1]);
                ends.chain([GROUND]).collect::<std::collections::BTreeSet<_>>()
            };
            assert_eq!(points(&left) == points(bush), is_on_cycle, "{text} {edge}");
        }
        let steps = bush.foldings();
        for (index, (change, step)) in steps.iter().enumerate() {
            assert_eq!(oracle.grundy(&format!("hackenbush:{step}")), oracle.grundy(text), "{text}");
            assert_eq!(*change == Change::Fuse, index == 0 && bush.on_cycles().contains(&true));
        }
        let last = steps.last().map_or(bush, |step| &step.1);
        assert!(
            (0..last.part_count()).all(|plant| last.value(plant).0 == last.size(plant)),
            "{text}"
        );
    });
}

#[test]
fn moores_columns_have_none_left_over_exactly_in_a_lost_position() {
    check_games(|game, text, oracle| {
        let Component::Moore(moore) = game else { return };
        let columns = moore.columns();
        let counted: u32 = columns.iter().map(|&column| column * moore.ones(column)).sum();
        assert_eq!(counted, moore.piles().iter().sum::<u32>());
        let is_even = columns.iter().all(|&column| moore.ones(column) % (moore.most + 1) == 0);
        assert_eq!(is_even, oracle.is_lost(text, false), "{text}");
    });
}

#[test]
fn each_node_is_labelled_with_the_value_of_a_token_on_it() {
    check_games(|game, text, oracle| {
        let Component::TokenGraph(graph) = game else { return };
        for node in graph.nodes() {
            let alone = format!("{}:{node}", text.rsplit_once(':').unwrap().0);
            assert_eq!(graph.network.value(node).0, oracle.grundy(&alone), "{alone}");
        }
    });
}

#[test]
fn each_move_in_laskers_table_reaches_the_value_that_is_shown() {
    use crate::games::lasker::How;

    let mut oracle = Oracle::default();
    for (stones, how) in (1..=12).flat_map(|stones| How::all(stones).map(move |how| (stones, how)))
    {
        let left = match how {
            How::Take(count) => format!("lasker:{}", stones - count),
            How::Split(kept) => format!("lasker:{kept},{}", stones - kept),
        };
        assert_eq!(how.reaches(stones).0, oracle.grundy(&left), "{left}");
    }
}
