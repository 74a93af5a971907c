//! The test inputs, the reading of output, and the verdicts.

mod programs;

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::{Answer, Case, Flaw, OutputError, Problem, TestInput};
use crate::{
    games::IllegalMove,
    play::{Keyword, Seed},
    property::check,
    theory::Rule,
};

fn input(problem: Problem, seed: &str) -> TestInput {
    TestInput::new(problem, &Seed::parse(seed).unwrap().unwrap())
}

fn right_lines(input: &TestInput) -> Vec<String> {
    input
        .cases
        .iter()
        .map(|case| case.right_answer(input.problem.rule()).line(input.problem))
        .collect()
}

#[test]
fn a_seed_keeps_its_input() {
    let crc = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    let sums: Vec<u32> = Problem::ALL
        .iter()
        .map(|&it| crc.checksum(input(it, "1").to_string().as_bytes()))
        .collect();
    assert_eq!(sums, [474_512_326, 2_648_151_974, 3_265_534_147, 161_733_602]);
    assert_ne!(input(Problem::Nim, "1").cases, input(Problem::Nim, "2").cases);
}

#[test]
fn every_input_is_within_its_stated_limits_and_has_lost_cases() {
    check([any::<u64>()], 12, |entropy| {
        for &problem in Problem::ALL {
            let input = TestInput::new(problem, &Seed::from_entropy(entropy));
            let largest = if problem.has_takes() { 10_000 } else { 1_000_000_000 };
            for Case { takes, piles, .. } in &input.cases {
                assert!(
                    takes.len() <= 10
                        && piles.len() <= 32
                        && piles.iter().all(|&pile| pile <= largest)
                );
            }
            assert!(right_lines(&input).iter().filter(|line| *line == "lose").count() >= 12);
        }
    });
}

/// Brute force, which knows neither XOR nor mex.
fn wins(case: &Case, piles: &[u32], rule: Rule, known: &mut FxHashMap<Vec<u32>, bool>) -> bool {
    if let Some(&wins) = known.get(piles) {
        return wins;
    }
    let moves = (0..piles.len()).flat_map(|pile| (1..=piles[pile]).map(move |take| (pile, take)));
    let options: Vec<_> = moves.filter_map(|(pile, take)| after(case, piles, pile, take)).collect();
    let result = options.iter().any(|it| !wins(case, it, rule, known))
        || (options.is_empty() && rule == Rule::Misere);
    known.insert(piles.into(), result);
    result
}

fn after(case: &Case, piles: &[u32], pile: usize, take: u32) -> Option<Vec<u32>> {
    let mut left = piles.to_vec();
    left[pile] = piles[pile].checked_sub(take)?;
    (take > 0 && (case.takes.is_empty() || case.takes.contains(&take))).then_some(left)
}

#[test]
fn exactly_the_winning_moves_are_accepted() {
    for &problem in Problem::ALL {
        for case in input(problem, "1").cases.iter().filter(|case| case.stones() <= 24) {
            let (rule, known) = (problem.rule(), &mut FxHashMap::default());
            assert_eq!(
                case.flaw(Answer::Lose, rule).is_some(),
                wins(case, &case.piles, rule, known)
            );
            for (pile, take) in
                (0..case.piles.len()).flat_map(|pile| (0..25).map(move |take| (pile, take)))
            {
                let is_right = after(case, &case.piles, pile, take)
                    .is_some_and(|it| !wins(case, &it, rule, known));
                let answer = Answer::Move { pile: pile as i64 + 1, take: take.into() };
                assert_eq!(case.flaw(answer, rule).is_none(), is_right, "{case:?} {answer}");
            }
        }
    }
}

