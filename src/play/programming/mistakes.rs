//! Naming a program's mistake from its answers alone. A mistake is named only if no answer speaks against it.

use strum::VariantArray;

use super::{Answer, Case, Flaw, Problem, TestInput};
use crate::{games::Position, theory::Rule};

/// A few answers would fit many mistakes by chance.
const FEWEST_ANSWERS: usize = 10;
/// Above this, a pile no longer fits into 16 bits, or into a table of ordinary size.
const LARGE_PILE: u32 = 32_767;

/// The first that fits is named, so the more particular ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Mistake {
    CountsFromZero,
    SwapsNumbers,
    /// It prints how many stones stay in the pile, and not how many are taken.
    PrintsWhatIsLeft,
    /// It prints no line for a lost case.
    SkipsLostCases,
    /// In a lost case, it prints a move that takes nothing.
    TakesNothing,
    /// It plays normal Nim in the misère problem, or the other way round.
    PlaysOtherRule,
    /// In C, `a ^ b == 0` means `a ^ (b == 0)`.
    ComparesBeforeXor,
    /// `p - p ^ sum` means `(p - p) ^ sum`, so the take is always the nim-sum.
    TakesNimSum,
    /// It uses a pile that `p ^ sum` does not make smaller, as `p ^ sum < p` does in C.
    IgnoresShrinking,
    AddsPiles,
    /// It takes the XOR of the piles' sizes, and not of their values.
    XorsSizes,
    /// It counts the won piles, and ignores their values.
    CombinesOutcomes,
    /// It uses the rule for takes from 1 to the largest.
    UsesRemainder,
    FailsOnEmptyPiles,
    FailsOnOnes,
    FailsOnOneLargePile,
    FailsOnHugePiles,
}

/// `flaws` has the check's result for each of the `answers`.
pub(super) fn diagnose(
    input: &TestInput,
    answers: &[Answer],
    flaws: &[Option<Flaw>],
) -> Option<Mistake> {
    let wrong_cases = input.cases.iter().zip(flaws).filter_map(|(case, flaw)| flaw.map(|_| case));
    let evidence = Evidence { input, answers, wrong_cases: wrong_cases.collect() };
    if answers.len() < FEWEST_ANSWERS || evidence.wrong_cases.is_empty() {
        return None;
    }
    Mistake::VARIANTS.iter().copied().find(|&mistake| evidence.fits(mistake))
}

struct Evidence<'a> {
    input: &'a TestInput,
    answers: &'a [Answer],
    wrong_cases: Vec<&'a Case>,
}

