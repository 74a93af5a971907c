use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_chomp",
    games: &[Kind::Chomp],
    plans: &[
        Plan("chomp_bite", Help::Nothing, &[(Task::Finish, "chomp:3")]),
        Plan("chomp_arms", Help::Nothing, &[(Task::Sort, "chomp:4,1"), (Task::Sort, "chomp:3,1,1"), (Task::Sort, "chomp:2,1,1,1")]),
        Plan("chomp_square", Help::Nothing, &[(Task::Win, "chomp:4,4,4,4")]),
        Plan("chomp_two_rows", Help::Nothing, &[(Task::Trap, "chomp:4,4"), (Task::Trap, "chomp:6,3")]),
        Plan("chomp_match", Help::Nothing, &[(Task::Match, "game=chomp&piles=2&stones=3-8&opponent=perfect")]),
    ],
};
