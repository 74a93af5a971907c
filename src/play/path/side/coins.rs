use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_coins",
    games: &[Kind::Turtles, Kind::Mock, Kind::Ruler],
    plans: &[
        Plan("coins_turn", Help::Nothing, &[(Task::Finish, "turtles:101")]),
        Plan("coins_piles", Help::Trick, &[(Task::Trap, "turtles:1111"), (Task::Trap, "turtles:01011")]),
        Plan("coins_mock", Help::Trick, &[(Task::Trap, "mock:0111")]),
        Plan("coins_ruler", Help::Trick, &[(Task::Trap, "ruler:0111")]),
        Plan("coins_match", Help::Nothing, &[(Task::Match, "game=turtles&stones=5-7&opponent=perfect")]),
    ],
};
