use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_staircase",
    games: &[Kind::Staircase],
    specs: &[
        StageSpec("stairs_down", Help::Nothing, &[(RoundKind::Finish, "staircase:3,0")]),
        StageSpec("stairs_pass_on", Help::Nothing, &[(RoundKind::Choose, "staircase:0,3")]),
        StageSpec("stairs_odd", Help::Nothing, &[(RoundKind::Trap, "staircase:2,3,5"), (RoundKind::Trap, "staircase:4,2,1")]),
        StageSpec("stairs_match", Help::Nothing, &[(RoundKind::Match, "game=staircase&piles=3&stones=1-4&opponent=perfect")]),
    ],
};
