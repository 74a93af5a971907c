//! The library as another crate uses it.

use nimsum::{Fault, Game, Match, Outcome, Position, Rule, Seat, Solver};

use crate::{
    RULES, open,
    oracle::{Oracle, options},
    position,
    property::check,
    samples,
};

/// Any game of the oracle's, as a game from outside the crate. A move is what it leaves.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Notation(String);

impl Game for Notation {
    type Move = String;

    fn options(&self) -> impl Iterator<Item = (String, Self)> {
        options(&self.0).into_iter().map(|left| (left.clone(), Self(left)))
    }
}

#[test]
fn a_game_that_gives_only_its_moves_is_solved_alone_and_in_sums() {
    let (mut oracle, solver) = (Oracle::default(), Solver::new());
    check(samples::all(), samples::cases(1, 3), |notation| {
        // As text, the piles of Lasker's Nim split into too many orders to try.
        if notation.contains("lasker") {
            return;
        }
        let sum: Vec<_> = notation.split('+').map(|game| Notation(game.into())).collect();
        let value: nimsum::Nimber = sum.iter().map(|game| solver.value(game)).sum();
        assert_eq!(value.0, oracle.grundy(&notation), "{notation}");
        for rule in RULES {
            let mut is_lost = |text: &str| oracle.is_lost(text, rule == Rule::Misere);
            let outcome = if is_lost(&notation) { Outcome::Loss } else { Outcome::Win };
            assert_eq!(solver.outcome(&sum, rule), Some(outcome), "{notation} {rule:?}");
            let after = |(index, left): (usize, String)| {
                let mut games: Vec<_> = notation.split('+').collect();
                games[index] = &left;
                games.join("+")
            };
            let mut found: Vec<_> =
                solver.winning_moves(&sum, rule).unwrap().into_iter().map(after).collect();
            found.sort();
            let expected: Vec<_> =
                options(&notation).into_iter().filter(|it| is_lost(it)).collect();
            assert_eq!(found, expected, "{notation} {rule:?}");
        }
    });
}

#[test]
fn every_game_is_built_without_a_string() {
    let faces = [false, true, true];
    let cases = [
        (Position::nim(&[3, 4]), "nim:3,4"),
        (Position::batnum(&[1..=3, 7..=7], &[21]), "batnum:1-3,7:21"),
        (Position::ferguson(5, 8), "ferguson:5,8"),
        (Position::flip(&[faces, faces]), "flip:011/011"),
        (Position::division(&[[12, 5], [7, 30]]), "division:12,5/7,30"),
        (Position::kayles(&[9]), "kayles:9"),
        (Position::dawson(&[9]), "dawson:9"),
        (Position::grundys_game(&[9]), "grundy:9"),
        (Position::octal(&[0, 1, 3, 7], &[9]), "octal:0.137:9"),
        (Position::wythoff(8, 5), "wythoff:8,5"),
        (Position::chomp(&[5, 5, 3]), "chomp:5,5,3"),
        (Position::fibonacci(17, Some(6)), "fibonacci:17,6"),
        (Position::staircase(&[2, 0, 1]), "staircase:2,0,1"),
        (Position::hackenbush(&[]), "hackenbush:0"),
        (Position::turning_turtles(&faces), "turtles:011"),
        (Position::mock_turtles(&faces), "mock:011"),
        (Position::ruler(&faces), "ruler:011"),
        (Position::lasker(&[2, 5, 7]), "lasker:2,5,7"),
        (Position::moore(2, &[4, 8, 9]), "moore:2:4,8,9"),
        (Position::graph(&[(1, 2), (1, 3)], &[1, 3]), "graph:1-2,1-3:1,3"),
    ];
    for game in samples::GAMES {
        assert!(cases.iter().any(|(_, notation)| notation.starts_with(game)), "{game} is missing");
    }
    for (built, notation) in cases {
        assert_eq!(built, Ok(position(notation)));
        assert_eq!(built.unwrap().to_string(), notation);
    }
}

#[test]
fn building_keeps_to_the_limits_of_the_notation() {
    for (built, fault) in [
        (Position::nim(&[]), Fault::Missing),
        (Position::nim(&[1; 33]), Fault::TooManyNumbers(32)),
        (Position::ferguson(0, 3), Fault::OutOfRange { min: 1, max: 1000 }),
        (Position::division(&[vec![2, 3], vec![4]]), Fault::WrongCount { expected: 2, found: 1 }),
        (Position::octal(&[0, 8], &[9]), Fault::NotACode),
        (Position::batnum(&[], &[9]), Fault::Missing),
        (Position::graph(&[(1, 1)], &[1]), Fault::Cycle),
        (Position::sum([]), Fault::Missing),
        (Position::sum(std::iter::repeat(position("nim:1"))), Fault::TooManyComponents(8)),
    ] {
        assert_eq!(built.unwrap_err().fault, fault);
    }
}

#[test]
fn a_match_tells_the_turn_the_winner_and_the_history() {
    let mut game = Match::from_position(position("nim:1,2"), Rule::Misere);
    assert_eq!((game.turn(), game.winner()), (Some(Seat::You), None));
    game.play(game.position().parse_move("2-2").unwrap()).unwrap();
    assert_eq!(game.turn(), Some(Seat::Other));
    game.play(game.computer_move().unwrap()).unwrap();
    assert_eq!((game.turn(), game.winner()), (None, Some(Seat::You)));
    let history =
        |game: &Match| game.history().map(|(seat, mv)| (seat, mv.to_string())).collect::<Vec<_>>();
    assert_eq!(history(&game), [(Seat::You, "2-2".into()), (Seat::Other, "1-1".into())]);
    game.undo();
    assert_eq!(history(&game), [(Seat::You, "2-2".into())]);
    assert_eq!(open("game=nim:3&first=computer").turn(), Some(Seat::Other));
}

#[test]
fn a_shared_link_survives_words_stuck_to_its_end() {
    assert_eq!(open("#seed=42&v=1，快来玩"), open("#seed=42"));
}

#[test]
fn moves_need_no_names_of_their_own() {
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Pile(u32);

    impl Game for Pile {
        type Move = ();

        fn options(&self) -> impl Iterator<Item = ((), Self)> {
            (1..=self.0.min(2)).map(|take| ((), Self(self.0 - take)))
        }
    }
    assert_eq!(Solver::new().outcome(&[Pile(3)], Rule::Misere), Some(Outcome::Win));
}
