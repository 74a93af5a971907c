use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_chomp",
    games: &[Kind::Chomp],
    specs: &[
        StageSpec("chomp_bite", Help::Nothing, &[(RoundKind::Finish, "chomp:3")]),
        StageSpec("chomp_arms", Help::Nothing, &[(RoundKind::Sort, "chomp:4,1"), (RoundKind::Sort, "chomp:3,1,1"), (RoundKind::Sort, "chomp:2,1,1,1")]),
        StageSpec("chomp_square", Help::Nothing, &[(RoundKind::Win, "chomp:4,4,4,4")]),
        StageSpec("chomp_two_rows", Help::Nothing, &[(RoundKind::Trap, "chomp:4,4"), (RoundKind::Trap, "chomp:6,3")]),
        StageSpec("chomp_match", Help::Nothing, &[(RoundKind::Match, "game=chomp&piles=2&stones=3-8&opponent=perfect")]),
    ],
};
