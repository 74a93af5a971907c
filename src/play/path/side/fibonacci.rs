use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_fibonacci",
    games: &[Kind::Fibonacci],
    specs: &[
        StageSpec("fibonacci_greed", Help::Nothing, &[(RoundKind::Win, "fibonacci:4")]),
        StageSpec("fibonacci_traps", Help::Nothing, &[(RoundKind::Sort, "fibonacci:3"), (RoundKind::Sort, "fibonacci:6"), (RoundKind::Sort, "fibonacci:5"), (RoundKind::Sort, "fibonacci:8")]),
        StageSpec("fibonacci_sum", Help::Trick, &[(RoundKind::Trap, "fibonacci:12"), (RoundKind::Win, "fibonacci:16")]),
        StageSpec("fibonacci_match", Help::Nothing, &[(RoundKind::Match, "game=fibonacci&stones=9-20&opponent=perfect")]),
    ],
};
