use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_coins",
    games: &[Kind::Turtles, Kind::Mock, Kind::Ruler],
    specs: &[
        StageSpec("coins_turn", Help::Nothing, &[(RoundKind::Finish, "turtles:101")]),
        StageSpec("coins_piles", Help::Trick, &[(RoundKind::Trap, "turtles:1111"), (RoundKind::Trap, "turtles:01011")]),
        StageSpec("coins_mock", Help::Trick, &[(RoundKind::Trap, "mock:0111")]),
        StageSpec("coins_ruler", Help::Trick, &[(RoundKind::Trap, "ruler:0111")]),
        StageSpec("coins_match", Help::Nothing, &[(RoundKind::Match, "game=turtles&stones=5-7&opponent=perfect")]),
    ],
};
