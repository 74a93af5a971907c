use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_lasker",
    games: &[Kind::Lasker],
    plans: &[
        Plan("lasker_split", Help::Nothing, &[(Task::Trap, "lasker:1,2,3")]),
        Plan("lasker_three", Help::Nothing, &[(Task::Value, "lasker:3")]),
        Plan("lasker_swap", Help::Nothing, &[(Task::Trap, "lasker:1,3,6"), (Task::Trap, "lasker:2,4,5")]),
        Plan("lasker_match", Help::Nothing, &[(Task::Match, "game=lasker&piles=2&stones=3-6&opponent=perfect")]),
    ],
};
