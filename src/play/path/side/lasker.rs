use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_lasker",
    games: &[Kind::Lasker],
    specs: &[
        StageSpec("lasker_split", Help::Nothing, &[(RoundKind::Trap, "lasker:1,2,3")]),
        StageSpec("lasker_three", Help::Nothing, &[(RoundKind::Value, "lasker:3")]),
        StageSpec("lasker_swap", Help::Nothing, &[(RoundKind::Trap, "lasker:1,3,6"), (RoundKind::Trap, "lasker:2,4,5")]),
        StageSpec("lasker_match", Help::Nothing, &[(RoundKind::Match, "game=lasker&piles=2&stones=3-6&opponent=perfect")]),
    ],
};