impl Evidence<'_> {
    fn fits(&self, mistake: Mistake) -> bool {
        let (problem, rule) = (self.input.problem, self.input.problem.rule());
        let is_nim = !problem.has_takes();
        let large_piles = |case: &Case| case.piles.iter().filter(|&&pile| pile > 1).count();
        match mistake {
            Mistake::CountsFromZero => {
                self.is_right_with(|_, pile, take| Some((pile.checked_add(1)?, take)))
            }
            Mistake::SwapsNumbers => self.is_right_with(|_, pile, take| Some((take, pile))),
            Mistake::PrintsWhatIsLeft => self.is_right_with(|case, pile, left| {
                Some((pile, i64::from(case.pile(pile)?).checked_sub(left)?))
            }),
            Mistake::SkipsLostCases => {
                let won: Vec<&Case> = self
                    .input
                    .cases
                    .iter()
                    .filter(|it| it.right_answer(rule) != Answer::Lose)
                    .collect();
                won.len() == self.answers.len()
                    && won.iter().zip(self.answers).all(|(case, &it)| case.flaw(it, rule).is_none())
            }
            Mistake::TakesNothing => self.pairs().all(|(case, answer)| {
                let meant = if matches!(answer, Answer::Move { take: 0, .. }) {
                    Answer::Lose
                } else {
                    answer
                };
                case.flaw(meant, rule).is_none()
            }),
            Mistake::PlaysOtherRule => {
                let other = if rule == Rule::Normal { Rule::Misere } else { Rule::Normal };
                is_nim && self.pairs().all(|(case, answer)| case.flaw(answer, other).is_none())
            }
            Mistake::ComparesBeforeXor => {
                is_nim
                    && self.loses_exactly_if(|case| {
                        case.piles
                            .split_last()
                            .is_some_and(|(&last, rest)| xor(rest) ^ u32::from(last == 0) != 0)
                    })
            }
            Mistake::TakesNimSum => is_nim && self.always_takes(|_, sum| sum),
            Mistake::IgnoresShrinking => {
                is_nim && rule == Rule::Normal && self.always_takes(|pile, sum| pile - (pile ^ sum))
            }
            Mistake::AddsPiles => {
                is_nim && self.loses_exactly_if(|case| case.stones().is_multiple_of(2))
            }
            Mistake::XorsSizes => {
                problem == Problem::Sum && self.loses_exactly_if(|case| xor(&case.piles) == 0)
            }
            Mistake::CombinesOutcomes => {
                problem == Problem::Sum
                    && self.loses_exactly_if(|case| won_piles(case).is_multiple_of(2))
            }
            Mistake::UsesRemainder => {
                let period = |case: &Case| case.takes.iter().max().map_or(1, |largest| largest + 1);
                problem == Problem::Takes
                    && self.loses_exactly_if(|case| case.piles[0].is_multiple_of(period(case)))
            }
            Mistake::FailsOnEmptyPiles => self.fails_only_if(|case| case.piles.contains(&0)),
            Mistake::FailsOnOnes => {
                rule == Rule::Misere && self.fails_only_if(|case| large_piles(case) == 0)
            }
            Mistake::FailsOnOneLargePile => {
                rule == Rule::Misere && self.fails_only_if(|case| large_piles(case) == 1)
            }
            Mistake::FailsOnHugePiles => {
                self.fails_only_if(|case| case.piles.iter().any(|&pile| pile > LARGE_PILE))
            }
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (&Case, Answer)> {
        self.input.cases.iter().zip(self.answers.iter().copied())
    }

    /// Whether every answer is right once `correct` has changed its pile and its take.
    fn is_right_with(&self, correct: impl Fn(&Case, i64, i64) -> Option<(i64, i64)>) -> bool {
        self.pairs().all(|(case, answer)| {
            let corrected = match answer {
                Answer::Lose => Some(answer),
                Answer::Move { pile, take } => {
                    correct(case, pile, take).map(|(pile, take)| Answer::Move { pile, take })
                }
            };
            corrected.is_some_and(|it| case.flaw(it, self.input.problem.rule()).is_none())
        })
    }

    fn loses_exactly_if(&self, predicts_loss: impl Fn(&Case) -> bool) -> bool {
        self.pairs().all(|(case, answer)| (answer == Answer::Lose) == predicts_loss(case))
    }

    /// Whether some move is wrong, and every move takes what `formula` gives for its pile and the nim-sum.
    fn always_takes(&self, formula: impl Fn(i64, i64) -> i64) -> bool {
        let follows = |(case, answer): (&Case, Answer)| match answer {
            Answer::Lose => xor(&case.piles) == 0,
            Answer::Move { pile, take } => case
                .pile(pile)
                .is_some_and(|it| take == formula(it.into(), xor(&case.piles).into())),
        };
        self.wrong_cases.iter().any(|case| xor(&case.piles) != 0) && self.pairs().all(follows)
    }

    /// One wrong answer says little about its cause, so this needs two.
    fn fails_only_if(&self, is_special: impl Fn(&Case) -> bool) -> bool {
        self.wrong_cases.len() >= 2 && self.wrong_cases.iter().copied().all(is_special)
    }
}

fn xor(piles: &[u32]) -> u32 {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

/// How many of the piles would be a win if each were played alone.
fn won_piles(case: &Case) -> usize {
    let alone = |&pile: &u32| case.position.components()[0].interactive().with_piles(&[pile]);
    case.piles
        .iter()
        .filter_map(alone)
        .filter(|game| Position::of(game.clone()).grundy().0 != 0)
        .count()
}
