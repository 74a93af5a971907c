//! Checking a program's answers with the solver. Any winning move is accepted.

use super::{Answer, Case, Mistake, OutputError, TestInput, mistakes};
use crate::{
    games::{IllegalMove, Move},
    play::Match,
    theory::{Outcome, Rule},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    /// How many answers there were, and how many of those are right.
    pub answered: usize,
    pub right: usize,
    pub mismatch: Option<Mismatch>,
    /// A mistake that would explain the wrong answers.
    pub likely_mistake: Option<Mistake>,
}

/// The first case without a right answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mismatch {
    pub index: usize,
    pub printed: Option<Answer>,
    pub flaw: Flaw,
    pub right_answer: Answer,
    /// The moves that show the flaw: the program's move and the computer's reply, or else the winning move.
    pub refutation: Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unanswered,
    Illegal(IllegalMove),
    /// The program printed `lose` in a won position.
    MissedWin,
    /// The move leaves a won position to the other player.
    LosingMove,
}

impl Case {
    pub fn right_answer(&self, rule: Rule) -> Answer {
        match self
            .position
            .verdict(rule)
            .winning_move
            .map(|Move(placed)| placed.mv.numbers())
            .as_deref()
        {
            Some(&[pile, take]) => Answer::Move { pile: pile.into(), take: take.into() },
            _ => Answer::Lose,
        }
    }

    pub(super) fn flaw(&self, answer: Answer, rule: Rule) -> Option<Flaw> {
        let Answer::Move { pile, take } = answer else {
            return (self.right_answer(rule) != Answer::Lose).then_some(Flaw::MissedWin);
        };
        match self.legal_move(pile, take).and_then(|mv| self.position.play(&mv)) {
            Ok(after) => {
                (after.verdict(rule).outcome != Some(Outcome::Loss)).then_some(Flaw::LosingMove)
            }
            Err(illegal) => Some(Flaw::Illegal(illegal)),
        }
    }

    /// The size of the pile with this number, counted from 1.
    pub(super) fn pile(&self, number: i64) -> Option<u32> {
        self.piles.get(usize::try_from(number).ok()?.checked_sub(1)?).copied()
    }

    fn legal_move(&self, pile: i64, take: i64) -> Result<Move, IllegalMove> {
        let available = self.pile(pile).ok_or(IllegalMove::NoSuchPlace)?;
        match take {
            ..=0 => Err(IllegalMove::NoChange),
            _ if take > available.into() => Err(IllegalMove::TooFew { available }),
            _ if self.position.is_over() => Err(IllegalMove::TakeNotAllowed),
            _ => self.position.parse_move(&format!("{pile}-{take}")),
        }
    }

    fn refutation(&self, printed: Option<Answer>, rule: Rule) -> Match {
        let mut game = Match::from_position((*self.position).clone(), rule);
        let own = match printed {
            Some(Answer::Move { pile, take }) => self.legal_move(pile, take).ok(),
            _ => None,
        };
        // Both moves are legal, so playing them cannot fail.
        if let Some(mv) = own {
            _ = game.play(mv);
        }
        if let Some(mv) = game.position().verdict(rule).winning_move {
            _ = game.play(mv);
        }
        game
    }
}

impl TestInput {
    pub fn is_solved_by(&self, output: &str) -> bool {
        self.check(output).is_ok_and(|report| report.mismatch.is_none())
    }

    pub fn check(&self, output: &str) -> Result<Report, OutputError> {
        let (answers, rule) = (self.read_output(output)?, self.problem.rule());
        let flaws: Vec<_> = self
            .cases
            .iter()
            .zip(&answers)
            .map(|(case, &answer)| case.flaw(answer, rule))
            .collect();
        let mismatch = self.cases.iter().enumerate().find_map(|(index, case)| {
            let (flaw, printed) = (
                flaws.get(index).copied().unwrap_or(Some(Flaw::Unanswered))?,
                answers.get(index).copied(),
            );
            let (right_answer, refutation) =
                (case.right_answer(rule), case.refutation(printed, rule));
            Some(Mismatch { index, printed, flaw, right_answer, refutation })
        });
        Ok(Report {
            answered: answers.len(),
            right: flaws.iter().filter(|flaw| flaw.is_none()).count(),
            likely_mistake: mistakes::diagnose(self, &answers, &flaws),
            mismatch,
        })
    }
}
