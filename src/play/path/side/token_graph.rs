use super::{Help, Kind, Plan, SideChapter, Task};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_token_graph",
    games: &[Kind::Graph],
    plans: &[
        Plan("graph_slide", Help::Nothing, &[(Task::Finish, "graph:1-2,1-3,2-3:1")]),
        Plan("graph_back", Help::Nothing, &[(Task::Sort, "graph:1-3,2-3,2-4,3-5,4-5:1"), (Task::Sort, "graph:1-3,1-5,2-3,2-4,3-5,4-5:1")]),
        Plan("graph_values", Help::Nothing, &[(Task::Value, "graph:1-3,1-5,2-3,2-4,3-5,4-5:1"), (Task::Value, "graph:1-3,1-5,2-3,2-4,3-5,4-5:1,4")]),
        Plan("graph_match", Help::Nothing, &[(Task::Match, "game=graph&piles=2&stones=9&opponent=perfect")]),
    ],
};
