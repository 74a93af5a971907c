use std::rc::Rc;

use fastrand::Rng;

use super::{Board, scene::Look};
use crate::{
    games::{Component, Position},
    play::Lang,
    ui::late::make_whole,
};

/// Changes one thing at a time about the board of `start`, and draws it with and without its past.
fn assert_kept_rows_are_fresh<G: Board>(start: &G) {
    let moves_of = |game: &G| -> Vec<G::Move> {
        (0..game.part_count()).flat_map(|part| game.moves(part)).collect()
    };
    let (mut rng, mut game, mut drawn) = (Rng::with_seed(8), start.clone(), Vec::new());
    let (mut anchor, mut shown, mut last, mut winning) = (None, None, None, None);
    let (mut binary, mut lang) = (false, Lang::En);
    for _ in 0..3000 {
        let mv = rng.choice(moves_of(&game)).filter(|_| rng.u8(..8) > 0);
        match (rng.u8(..7), mv) {
            (0, _) => anchor = rng.bool().then(|| (rng.usize(..2), rng.usize(..2))),
            (1, mv) => shown = mv,
            (2, mv) => winning = mv,
            (3, _) => binary = !binary,
            (4, _) => lang = if lang == Lang::En { Lang::Hans } else { Lang::En },
            (5, Some(mv)) => {
                let after = game.play(&mv).unwrap();
                last = Some((std::mem::replace(&mut game, after), mv));
            }
            _ if last.is_some() => last = None,
            _ => game = start.clone(),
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
    make_whole();
    for notations in [
        ["nim:3,4,5", "nim:3,1,5"],
        ["batnum:1-3:3,4,5", "batnum:1-3:3,1,5"],
        ["division:4,6/8,9/2,3", "division:4,6/2,9/2,3"],
    ] {
        let [start, after] =
            notations.map(|text| text.parse::<Position>().unwrap().components()[0].clone());
        let drawn = start.rows(&Look::plain(&start, Lang::En));
        let rows = after.rows(&Look { drawn: &drawn, ..Look::plain(&start, Lang::En) });
        let kept: Vec<_> = rows.iter().zip(&drawn).map(|(new, old)| Rc::ptr_eq(new, old)).collect();
        assert_eq!(kept, [true, false, true], "{notations:?}");
    }
}
