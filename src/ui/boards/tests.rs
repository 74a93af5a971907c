//! Tests of the row cache, and of the style sheets' coverage of the pieces.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use proptest::{prelude::*, sample::Index};
use strum::VariantArray;

use super::{
    AllBoards, BoardSet,
    board::PlayableBoard,
    piece::{Modifier, PieceKind},
    scene::RenderContext,
};
use crate::{
    games::{Component, Position},
    property::check,
    ui::text::Lang,
};

/// One change to a board's position or render context. An `Index` picks one of the legal moves.
#[derive(Clone, Debug)]
enum Change {
    Anchor(Option<(usize, usize)>),
    Preview(Option<Index>),
    Winning(Option<Index>),
    Regroup,
    Play(Index),
    ForgetLast,
    Restart,
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        prop::option::of((0..2usize, 0..2usize)).prop_map(Change::Anchor),
        any::<Option<Index>>().prop_map(Change::Preview),
        any::<Option<Index>>().prop_map(Change::Winning),
        Just(Change::Regroup),
        any::<Index>().prop_map(Change::Play),
        Just(Change::ForgetLast),
        Just(Change::Restart),
    ]
}

/// Applies random changes, and after each compares the rows built with and without the cache.
fn assert_cached_rows_match<G: PlayableBoard>(start: &G) {
    let lang = Lang::english();
    let pick = |game: &G, index: Index| {
        let moves: Vec<_> = (0..game.part_count()).flat_map(|part| game.moves(part)).collect();
        (!moves.is_empty()).then(|| index.get(&moves).clone())
    };
    check([prop::collection::vec(change(), 0..60)], 100, |changes| {
        let mut game = start.clone();
        let mut cached = Vec::new();
        let (mut anchor, mut previewed, mut last, mut winning) = (None, None, None, None);
        let mut binary = false;
        for change in changes {
            match change {
                Change::Anchor(coords) => anchor = coords,
                Change::Preview(index) => previewed = index.and_then(|index| pick(&game, index)),
                Change::Winning(index) => winning = index.and_then(|index| pick(&game, index)),
                Change::Regroup => binary = !binary,
                Change::Play(index) => {
                    let Some(mv) = pick(&game, index) else { continue };
                    let after = game.play(&mv).unwrap();
                    last = Some((std::mem::replace(&mut game, after), mv));
                }
                Change::ForgetLast => last = None,
                Change::Restart => game = start.clone(),
            }
            let ctx = RenderContext {
                anchor,
                preview: previewed.as_ref(),
                last_move: last.as_ref().map(|(before, mv)| (before, mv)),
                winning: winning.iter().collect(),
                binary,
                ..RenderContext::plain(start, lang)
            };
            let fresh = game.rows(&ctx);
            cached = game.rows(&RenderContext { cache: &cached, ..ctx });
            assert_eq!(cached, fresh);
        }
    });
}

#[test]
fn cached_rows_equal_freshly_built_rows() {
    let sum: Position = "nim:9,7,120+batnum:1-3:9,8+division:12,30/8,8".parse().unwrap();
    let [Component::Nim(nim), Component::Batnum(batnum), Component::Division(division)] =
        sum.components()
    else {
        panic!("{sum} has other games")
    };
    assert_cached_rows_match(nim);
    assert_cached_rows_match(batnum);
    assert_cached_rows_match(division);
}

#[test]
fn only_the_row_that_changed_is_rebuilt() {
    let lang = Lang::english();
    for notations in [
        ["nim:3,4,5", "nim:3,1,5"],
        ["batnum:1-3:3,4,5", "batnum:1-3:3,1,5"],
        ["division:4,6/8,9/2,3", "division:4,6/2,9/2,3"],
    ] {
        let [start, after] =
            notations.map(|text| text.parse::<Position>().unwrap().components()[0].clone());
        let cached = AllBoards.rows(&start, &RenderContext::plain(&start, lang));
        let rows = AllBoards
            .rows(&after, &RenderContext { cache: &cached, ..RenderContext::plain(&start, lang) });
        let reused: Vec<_> =
            rows.iter().zip(&cached).map(|(new, old)| Rc::ptr_eq(new, old)).collect();
        assert_eq!(reused, [true, false, true], "{notations:?}");
    }
}

/// The text of every style sheet under `folder`.
fn style_sheets(folder: &Path) -> String {
    let read = |path: PathBuf| {
        if path.is_dir() {
            style_sheets(&path)
        } else {
            fs::read_to_string(path).unwrap_or_default()
        }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_kind_of_piece_and_every_modifier_has_a_css_rule() {
    let css = style_sheets(Path::new("styles"));
    let visible = PieceKind::VARIANTS.iter().filter(|&&kind| kind != PieceKind::EmptySlot);
    for class in visible.map(|kind| kind.class()).chain(Modifier::VARIANTS.iter().map(Into::into)) {
        let continues_name = |c: char| c.is_alphanumeric() || c == '-';
        let is_styled =
            css.split(&format!(".{class}")).skip(1).any(|rest| !rest.starts_with(continues_name));
        assert!(is_styled, "no style sheet mentions .{class}");
    }
}
