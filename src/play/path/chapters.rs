//! The stages, as data. No answer is written here, since the solver grades each try. Links and
//! stored stars refer to a stage by its number, so a new stage must go at the very end.

use super::{
    Help::*,
    RoundKind::{self, Choose, Finish, Slip, Sort, Trap, Value, Win},
    Stage,
    side::{SIDE_CHAPTERS, SideChapter},
    stage::StageSpec,
};
use crate::{
    games::{Kind, Position},
    play::explain::{Endgame, NimSum},
    theory::Rule,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    OnePile,
    Traps,
    Backwards,
    Mirror,
    Groups,
    Misere,
    Mex,
    Sums,
    Disguise,
    Side(&'static SideChapter),
}

impl Chapter {
    pub const MAIN: [Self; 9] = [
        Self::OnePile,
        Self::Traps,
        Self::Backwards,
        Self::Mirror,
        Self::Groups,
        Self::Misere,
        Self::Mex,
        Self::Sums,
        Self::Disguise,
    ];

    pub fn sides() -> impl Iterator<Item = Self> {
        SIDE_CHAPTERS.iter().map(Self::Side)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MAIN.into_iter().chain(Self::sides())
    }

    /// The name of its title in the catalogues.
    pub fn name(self) -> &'static str {
        match self {
            Self::OnePile => "chapter_one_pile",
            Self::Traps => "chapter_traps",
            Self::Backwards => "chapter_backwards",
            Self::Mirror => "chapter_mirror",
            Self::Groups => "chapter_groups",
            Self::Misere => "chapter_misere",
            Self::Mex => "chapter_mex",
            Self::Sums => "chapter_sums",
            Self::Disguise => "chapter_disguise",
            Self::Side(side) => side.name,
        }
    }

    /// The games whose shortcuts the chapter teaches.
    fn games(self) -> &'static [Kind] {
        match self {
            Self::Disguise => &[Kind::Division, Kind::Flip],
            Self::Side(side) => side.games,
            _ => &[],
        }
    }

    pub fn stages(self) -> impl Iterator<Item = Stage> {
        (0..self.specs().len()).map(move |index| Stage { chapter: self, index })
    }

    /// The chapter that teaches how to find the winning move in `position`.
    pub fn teaching(position: &Position, rule: Rule) -> Option<Self> {
        let sum = NimSum::of(position, rule)?;
        if !matches!(sum.endgame, None | Some(Endgame::NotYet(_))) {
            return Some(Self::Misere);
        }
        Some(match (position.nim_piles(), position.components()) {
            (Some(piles), _) if piles.iter().filter(|&&pile| pile > 0).count() < 3 => Self::Mirror,
            (Some(_), _) => Self::Groups,
            (None, [only]) => match Self::all().find(|it| it.games().contains(&only.kind())) {
                Some(chapter) => chapter,
                None if sum.terms.len() == 1 => Self::Backwards,
                None => Self::Sums,
            },
            _ => Self::Sums,
        })
    }

    /// The position in the chapter's picture on the map.
    pub fn sample(self) -> Option<Position> {
        let notation = match self {
            Self::OnePile => "nim:3",
            Self::Traps => "nim:4",
            Self::Backwards => "batnum:1,3,4:7",
            Self::Mirror => "nim:4,4",
            Self::Groups => "nim:3,5,4",
            Self::Misere => "nim:1,1,1",
            Self::Mex => "nim:1,2,3",
            Self::Sums => "nim:2+flip:01/10",
            Self::Disguise => "division:12,5/7,30",
            Self::Side(side) => return Some(side.games[0].sample()),
        };
        notation.parse().ok()
    }

    /// The default link keys for the chapter's rounds. A round's own keys override them.
    pub(super) fn keys(self) -> &'static str {
        match self {
            Self::OnePile => "rule=normal&opponent=random",
            Self::Misere => "rule=misere&opponent=clever",
            _ => "rule=normal&opponent=clever",
        }
    }

    #[rustfmt::skip]
    pub(super) fn specs(self) -> &'static [StageSpec] {
        match self {
            Self::Side(side) => side.specs,
            Self::OnePile => &[
                StageSpec("take_all", Hand, &[(Finish, "batnum:1-3:3")]),
                StageSpec("from_five", Hand, &[(Win, "batnum:1-3:5")]),
                StageSpec("from_six", Hand, &[(Win, "batnum:1-3:6")]),
                StageSpec("from_seven", Hand, &[(Win, "batnum:1-3:7")]),
                StageSpec("from_nine", Hand, &[(Win, "batnum:1-3:9")]),
                StageSpec("no_hand", Nothing, &[(Win, "batnum:1-3:6"), (Win, "batnum:1-3:5")]),
                StageSpec("one_pile_match", Nothing, &[(RoundKind::Match, "game=batnum&takes=1-3&stones=6-11")]),
            ],
            Self::Traps => &[
                StageSpec("four_stones", Nothing, &[(Choose, "batnum:1-3:4")]),
                StageSpec("set_the_trap", Nothing, &[(Trap, "batnum:1-3:7"), (Trap, "batnum:1-3:5")]),
                StageSpec("find_a_trap", Nothing, &[(Sort, "batnum:1-3:3"), (Sort, "batnum:1-3:4"), (Sort, "batnum:1-3:6"), (Sort, "batnum:1-3:8")]),
                StageSpec("eight_stones", Nothing, &[(Trap, "batnum:1-3:11"), (Win, "batnum:1-3:10")]),
                StageSpec("next_traps", Nothing, &[(Sort, "batnum:1-3:9"), (Sort, "batnum:1-3:12"), (Sort, "batnum:1-3:16"), (Sort, "batnum:1-3:14")]),
                StageSpec("first_slip", Nothing, &[(Slip, "batnum:1-3:10&first=computer&moves=1-2"), (Slip, "batnum:1-3:14&first=computer&moves=1-1"), (Trap, "batnum:1-3:13")]),
                StageSpec("in_fours", Nothing, &[(Choose, "batnum:1-3:15")]),
                StageSpec("twenty_one", Nothing, &[(Win, "batnum:1-3:21&opponent=perfect")]),
                StageSpec("traps_match", Nothing, &[(RoundKind::Match, "game=batnum&takes=1-3&stones=13-23")]),
            ],
            Self::Backwards => &[
                StageSpec("never_two", Strip, &[(Sort, "batnum:1,3,4:2"), (Sort, "batnum:1,3,4:3"), (Sort, "batnum:1,3,4:4")]),
                StageSpec("reach_a_trap", Strip, &[(Trap, "batnum:1,3,4:5"), (Trap, "batnum:1,3,4:6")]),
                StageSpec("no_way_out", Strip, &[(Sort, "batnum:1,3,4:7"), (Sort, "batnum:1,3,4:8"), (Sort, "batnum:1,3,4:9"), (Sort, "batnum:1,3,4:10")]),
                StageSpec("backwards_slip", Strip, &[(Slip, "batnum:1,3,4:13&first=computer&moves=1-1"), (Trap, "batnum:1,3,4:12")]),
                StageSpec("nineteen", Strip, &[(Win, "batnum:1,3,4:19&opponent=perfect")]),
                StageSpec("one_or_two", Nothing, &[(Sort, "batnum:1-2:2"), (Sort, "batnum:1-2:3"), (Sort, "batnum:1-2:5"), (Sort, "batnum:1-2:6")]),
                StageSpec("backwards_match", Nothing, &[(RoundKind::Match, "game=batnum&takes=1-2&stones=7-14")]),
            ],
            Self::Mirror => &[
                StageSpec("any_number", Nothing, &[(Finish, "nim:7")]),
                StageSpec("two_piles", Nothing, &[(Choose, "nim:1,1")]),
                StageSpec("copy", Nothing, &[(Choose, "nim:3,3")]),
                StageSpec("make_twins", Nothing, &[(Trap, "nim:3,7"), (Trap, "nim:6,2")]),
                StageSpec("mirror_slip", Nothing, &[(Slip, "nim:5,8&first=computer&moves=2-3"), (Slip, "nim:2,6&first=computer&moves=2-4"), (Slip, "nim:7,4&first=computer&moves=1-2"), (Trap, "nim:5,4")]),
                StageSpec("be_the_mirror", Nothing, &[(Win, "nim:9,6&opponent=perfect")]),
                StageSpec("more_twins", Nothing, &[(Sort, "nim:4,4,1"), (Sort, "nim:2,2,5,5"), (Sort, "nim:3,1,3,1"), (Sort, "nim:2,5,2")]),
                StageSpec("mirror_match", Nothing, &[(RoundKind::Match, "game=nim&piles=2&stones=3-9&opponent=perfect")]),
            ],
            Self::Groups => &[
                StageSpec("no_twins", Nothing, &[(Choose, "nim:1,2,3")]),
                StageSpec("split", Pairs, &[(Sort, "nim:7,7"), (Sort, "nim:6,7")]),
                StageSpec("hidden_twins", Pairs, &[(Sort, "nim:1,2,3"), (Sort, "nim:1,4,5"), (Sort, "nim:2,4,7"), (Sort, "nim:3,5,6")]),
                StageSpec("lone_group", Pairs, &[(Trap, "nim:2,4,7"), (Trap, "nim:1,5,6")]),
                StageSpec("gold_inside", PairsAndHand, &[(Trap, "nim:1,4,7"), (Trap, "nim:2,3,5")]),
                StageSpec("three_alike", Pairs, &[(Trap, "nim:3,5,7"), (Trap, "nim:2,3,7")]),
                StageSpec("break_a_group", PairsAndHand, &[(Trap, "nim:1,4,6"), (Trap, "nim:2,5,4"), (Trap, "nim:1,2,4")]),
                StageSpec("mend_twins", Pairs, &[(Choose, "nim:2,4,6&opponent=perfect")]),
                StageSpec("three_piles", Pairs, &[(Win, "nim:3,4,5&opponent=perfect")]),
                StageSpec("big_groups", Pairs, &[(Trap, "nim:11,10,7"), (Trap, "nim:18,5,20")]),
                StageSpec("digits", Digits, &[(Sort, "nim:6,5,2"), (Sort, "nim:9,5,12"), (Sort, "nim:7,10,12")]),
                StageSpec("nim_sum_value", Digits, &[(Value, "nim:3,4,5"), (Value, "nim:2,5,7"), (Value, "nim:1,4,6")]),
                StageSpec("groups_slip", Bands, &[(Slip, "nim:1,4,7&first=computer&moves=3-2"), (Slip, "nim:2,5,6&first=computer&moves=3-2"), (Win, "nim:2,5,4")]),
                StageSpec("groups_match", BandsWithHint, &[(RoundKind::Match, "game=nim&piles=3&stones=1-7&opponent=perfect")]),
            ],
            Self::Misere => &[
                StageSpec("last_loses_now", Nothing, &[(Win, "nim:4")]),
                StageSpec("singles", Nothing, &[(Choose, "nim:1,1,1")]),
                StageSpec("count_singles", Nothing, &[(Sort, "nim:1,1"), (Sort, "nim:1,1,1,1"), (Sort, "nim:1,1,1,1,1")]),
                StageSpec("one_big_pile", Nothing, &[(Trap, "nim:1,1,5"), (Trap, "nim:1,4"), (Trap, "nim:1,3,1,1")]),
                StageSpec("two_big_piles", Nothing, &[(Choose, "nim:2,2"), (Choose, "nim:3,5")]),
                StageSpec("misere_slip", Nothing, &[(Slip, "nim:2,4&first=computer&moves=2-2"), (Slip, "nim:1,3&first=computer&moves=2-2"), (Win, "nim:1,1")]),
                StageSpec("both_ideas", Pairs, &[(Win, "nim:3,5,7&opponent=perfect")]),
                StageSpec("misere_match", Nothing, &[(RoundKind::Match, "game=nim&piles=3&stones=1-7&opponent=perfect")]),
            ],
            Self::Mex => &[
                StageSpec("secret_twins", Nothing, &[(Choose, "batnum:1-3:5+nim:1")]),
                StageSpec("twin_pile", Nothing, &[(Value, "batnum:1-3:5"), (Value, "batnum:1-3:6")]),
                StageSpec("first_values", Options, &[(Value, "batnum:1-3:2"), (Value, "batnum:1-3:3"), (Value, "batnum:1-3:6")]),
                StageSpec("mind_the_gap", Options, &[(Value, "batnum:1-3:4"), (Value, "batnum:1-3:5"), (Value, "batnum:1-3:7")]),
                StageSpec("other_values", Options, &[(Value, "batnum:1,3,4:4"), (Value, "batnum:1,3,4:5"), (Value, "batnum:1,3,4:7")]),
                StageSpec("zero_is_a_trap", Options, &[(Sort, "batnum:1,3,4:8"), (Sort, "batnum:1,3,4:9"), (Sort, "batnum:1,3,4:11")]),
                StageSpec("move_to_zero", Options, &[(Win, "batnum:1,3,4:13&opponent=perfect")]),
                StageSpec("mex_match", Nothing, &[(RoundKind::Match, "game=batnum&takes=1,3,4&stones=10-20&opponent=perfect")]),
            ],
            Self::Sums => &[
                StageSpec("two_games", Values, &[(Choose, "nim:2+batnum:1-3:6")]),
                StageSpec("value_of_a_sum", Nothing, &[(Value, "nim:3+batnum:1-3:6")]),
                StageSpec("equal_values", Values, &[(Trap, "nim:5+batnum:1-3:7"), (Trap, "nim:1+batnum:1-3:7")]),
                StageSpec("strange_game", Values, &[(Trap, "nim:6+ferguson:4,6")]),
                StageSpec("remainders", Values, &[(Win, "nim:7+batnum:1-3:10&opponent=perfect")]),
                StageSpec("sort_sums", Nothing, &[(Sort, "nim:2+batnum:1-3:7"), (Sort, "nim:1+batnum:1-3:5"), (Sort, "nim:1,2+batnum:1-3:7")]),
                StageSpec("sums_match", Nothing, &[(RoundKind::Match, "game=nim+batnum&takes=1-3&piles=1&stones=4-10&opponent=perfect")]),
            ],
            Self::Disguise => &[
                StageSpec("divide", Nothing, &[(Finish, "division:6")]),
                StageSpec("prime_factors", Nothing, &[(Value, "division:12"), (Value, "division:7"), (Value, "division:16")]),
                StageSpec("rows_are_piles", Disguise, &[(Trap, "division:12,1/5,7")]),
                StageSpec("sort_rows", Nothing, &[(Sort, "division:6/18"), (Sort, "division:8/30"), (Sort, "division:4/5/12")]),
                StageSpec("three_rows", Disguise, &[(Win, "division:12,5/7,30/8,1&opponent=perfect")]),
                StageSpec("move_a_star", Nothing, &[(Finish, "flip:001")]),
                StageSpec("one_star", Disguise, &[(Value, "flip:000/001"), (Value, "flip:00/01")]),
                StageSpec("two_stars", Disguise, &[(Win, "flip:0100/0001")]),
                StageSpec("disguise_match", Nothing, &[(RoundKind::Match, "game=division&piles=3&stones=2&opponent=perfect")]),
            ],
        }
    }
}