#[test]
fn output_is_read_as_programs_print_it() {
    let input = input(Problem::Nim, "1");
    let styles: [fn(usize, &str) -> String; 11] = [
        |_, line| format!("{line}\r\n"),
        |_, line| format!("{line}\nProcess finished with exit code 0\n"),
        |_, line| format!("\n  {line} \t\n\n"),
        |index, line| format!("Case {}: {}\n", index + 1, line.to_uppercase()),
        |index, line| format!("CASE #{index}:\n{line}\n"),
        |index, line| format!("{}: {line}\r", index + 1),
        |index, line| format!("Test {} {line}\n", index + 1),
        |_, line| format!("({})\n", line.replace(' ', ", ")),
        |_, line| format!("{}\n", line.replace(' ', ".0\t").replace("lose", "Lose.")),
        |_, line| format!("\u{feff}{}\n", line.replace(' ', "，").replace('1', "１")),
        |index, line| format!("{}{line}\n", if index == 0 { "```text\n" } else { "" }),
    ];
    for style in styles {
        let output: String = right_lines(&input)
            .iter()
            .enumerate()
            .map(|(index, line)| style(index, line))
            .collect();
        assert_eq!(input.check(&output).map(|it| it.mismatch), Ok(None), "{output}");
    }
}

#[test]
fn output_that_cannot_be_checked_says_why() {
    let input = TestInput::example(Problem::Nim);
    for (output, error) in [
        (input.to_string().replace('\n', "\r\n"), OutputError::IsInput),
        (
            "1 2\n\nEnter piles: lose".into(),
            OutputError::NotAnAnswer(3, "Enter piles: lose".into()),
        ),
        ("2\nlose".into(), OutputError::NotAnAnswer(1, "2".into())),
        ("1 2.5\nlose".into(), OutputError::NotAnAnswer(1, "1 2.5".into())),
        ("Case 1: 1 2\nCase 3: lose".into(), OutputError::OutOfOrder(2)),
        ("Case 2: lose".into(), OutputError::OutOfOrder(1)),
        ("1 2\nlose\nlose".into(), OutputError::TooManyAnswers(3)),
        ("lose\n".repeat(30_000), OutputError::TooLong),
    ] {
        assert_eq!(input.check(&output), Err(error));
    }
}

#[test]
fn the_first_wrong_case_comes_with_its_reason_and_the_moves_that_show_it() {
    let input = TestInput::example(Problem::Nim);
    for (output, index, flaw, left) in [
        ("lose\nlose", 0, Flaw::MissedWin, "nim:1,4,5"),
        ("1 3\nlose", 0, Flaw::LosingMove, "nim:0,4,4"),
        ("1 2\n1 1", 1, Flaw::LosingMove, "nim:1,1"),
        ("1 2", 1, Flaw::Unanswered, "nim:2,2"),
        ("0 2\nlose", 0, Flaw::Illegal(IllegalMove::NoSuchPlace), "nim:1,4,5"),
        ("1 -2\nlose", 0, Flaw::Illegal(IllegalMove::NoChange), "nim:1,4,5"),
        (
            "1 18446744073709551614\nlose",
            0,
            Flaw::Illegal(IllegalMove::TooFew { available: 3 }),
            "nim:1,4,5",
        ),
    ] {
        let report = input.check(output).unwrap();
        let mismatch = report.mismatch.unwrap();
        assert_eq!(
            (mismatch.index, mismatch.flaw, report.likely_mistake),
            (index, flaw, None),
            "{output}"
        );
        assert_eq!(mismatch.refutation.position().to_string(), left, "{output}");
    }
}

#[test]
fn one_wrong_answer_or_random_ones_name_no_mistake_and_no_number_panics() {
    let inputs: Vec<TestInput> = Problem::ALL.iter().map(|&problem| input(problem, "1")).collect();
    let number = || prop_oneof![-1..4_i64, Just(i64::MIN), Just(i64::MAX)];
    check([prop::collection::vec((number(), number()), 40)], 24, |moves| {
        let output: String = moves.iter().map(|(pile, take)| format!("{pile} {take}\n")).collect();
        for input in &inputs {
            assert_eq!(input.check(&output).unwrap().likely_mistake, None);
        }
    });
    let mut lines = right_lines(&inputs[0]);
    lines[1] = "lose".into();
    assert_eq!(inputs[0].check(&lines.join("\n")).unwrap().likely_mistake, None);
}
