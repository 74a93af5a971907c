use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_hackenbush",
    games: &[Kind::Hackenbush],
    plans: &[
        Plan("bush_cut", Help::Nothing, &[(Task::Finish, "hackenbush:0-1,1-2,1-3")]),
        Plan("bush_stalks", Help::Nothing, &[(Task::Trap, "hackenbush:0-1,1-2,0-3,3-4,4-5")]),
        Plan("bush_forks", Help::Nothing, &[(Task::Value, "hackenbush:0-1,1-2,1-3"), (Task::Value, "hackenbush:0-1,1-2,1-3,3-4")]),
        Plan("bush_cycles", Help::Nothing, &[(Task::Value, "hackenbush:0-1,1-2,0-2"), (Task::Value, "hackenbush:0-1,1-2,1-3,2-3")]),
        Plan("bush_match", Help::Nothing, &[(Task::Match, "game=hackenbush&stones=5-6&opponent=perfect")]),
    ],
};
