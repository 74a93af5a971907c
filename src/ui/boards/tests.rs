use std::rc::Rc;

use proptest::{prelude::*, sample::Index};

use super::{Board, scene::Look};
use crate::{
    games::{Component, Position},
    property::check,
    ui::text::Lang,
};

/// One change to what a board shows. An index picks a move.
#[derive(Clone, Debug)]
enum Change {
    Anchor(Option<(usize, usize)>),
    Preview(Option<Index>),
    Mark(Option<Index>),
    Regroup,
    Play(Index),
    ForgetLast,
    Restart,
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        prop::option::of((0..2usize, 0..2usize)).prop_map(Change::Anchor),
        any::<Option<Index>>().prop_map(Change::Preview),
        any::<Option<Index>>().prop_map(Change::Mark),
        Just(Change::Regroup),
        any::<Index>().prop_map(Change::Play),
        Just(Change::ForgetLast),
        Just(Change::Restart),
    ]
}

/// Changes one thing at a time about the board of `start`, and draws it with and without its past.
fn assert_kept_rows_are_fresh<G: Board>(start: &G) {
    let lang = Lang::english();
    let pick = |game: &G, index: Index| {
        let moves: Vec<_> = (0..game.part_count()).flat_map(|part| game.moves(part)).collect();
        (!moves.is_empty()).then(|| index.get(&moves).clone())
    };
    check([prop::collection::vec(change(), 0..60)], 100, |changes| {
        let mut game = start.clone();
        let mut drawn = Vec::new();
        let (mut anchor, mut shown, mut last, mut winning) = (None, None, None, None);
        let mut binary = false;
        for change in changes {
            match change {
                Change::Anchor(cell) => anchor = cell,
                Change::Preview(index) => shown = index.and_then(|index| pick(&game, index)),
                Change::Mark(index) => winning = index.and_then(|index| pick(&game, index)),
                Change::Regroup => binary = !binary,
                Change::Play(index) => {
                    let Some(mv) = pick(&game, index) else { continue };
                    let after = game.play(&mv).unwrap();
                    last = Some((std::mem::replace(&mut game, after), mv));
                }
                Change::ForgetLast => last = None,
                Change::Restart => game = start.clone(),
            }
            let look = Look {
                anchor,
                shown: shown.as_ref(),
                last: last.as_ref().map(|(before, mv)| (before, mv)),
                winning: winning.iter().collect(),
                binary,
                ..Look::plain(start, lang)
            };
            let fresh = game.rows(&look);
            drawn = game.rows(&Look { drawn: &drawn, ..look });
            assert_eq!(drawn, fresh);
        }
    });
}

#[test]
fn a_kept_row_is_the_row_that_would_be_drawn() {
    let sum: Position = "nim:9,7,120+batnum:1-3:9,8+division:12,30/8,8".parse().unwrap();
    let [Component::Nim(nim), Component::Batnum(batnum), Component::Division(division)] =
        sum.components()
    else {
        panic!("{sum} has other games")
    };
    assert_kept_rows_are_fresh(nim);
    assert_kept_rows_are_fresh(batnum);
    assert_kept_rows_are_fresh(division);
}

#[test]
fn only_the_row_that_changed_is_drawn_again() {
    let lang = Lang::english();
    for notations in [
        ["nim:3,4,5", "nim:3,1,5"],
        ["batnum:1-3:3,4,5", "batnum:1-3:3,1,5"],
        ["division:4,6/8,9/2,3", "division:4,6/2,9/2,3"],
    ] {
        let [start, after] =
            notations.map(|text| text.parse::<Position>().unwrap().components()[0].clone());
        let drawn = start.rows(&Look::plain(&start, lang));
        let rows = after.rows(&Look { drawn: &drawn, ..Look::plain(&start, lang) });
        let kept: Vec<_> = rows.iter().zip(&drawn).map(|(new, old)| Rc::ptr_eq(new, old)).collect();
        assert_eq!(kept, [true, false, true], "{notations:?}");
    }
}
