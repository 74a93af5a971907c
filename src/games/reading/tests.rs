//! What people paste into the editor.

use super::{Assumption::*, *};
use crate::Fault;

fn readings(over: &str, text: &str) -> Readings {
    over.parse::<Position>().unwrap().readings(text)
}

#[test]
fn bare_numbers_keep_the_game_they_are_pasted_over() {
    for (over, text, read) in [
        ("division:2", "\u{feff}12\t5\r\n7\t30", "division:12,5/7,30"),
        ("kayles:2", "0101", "kayles:1,1"),
        ("kayles:2", "IIXIII", "kayles:2,3"),
        ("dawson:2", "6\n||.|||\n", "dawson:2,3"),
        ("kayles:2", "100", "kayles:100"),
        ("flip:1", "1 1\n1 1", "flip:11/11"),
        ("graph:1-2:1", "1: 2 3\n2: 3\n3:", "graph:1-2,1-3,2-3:1"),
        ("graph:1-2:1", "Node 1: 2 3\nNode 2: 3 4", "graph:1-2,1-3,2-3,2-4:1"),
        ("nim:3,4", "nim:3,4, 5, 6", "nim:3,4,5,6"),
        ("batnum:1,4:2", "8 9", "batnum:1,4:8,9"),
        ("division:2", "nim 8 9", "nim:8,9"),
        ("flip:1", "1\t\t1\n\t1\t1\n1\t1\t", "flip:101/011/110"),
        ("division:2", "12.0,5.00\n7,30", "division:12,5/7,30"),
        ("flip:1", "```\n1.0,0.0\n0.0,1.0\n```", "flip:10/01"),
        ("turtles:1", "HTT H", "turtles:1001"),
        ("chomp:2", "2 x 3", "chomp:3,3"),
        ("graph:1-2:1", "1 2\n2 3\n1 3", "graph:1-2,2-3,1-3:1"),
        ("nim:2", "{3,4,5}", "nim:3,4,5"),
        ("nim:2", "1e5 10^5", "nim:100000,100000"),
        ("graph:1-2:1", "1 -> 2\n2 -> 5", "graph:1-2,2-5:1"),
        ("graph:1-2:1", "1-3,3-4:3,3", "graph:1-3,3-4:3,3"),
        ("hackenbush:0", "0 1\n1 2\n1 3", "hackenbush:0-1,1-2,1-3"),
    ] {
        let expected = Readings {
            main: read.parse(),
            skips_words: false,
            changes_game: false,
            others: vec![],
        };
        assert_eq!(readings(over, text), expected, "{text:?}");
    }
    assert_eq!(readings("nim:2", "1,2,3\n4,5").main.unwrap_err().row, Some(2));
}

#[test]
fn a_heading_is_left_out_and_that_is_said() {
    for heading in
        ["Exercise 3", "A\tB", "sep=,", "Division table\n\nx,y", "第1題：", "Table: mine"]
    {
        let read = readings("division:2", &format!("{heading}\n12,5\n7,30"));
        assert_eq!((read.main, read.skips_words), ("division:12,5/7,30".parse(), true));
    }
    assert_eq!(readings("nim:2", "chess:1").main.unwrap_err().fault, Fault::UnknownGame);
    for row in ["NaN,5", "n/a\t5", "about 12 5"] {
        assert!(readings("division:2", &format!("{row}\n7,30")).main.is_err(), "{row}");
    }
    assert!(readings("nim:2", &"1\n".repeat(50_000)).main.is_err());
    assert!(readings("nim:2", "batnum:1-x:\n5").main.is_err());
}

