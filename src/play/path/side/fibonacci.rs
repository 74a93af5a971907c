use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_fibonacci",
    games: &[Kind::Fibonacci],
    plans: &[
        Plan("fibonacci_greed", Help::Nothing, &[(Task::Win, "fibonacci:4")]),
        Plan("fibonacci_traps", Help::Nothing, &[(Task::Sort, "fibonacci:3"), (Task::Sort, "fibonacci:6"), (Task::Sort, "fibonacci:5"), (Task::Sort, "fibonacci:8")]),
        Plan("fibonacci_sum", Help::Trick, &[(Task::Trap, "fibonacci:12"), (Task::Win, "fibonacci:16")]),
        Plan("fibonacci_match", Help::Nothing, &[(Task::Match, "game=fibonacci&stones=9-20&opponent=perfect")]),
    ],
};
