//! The lessons, as data. No answer is written here: the solver marks each try.

use crate::{session::Lesson, theory::Rule, ui::text::Lang};

/// What the learner must do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    FindTheMove,
    TellOutcome,
    TellValue,
    BeatTheComputer,
}

/// What stands beside the board to help.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aid {
    Nothing,
    Strip,
    /// The stones in powers of two, and no table.
    Groups,
    Binary,
    Options,
    Disguise,
}

pub(super) struct Step {
    pub text: fn(Lang) -> &'static str,
    pub position: &'static str,
    pub goal: Goal,
    pub aid: Aid,
}

pub(super) struct Plan {
    pub title: fn(Lang) -> &'static str,
    pub rule: Rule,
    pub steps: &'static [Step],
}

macro_rules! plan {
    ($title:ident, $rule:ident: $($text:ident $position:literal $goal:ident $aid:ident;)+) => {
        Plan {
            title: Lang::$title,
            rule: Rule::$rule,
            steps: &[$(Step { text: Lang::$text, position: $position, goal: Goal::$goal, aid: Aid::$aid }),+],
        }
    };
}

pub(super) fn plan(lesson: Lesson) -> Plan {
    match lesson {
        Lesson::OnePile => plan! { one_pile, Normal:
            one_pile_1 "batnum:1-3:3" FindTheMove Nothing;
            one_pile_2 "batnum:1-3:4" TellOutcome Nothing;
            one_pile_3 "batnum:1-3:6" FindTheMove Nothing;
            one_pile_4 "batnum:1-3:11" FindTheMove Nothing;
            one_pile_5 "batnum:1-3:21" BeatTheComputer Nothing;
        },
        Lesson::Backwards => plan! { backwards, Normal:
            backwards_1 "batnum:1,3,4:2" TellOutcome Strip;
            backwards_2 "batnum:1,3,4:5" FindTheMove Strip;
            backwards_3 "batnum:1,3,4:7" TellOutcome Strip;
            backwards_4 "batnum:1,3,4:19" BeatTheComputer Strip;
        },
        Lesson::Mirror => plan! { mirror, Normal:
            mirror_1 "nim:1,1" TellOutcome Nothing;
            mirror_2 "nim:3,3" TellOutcome Nothing;
            mirror_3 "nim:3,7" FindTheMove Nothing;
            mirror_4 "nim:9,6" BeatTheComputer Nothing;
        },
        Lesson::Binary => plan! { binary, Normal:
            binary_1 "nim:1,2,3" TellOutcome Groups;
            binary_2 "nim:1,4,7" FindTheMove Groups;
            binary_3 "nim:11,10,7" FindTheMove Binary;
            binary_4 "nim:3,4,5" BeatTheComputer Binary;
        },
        Lesson::Misere => plan! { misere, Misere:
            misere_1 "nim:4" FindTheMove Nothing;
            misere_2 "nim:1,1,1" TellOutcome Nothing;
            misere_3 "nim:1,1,5" FindTheMove Nothing;
            misere_4 "nim:3,5,7" BeatTheComputer Binary;
        },
        Lesson::Mex => plan! { mex, Normal:
            mex_1 "batnum:1-3:2" TellValue Options;
            mex_2 "batnum:1-3:4" TellValue Options;
            mex_3 "batnum:1,3,4:4" TellValue Options;
            mex_4 "batnum:1,3,4:13" BeatTheComputer Options;
        },
        Lesson::Sums => plan! { sums_lesson, Normal:
            sums_1 "nim:3+batnum:1-3:6" TellValue Nothing;
            sums_2 "nim:5+batnum:1-3:7" FindTheMove Binary;
            sums_3 "nim:6+ferguson:4,6" FindTheMove Binary;
            sums_4 "nim:7+batnum:1-3:10" BeatTheComputer Binary;
        },
        Lesson::Disguise => plan! { disguise, Normal:
            disguise_1 "division:12" TellValue Nothing;
            disguise_2 "division:12,1/5,7" FindTheMove Disguise;
            disguise_3 "flip:000/001" TellValue Nothing;
            disguise_4 "division:12,5/7,30/8,1" BeatTheComputer Disguise;
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Outcome, Position, play::Keyword, ui::views::learn::question::HIGHEST_ANSWER};

    #[test]
    fn the_solver_can_do_every_step_and_each_lesson_ends_in_a_game() {
        for &lesson in Lesson::ALL {
            let Plan { rule, steps, .. } = plan(lesson);
            assert_eq!(steps.last().unwrap().goal, Goal::BeatTheComputer);
            for step in steps {
                let position: Position = step.position.parse().unwrap();
                let verdict = position.verdict(rule);
                match step.goal {
                    Goal::FindTheMove | Goal::BeatTheComputer => {
                        assert!(verdict.winning_move.is_some(), "{position}")
                    }
                    // Each of these steps leads its reader to a trap.
                    Goal::TellOutcome => {
                        assert_eq!(verdict.outcome, Some(Outcome::Loss), "{position}")
                    }
                    Goal::TellValue => assert!(position.grundy().0 <= HIGHEST_ANSWER, "{position}"),
                }
            }
        }
    }
}
