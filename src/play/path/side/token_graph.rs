use super::{Help, Kind, RoundKind, SideChapter, StageSpec};

#[rustfmt::skip]
pub(super) const CHAPTER: SideChapter = SideChapter {
    name: "chapter_token_graph",
    games: &[Kind::Graph],
    specs: &[
        StageSpec("graph_slide", Help::Nothing, &[(RoundKind::Finish, "graph:1-2,1-3,2-3:1")]),
        StageSpec("graph_back", Help::Nothing, &[(RoundKind::Sort, "graph:1-3,2-3,2-4,3-5,4-5:1"), (RoundKind::Sort, "graph:1-3,1-5,2-3,2-4,3-5,4-5:1")]),
        StageSpec("graph_values", Help::Nothing, &[(RoundKind::Value, "graph:1-3,1-5,2-3,2-4,3-5,4-5:1"), (RoundKind::Value, "graph:1-3,1-5,2-3,2-4,3-5,4-5:1,4")]),
        StageSpec("graph_match", Help::Nothing, &[(RoundKind::Match, "game=graph&piles=2&stones=9&opponent=perfect")]),
    ],
};
