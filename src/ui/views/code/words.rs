//! The texts of the exercises and of the checker's findings.

use crate::{
    games::IllegalMove,
    play::programming::{Answer, Flaw, Mismatch, Mistake, OutputError, Problem, TestInput},
    ui::{boards::describe_move, text::Lang},
};

pub(super) struct ProblemWords {
    pub title: &'static str,
    pub statement: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    pub hint: &'static str,
}

pub(super) fn of_problem(lang: Lang, problem: Problem) -> ProblemWords {
    let (title, statement, input, hint) = match problem {
        Problem::Nim => {
            (lang.nim_problem(), lang.nim_statement(), lang.nim_format(), lang.nim_hint())
        }
        Problem::Misere => {
            (lang.misere_problem(), lang.misere_statement(), lang.nim_format(), lang.misere_hint())
        }
        Problem::Takes => {
            (lang.takes_problem(), lang.takes_statement(), lang.takes_format(), lang.takes_hint())
        }
        Problem::Sum => {
            (lang.sum_problem(), lang.sum_statement(), lang.sum_format(), lang.sum_hint())
        }
    };
    let output = if problem == Problem::Takes { lang.take_output() } else { lang.move_output() };
    ProblemWords { title, statement, input, output, hint }
}

pub(super) fn of_error(lang: Lang, error: &OutputError, input: &TestInput) -> String {
    match error {
        OutputError::TooLong => lang.output_too_long(Answer::MOST_BYTES / 1000),
        OutputError::IsInput => lang.output_is_input().into(),
        OutputError::NotAnAnswer(line, text) => {
            let example = Answer::Move { pile: 1, take: 3 }.line(input.problem);
            lang.not_an_answer(line, text, example)
        }
        OutputError::OutOfOrder(line) => lang.case_out_of_order(line),
        OutputError::TooManyAnswers(count) => lang.too_many_answers(count, input.cases.len()),
    }
}

pub(super) fn of_flaw(
    lang: Lang,
    Mismatch { flaw, right_answer, refutation, .. }: &Mismatch,
) -> String {
    let describe = |index| {
        let ply = (index < refutation.moves().len()).then(|| refutation.ply(index))?;
        Some(describe_move(&ply.before, ply.mv, lang))
    };
    let truth = match right_answer {
        Answer::Lose => lang.case_is_lost().into(),
        _ if *flaw == Flaw::LosingMove => lang.case_had_win().into(),
        _ => describe(0).map(|order| lang.case_is_won_by(order)).unwrap_or_default(),
    };
    let fault = match flaw {
        Flaw::Unanswered => lang.case_unanswered().into(),
        Flaw::MissedWin => lang.case_missed_win().into(),
        Flaw::Illegal(IllegalMove::NoSuchPlace) => lang.case_illegal(lang.no_such_pile()),
        Flaw::Illegal(IllegalMove::NoChange) => lang.case_illegal(lang.take_at_least_one()),
        Flaw::Illegal(illegal) => lang.case_illegal(lang.illegal(*illegal)),
        // With no reply, the program has taken the last stone of a misère game.
        Flaw::LosingMove => describe(1)
            .map_or_else(|| lang.case_took_last().into(), |reply| lang.case_refuted(reply)),
    };
    lang.sentences(&[&fault, &truth])
}

pub(super) fn of_mistake(lang: Lang, mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::CountsFromZero => lang.counts_from_zero(),
        Mistake::SwapsNumbers => lang.swaps_numbers(),
        Mistake::PrintsWhatIsLeft => lang.prints_what_is_left(),
        Mistake::SkipsLostCases => lang.skips_lost_cases(),
        Mistake::TakesNothing => lang.takes_nothing(),
        Mistake::PlaysOtherRule => lang.plays_other_rule(),
        Mistake::ComparesBeforeXor => lang.compares_before_xor(),
        Mistake::TakesNimSum => lang.takes_nim_sum(),
        Mistake::IgnoresShrinking => lang.ignores_shrinking(),
        Mistake::AddsPiles => lang.adds_piles(),
        Mistake::XorsSizes => lang.xors_sizes(),
        Mistake::CombinesOutcomes => lang.combines_outcomes(),
        Mistake::UsesRemainder => lang.uses_remainder(),
        Mistake::FailsOnEmptyPiles => lang.fails_on_empty_piles(),
        Mistake::FailsOnOnes => lang.fails_on_ones(),
        Mistake::FailsOnOneLargePile => lang.fails_on_one_large_pile(),
        Mistake::FailsOnHugePiles => lang.fails_on_huge_piles(),
    }
}