#[test]
fn another_likely_reading_is_offered() {
    for (over, text, assumption, offered) in [
        ("division:2", "2 2\n2 3\n2 3", Size, "division:2,3/2,3"),
        ("division:2", "1\n2 2\n2 3\n2 3", Size, "division:2,3/2,3"),
        ("nim:2", "4\n5 7 2 5", Size, "nim:5,7,2,5"),
        ("nim:2", "3\n5\n7\n2", Size, "nim:5,7,2"),
        ("flip:1", "2 3\n010\n110", Size, "flip:010/110"),
        ("turtles:1", "4\n0101", Size, "turtles:0101"),
        ("graph:1-2:1", "4 3\n1 2\n1 3\n3 4", Size, "graph:1-2,1-3,3-4:1"),
        ("graph:1-2:1", "4 3 2\n1 2\n1 3\n3 4\n1 3", Size, "graph:1-2,1-3,3-4:1,3"),
        ("graph:1-2:1", "4 3\n1 2\n1 3\n3 4\n2\n1 3", Size, "graph:1-2,1-3,3-4:1,3"),
        ("staircase:1", "3\n0 2 1", Size, "staircase:0,2,1"),
        ("batnum:1-3:5", "2 3\n5 7", Size, "batnum:1-3:5,7"),
        ("chomp:2", "1 1 1\n1 1 1", OtherGame, "flip:111/111"),
        ("hackenbush:0", "3\n1 2\n2 3", CountedFromOne, "hackenbush:0-1,1-2"),
        ("flip:1", "12\t5\n7\t30", OtherGame, "division:12,5/7,30"),
        ("flip:01/10", "flip:01/1012\t5\n7\t30", Replacement, "division:12,5/7,30"),
        ("wythoff:1,2", "3 5\n6 9", OtherGame, "division:3,5/6,9"),
        ("nim:1+flip:1", "3 5\n6 9", OtherGame, "division:3,5/6,9"),
        ("nim:2", "2\n3\n3 4 5\n2\n2 2", FirstCase, "nim:3,4,5"),
        ("kayles:2", "1101", Pins, "kayles:2,1"),
        ("kayles:2", "110111", Pins, "kayles:2,3"),
        ("graph:1-2:1", "3\n2 1 2\n1 2\n0\n1 0", AdjacencyLists(0), "graph:0-1,0-2,1-2:0"),
        ("graph:1-2:1", "3\n2 2 3\n1 3\n0\n2 1 2\n0", AdjacencyLists(1), "graph:1-2,1-3,2-3:1,2"),
        ("nim:3,4", "nim:3,4\n7\n8\n9", Replacement, "nim:7,8,9"),
        ("nim:3,4", "nim:3,47\n8\n9", Replacement, "nim:7,8,9"),
        ("nim:3,4", "nim:3,412\t5\n7\t30", Replacement, "division:12,5/7,30"),
    ] {
        let expected = Reading { position: offered.parse().unwrap(), assumption };
        assert_eq!(readings(over, text).others, [expected], "{text:?}");
    }
}

#[test]
fn a_change_of_game_is_never_silent() {
    for (text, read) in [
        ("10\t11\n11\t10", "division:10,11/11,10"),
        ("10\n11 ", "nim:10,11"),
        ("1 0\n0 1", "flip:10/01"),
    ] {
        let readings = readings("nim:2", text);
        assert_eq!(
            (readings.main, readings.changes_game),
            (read.parse(), !read.starts_with("nim"))
        );
    }
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::Nim) {
        let read = kind.sample().readings("3 5\n6 9").main;
        assert!(read.map_or(true, |it| it.kinds() == [kind]), "{kind:?}");
    }
    assert!(readings("nim:1+flip:1", "3 5").changes_game);
}

#[test]
fn the_labels_of_rows_are_left_out_and_that_is_said() {
    for text in [
        "Row 1\t12\t5\nRow 2\t7\t30",
        "row 1: 12 5\nrow 2: 7 30",
        "A 12 5\nB 7 30",
        "A 12, 5\nB 7, 30",
        "Name\tPile 1\tPile 2\nA\t12\t5\nB\t7\t30",
        "\t1\t2\nA\t12\t5\nB\t7\t30",
        "Exercise 3\nname,x,y\n第1列,12,5\n第2列,7,30",
    ] {
        for over in ["division:2", "nim:2"] {
            let read = readings(over, text);
            assert_eq!(
                (read.main, read.skips_words),
                ("division:12,5/7,30".parse(), true),
                "{text:?}"
            );
        }
    }
}
