use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_moore",
    games: &[Kind::Moore],
    plans: &[
        Plan("moore_two", Help::Nothing, &[(Task::Finish, "moore:2:2,3")]),
        Plan("moore_triplets", Help::Nothing, &[(Task::Sort, "moore:2:1,1,1"), (Task::Sort, "moore:2:2,2"), (Task::Sort, "moore:2:3,3,3")]),
        Plan("moore_columns", Help::Nothing, &[(Task::Trap, "moore:2:2,3,5"), (Task::Trap, "moore:2:1,2,3,4")]),
        Plan("moore_match", Help::Nothing, &[(Task::Match, "game=moore&piles=4&stones=1-3&opponent=perfect")]),
    ],
};
