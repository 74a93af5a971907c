use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_moore",
    games: &[Kind::Moore],
    specs: &[
        StageSpec("moore_two", Help::Nothing, &[(RoundKind::Finish, "moore:2:2,3")]),
        StageSpec("moore_triplets", Help::Nothing, &[(RoundKind::Sort, "moore:2:1,1,1"), (RoundKind::Sort, "moore:2:2,2"), (RoundKind::Sort, "moore:2:3,3,3")]),
        StageSpec("moore_columns", Help::Nothing, &[(RoundKind::Trap, "moore:2:2,3,5"), (RoundKind::Trap, "moore:2:1,2,3,4")]),
        StageSpec("moore_match", Help::Nothing, &[(RoundKind::Match, "game=moore&piles=4&stones=1-3&opponent=perfect")]),
    ],
};
