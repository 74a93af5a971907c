use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_hackenbush",
    games: &[Kind::Hackenbush],
    specs: &[
        StageSpec("bush_cut", Help::Nothing, &[(RoundKind::Finish, "hackenbush:0-1,1-2,1-3")]),
        StageSpec("bush_stalks", Help::Nothing, &[(RoundKind::Trap, "hackenbush:0-1,1-2,0-3,3-4,4-5")]),
        StageSpec("bush_forks", Help::Nothing, &[(RoundKind::Value, "hackenbush:0-1,1-2,1-3"), (RoundKind::Value, "hackenbush:0-1,1-2,1-3,3-4")]),
        StageSpec("bush_cycles", Help::Nothing, &[(RoundKind::Value, "hackenbush:0-1,1-2,0-2"), (RoundKind::Value, "hackenbush:0-1,1-2,1-3,2-3")]),
        StageSpec("bush_match", Help::Nothing, &[(RoundKind::Match, "game=hackenbush&stones=5-6&opponent=perfect")]),
    ],
};
