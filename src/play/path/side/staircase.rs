use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_staircase",
    games: &[Kind::Staircase],
    plans: &[
        Plan("stairs_down", Help::Nothing, &[(Task::Finish, "staircase:3,0")]),
        Plan("stairs_pass_on", Help::Nothing, &[(Task::Choose, "staircase:0,3")]),
        Plan("stairs_odd", Help::Nothing, &[(Task::Trap, "staircase:2,3,5"), (Task::Trap, "staircase:4,2,1")]),
        Plan("stairs_match", Help::Nothing, &[(Task::Match, "game=staircase&piles=3&stones=1-4&opponent=perfect")]),
    ],
};
