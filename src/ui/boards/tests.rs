use std::rc::Rc;

use fastrand::Rng;

use super::{Board, scene::Look};
use crate::{
    games::{Component, Nim, Position},
    play::Lang,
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
fn a_move_draws_only_its_own_pile_again() {
    let (start, after) = (Nim::new(vec![3, 4, 5]), Nim::new(vec![3, 1, 5]));
    let drawn = start.rows(&Look::plain(&start, Lang::En));
    let rows = after.rows(&Look { drawn: &drawn, ..Look::plain(&start, Lang::En) });
    let kept: Vec<bool> = rows.iter().zip(&drawn).map(|(new, old)| Rc::ptr_eq(new, old)).collect();
    assert_eq!(kept, [true, false, true]);
}
