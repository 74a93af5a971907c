//! The test inputs. A student may check their output days later, so a seed must keep its cases.

use std::{fmt, sync::Arc};

use super::Problem;
use crate::{
    games::{Position, notation::Joined},
    play::{Keyword, Seed},
    theory::Rng,
};

/// Only XOR can solve a pile this large.
const LARGEST_NIM_PILE: u32 = 1_000_000_000;
/// With a set of takes, a program must be able to fill in a table up to the pile.
const LARGEST_TABLED_PILE: u32 = 10_000;
const CASES_PER_SIZE: usize = 8;

/// Small positions on which the usual mistakes go wrong.
const NIM_TRAPS: [&[u32]; 20] = [
    &[1],
    &[0, 1],
    &[1, 1],
    &[2],
    &[1, 0, 1],
    &[1, 1, 1],
    &[0, 0, 2],
    &[1, 2],
    &[2, 1],
    &[1, 1, 1, 1],
    &[1, 0, 1, 1, 0],
    &[2, 2],
    &[1, 3],
    &[1, 1, 3],
    &[3, 0, 1],
    &[1, 2, 3],
    &[1, 4, 1, 1],
    &[3, 4, 5],
    &[2, 4, 6],
    &[3, 5, 7],
];
/// With so few piles, even the first failure on a large number is easy to read.
const LARGE_NIM_TRAPS: [&[u32]; 3] =
    [&[65_537, 1], &[LARGEST_NIM_PILE, 999_999_999], &[1, LARGEST_NIM_PILE, 1]];
/// The takes and the pile.
const TAKES_TRAPS: [(&[u32], u32); 10] = [
    (&[1, 2], 0),
    (&[2, 3], 1),
    (&[1, 3, 4], 2),
    (&[2, 3], 2),
    (&[1, 2], 3),
    (&[3, 1], 4),
    (&[1, 3, 4], 5),
    (&[2, 5], 6),
    (&[1, 3, 4], 7),
    (&[1, 2, 3], 21),
];
const SUM_TRAPS: [(&[u32], &[u32]); 10] = [
    (&[1, 2], &[0, 0]),
    (&[2, 3], &[1, 0]),
    (&[1, 2], &[0, 1]),
    (&[1, 2], &[1, 1]),
    (&[1, 2], &[1, 2]),
    (&[1, 2], &[3]),
    (&[1, 3, 4], &[1, 3]),
    (&[1, 2], &[1, 4]),
    (&[1, 2, 3], &[1, 2, 3]),
    (&[1, 3, 4], &[4, 5, 2]),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    /// It is empty in Nim, where any number may be taken.
    pub takes: Vec<u32>,
    pub piles: Vec<u32>,
    pub position: Arc<Position>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestInput {
    pub problem: Problem,
    /// It has the seed, so that a second download is not mistaken for the first.
    pub file_name: String,
    /// From small to large, so that the first failure is easy to follow.
    pub cases: Vec<Case>,
}

impl Case {
    fn new(takes: &[u32], piles: &[u32]) -> Self {
        let ranges: Vec<_> = takes.iter().map(|&take| take..=take).collect();
        let position =
            if takes.is_empty() { Position::nim(piles) } else { Position::batnum(&ranges, piles) };
        let position =
            position.unwrap_or_else(|_| unreachable!("the cases are within the games' limits"));
        Self { takes: takes.into(), piles: piles.into(), position: position.into() }
    }

    pub(super) fn stones(&self) -> u64 {
        self.piles.iter().copied().map(u64::from).sum()
    }

    /// The case's lines in the input of `problem`.
    pub fn lines(&self, problem: Problem) -> String {
        let list = |numbers: &[u32]| format!("{}\n{}\n", numbers.len(), Joined(numbers, " "));
        match problem {
            Problem::Nim | Problem::Misere => list(&self.piles),
            Problem::Takes => format!("{}{}\n", list(&self.takes), self.piles[0]),
            Problem::Sum => list(&self.takes) + &list(&self.piles),
        }
    }
}

impl TestInput {
    pub fn new(problem: Problem, seed: &Seed) -> Self {
        let mut cases: Vec<Case> = match problem {
            Problem::Nim | Problem::Misere => {
                // With no stone at all, a misère game is won and yet has no move to print.
                let empty: Option<&[u32]> = (problem == Problem::Nim).then_some(&[0, 0]);
                NIM_TRAPS
                    .into_iter()
                    .chain(LARGE_NIM_TRAPS)
                    .chain(empty)
                    .map(|piles| Case::new(&[], piles))
                    .collect()
            }
            Problem::Takes => TAKES_TRAPS.map(|(takes, pile)| Case::new(takes, &[pile])).into(),
            Problem::Sum => SUM_TRAPS.map(|(takes, piles)| Case::new(takes, piles)).into(),
        };
        // The most piles, and the largest pile.
        let sizes: &[(u32, u32)] = match problem.has_takes() {
            false => &[(4, 7), (6, 31), (10, 1_000), (32, LARGEST_NIM_PILE)],
            true => &[(3, 12), (4, 30), (6, 200), (10, LARGEST_TABLED_PILE)],
        };
        let rng = &mut seed.rng(problem.word());
        for &size in sizes {
            // A random position is nearly always won, so every third is made a lost one.
            cases.extend((0..CASES_PER_SIZE).map(|index| draw(problem, size, index % 3 == 0, rng)));
        }
        cases.sort_by_key(Case::stones);
        let word: String =
            seed.to_string().chars().filter(|c| c.is_alphanumeric()).take(12).collect();
        Self { problem, file_name: format!("{}-{word}.txt", problem.word()), cases }
    }

    /// The two cases in the problem's statement: a won one and a lost one.
    pub fn example(problem: Problem) -> Self {
        let cases = match problem {
            Problem::Nim => [Case::new(&[], &[3, 4, 5]), Case::new(&[], &[2, 2])],
            Problem::Misere => [Case::new(&[], &[1, 1, 4]), Case::new(&[], &[1, 1, 1])],
            Problem::Takes => [Case::new(&[1, 3, 4], &[6]), Case::new(&[1, 3, 4], &[7])],
            Problem::Sum => [Case::new(&[1, 3, 4], &[4, 5]), Case::new(&[1, 3, 4], &[1, 3])],
        };
        Self { problem, file_name: String::new(), cases: cases.into() }
    }
}

fn draw(problem: Problem, (most_piles, largest): (u32, u32), is_lost: bool, rng: &mut Rng) -> Case {
    let mut takes = Vec::new();
    if problem.has_takes() {
        let count = rng.between(2, 2 + largest.ilog10()) as usize;
        while takes.len() < count {
            let take = rng.between(1, 3 + largest.isqrt());
            takes.extend((!takes.contains(&take)).then_some(take));
        }
    }
    let count = if problem == Problem::Takes { 1 } else { rng.between(2, most_piles) };
    let piles: Vec<u32> = (0..count).map(|_| rng.between(largest / 3, largest)).collect();
    let case = Case::new(&takes, &piles);
    let verdict = case.position.verdict(problem.rule());
    let lost = verdict.winning_move.filter(|_| is_lost).and_then(|mv| case.position.play(&mv).ok());
    lost.as_ref().and_then(Position::piles).map_or(case.clone(), |piles| Case::new(&takes, piles))
}

/// Writes the input file.
impl fmt::Display for TestInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.cases.len())?;
        self.cases.iter().try_for_each(|case| f.write_str(&case.lines(self.problem)))
    }
}
