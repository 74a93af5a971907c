//! Positions as people type and paste them.

use nimsum::{Fault, Position};

use crate::position;

#[test]
fn a_pasted_grid_is_read_in_all_its_forms() {
    for pasted in [
        "12\t5\r\n7\t30\r\n",
        "\u{feff}12,5\n\n7,30\n\n",
        "12;5;\n7;30;",
        "  12   5\n   7  30",
        "12, 5 / 7, 30",
        "１２，５\n７、３０",
        "\"12\",\"5\"\r\"7\",\"30\"\r,",
        "| 12 | 5 |\n| 7 | 30 |",
        "[[12, 5],\n [7, 30]]",
    ] {
        assert_eq!(
            position(&format!("division:{pasted}")).to_string(),
            "division:12,5/7,30",
            "{pasted:?}"
        );
    }
}

#[test]
fn untidy_notation_is_read_as_the_tidy_one() {
    for (typed, tidy) in [
        ("flip:0100,0011 1000", "flip:0100/0011/1000"),
        ("3 4 5", "nim:3,4,5"),
        ("nim:\n3\r\n4\r\n5\r\n", "nim:3,4,5"),
        ("NIM : 3 , 4 , 5", "nim:3,4,5"),
        ("nim 3,4 ferguson 5,8", "nim:3,4+ferguson:5,8"),
        ("3,4 + flip:0 1/1 0", "nim:3,4+flip:01/10"),
        ("batnum: 3, 1, 2 : 21", "batnum:1-3:21"),
        ("batnum:1 ～ 3：21", "batnum:1-3:21"),
        ("batnum:4,3,1,4:20", "batnum:1,3,4:20"),
        ("batnum:{2, 5, 6}:20", "batnum:2,5,6:20"),
        ("Dawson’s Kayles 12 + Grundy's game 9", "dawson:12+grundy:9"),
        ("nim:{3,4,5}", "nim:3,4,5"),
        ("nim:1e5, 10^5, 1.5E+3, 12.0", "nim:100000,100000,1500,12"),
        ("batnum:3 to 9:21", "batnum:3-9:21"),
        ("Moore’s Nim 2: 4 8 9 + Fibonacci Nim 20", "moore:2:4,8,9+fibonacci:20"),
        ("Mock Turtles 0 1 0 1", "mock:0101"),
        ("chomp:5 5 3 0", "chomp:5,5,3"),
        ("hackenbush:[[0, 1], [1, 2]]", "hackenbush:0-1,1-2"),
        ("graph:1 → 2 → 3, 1->3, 1-3", "graph:1-2,2-3,1-3:1"),
        ("batnum: Squares :29", "batnum:squares:29"),
    ] {
        assert_eq!(position(typed).to_string(), tidy, "{typed:?}");
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_row() {
    use Fault::*;
    let many = |item: &str, count: usize, separator: &str| vec![item; count].join(separator);
    for (typed, fault, row) in [
        ("", Missing, None),
        ("nim:", Missing, None),
        ("nim:3,,4", Missing, None),
        ("chess:1", UnknownGame, None),
        ("nim:3,4.5", NotANumber, None),
        ("nim:3,-4", OutOfRange { min: 0, max: 1_000_000_000 }, None),
        ("nim:1000000001", OutOfRange { min: 0, max: 1_000_000_000 }, None),
        ("nim:10^99", OutOfRange { min: 0, max: 1_000_000_000 }, None),
        ("nim:3^5", NotANumber, None),
        ("nim:1e5+3", Ambiguous, None),
        ("turtles:0,,1", Missing, None),
        ("staircase:,2,1", Missing, None),
        ("turtles:101\n011", TooManyRows(1), None),
        ("staircase:12 5\n7 30", TooManyRows(1), None),
        ("nim:1.000", NotANumber, None),
        ("nim:1.25e1", NotANumber, None),
        ("batnum:1,3:1000001", OutOfRange { min: 0, max: 1_000_000 }, None),
        ("nim:1,000", Ambiguous, None),
        ("nim:3,\"1,500\",7", Ambiguous, None),
        (&many("1", 33, ","), TooManyNumbers(32), None),
        (&many("nim:1", 9, "+"), TooManyComponents(8), None),
        ("batnum:21", MissingRule, None),
        ("batnum:5-2:21", BackwardsRange, None),
        ("batnum:0-2:21", OutOfRange { min: 1, max: 1_000_000_000 }, None),
        ("batnum:1,3-2000:21", TooManyNumbers(1000), None),
        ("chomp:3,4", RowTooLong, Some(2)),
        (&format!("chomp:{}", many("9", 9, ",")), TooManySquares(80), None),
        ("staircase:1e9,1", TooManyPieces(1_000_000_000), None),
        ("hackenbush:0-1,2-3", OffTheGround, None),
        ("hackenbush:0-1,1-", Missing, None),
        ("hackenbush:0 1 5\n1 2 7", WrongCount { expected: 2, found: 3 }, Some(1)),
        (&format!("hackenbush:{}", many("0-1", 101, ",")), TooManyEdges(100), None),
        (&format!("turtles:{}", many("1", 33, "")), TooManyNumbers(32), None),
        ("moore:4,8,9", MissingRule, None),
        ("moore:2:40,8,9+nim:1", TooLargeForSum { piles: 5, stones: 32 }, None),
        ("graph:1-2,2-1:1", Cycle, None),
        ("graph:1<-2:1", NotANumber, None),
        ("graph:1-2:1,1,1,1,1,1,1,1,1", TooManyNumbers(8), None),
        ("ferguson:5", WrongCount { expected: 2, found: 1 }, None),
        ("ferguson:5,1001", OutOfRange { min: 1, max: 1000 }, None),
        ("flip:01/12", OutOfRange { min: 0, max: 1 }, Some(2)),
        (&format!("flip:{}", many("1", 17, "/")), TooManyRows(16), None),
        ("flip:01 00/11 00", Ambiguous, None),
        ("division:4\t9\t\n\t6\t8", Missing, Some(2)),
        ("flip:'", Missing, Some(1)),
        ("division:12,5/7", WrongCount { expected: 2, found: 1 }, Some(2)),
        ("division:12\t5\n1,500\t3", Ambiguous, Some(2)),
        ("division:12,5;7,30", Ambiguous, Some(1)),
        ("division:12,5/7,0", OutOfRange { min: 1, max: 10_000 }, Some(2)),
    ] {
        let error = typed.parse::<Position>().unwrap_err();
        assert_eq!((error.fault, error.row), (fault, row), "{typed:?}");
    }
}

#[test]
fn an_error_displays_its_place_and_its_cause() {
    let error = "division:12,5/7,0".parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "row 2: `0`: not from 1 to 10000");
    let error = "graph:1-2,2-3,3-4,4-2:1".parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "`2 → 3 → 4 → 2`: the arrows form a cycle");
    let error = nimsum::Match::from_link("game=nim:3&moves=1-4", 0).unwrap_err();
    assert_eq!(error.to_string(), "moves: `1-4`: the pile has only 3");
}
