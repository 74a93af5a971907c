//! The ways to read what is typed or pasted into the editor.

use super::{Component, Kind, ParseError, Position, notation::fold};

/// What an alternative reading assumes about the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// The first line gives the size, as in a contest's input.
    Size,
    /// The numbers are for another game than the one in the editor.
    OtherGame,
    /// The text was meant to replace the notation that it was pasted into.
    Replacement,
    CountedFromOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub position: Position,
    pub assumption: Assumption,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Readings {
    pub main: Result<Position, ParseError>,
    /// Whether `main` leaves out a heading.
    pub skips_heading: bool,
    /// Other likely readings, to be offered.
    pub others: Vec<Reading>,
}

impl Component {
    /// Reads folded text as a position of this game, under the same rule.
    pub(crate) fn reread(&self, text: &str) -> Result<Self, ParseError> {
        match self.interactive().parameter_text() {
            Some(parameter) => Self::parse(self.kind(), &[&parameter, ":", text].concat()),
            None => Self::parse(self.kind(), text),
        }
    }
}

impl Position {
    /// Reads notation, or bare numbers pasted over this position.
    pub(crate) fn readings(&self, text: &str) -> Readings {
        // Chat apps put code between backticks.
        let text = fold(text).replace('`', "");
        let mut readings =
            Readings { main: self.read(&text), skips_heading: false, others: Vec::new() };
        let mut body = text.as_str();
        if readings.main.is_err()
            && let Some(rest) = after_heading(&text)
        {
            body = rest;
            (readings.main, readings.skips_heading) = (self.read(rest), true);
        }
        let pasted =
            text.split_once(&self.to_string()).map(|(before, after)| [before, after].concat());
        let pasted = pasted.filter(|pasted| is_grid(pasted));
        let without_size = after_size(body);
        let from_one = |text: &str| match self.components() {
            [only] => only.interactive().read_from_one(text).map(Self::of),
            _ => None,
        };
        let candidates = [
            (Assumption::Size, without_size.as_ref().and_then(|rest| self.read(rest).ok())),
            (Assumption::CountedFromOne, from_one(without_size.as_deref().unwrap_or(body))),
            (Assumption::Replacement, pasted.and_then(|it| self.read(&it).or(read_grid(&it)).ok())),
            (
                Assumption::OtherGame,
                readings.main.as_ref().err().and_then(|_| read_grid(body).ok()),
            ),
        ];
        for (assumption, position) in candidates {
            let Some(position) = position else { continue };
            let is_known = readings.main.as_ref() == Ok(&position)
                || readings.others.iter().any(|other| other.position == position);
            let is_last_resort = assumption == Assumption::OtherGame;
            if !is_known && (!is_last_resort || (is_grid(body) && readings.others.is_empty())) {
                readings.others.push(Reading { position, assumption });
            }
        }
        readings
    }

    /// Parses `text`. Bare numbers are read as the current game, unless they form a grid and that
    /// game is played on piles.
    fn read(&self, text: &str) -> Result<Self, ParseError> {
        let word = text.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next();
        // A lone letter is no game's name, and nor is a run of heads and tails.
        let has_name =
            word.is_some_and(|word| word.len() > 1 && word.contains(|c| c != 'h' && c != 't'));
        let position = match self.components() {
            _ if has_name => text.parse(),
            [only] if !is_grid(text) || self.piles().is_none() => only.reread(text).map(Self::of),
            _ if is_grid(text) => read_grid(text),
            _ => text.parse(),
        };
        position?.check_link_length()
    }
}

fn read_grid(text: &str) -> Result<Position, ParseError> {
    let is_binary = !text.contains(|c| matches!(c, '2'..='9'));
    Component::parse(if is_binary { Kind::Flip } else { Kind::Division }, text).map(Position::of)
}

fn numbers_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn is_grid(text: &str) -> bool {
    let counts = text.split(['\n', '/']).map(|row| numbers_in(row).count());
    counts.clone().filter(|&count| count > 0).count() > 1 && counts.max() > Some(1)
}

/// Returns the text after its heading lines, or `None` if there is no heading or nothing after it.
fn after_heading(text: &str) -> Option<&str> {
    // Neither `1e5` nor `batnum:1-3:` is a heading.
    let is_heading = |line: &str| {
        let mut words = line.split(|c: char| !c.is_alphanumeric());
        let has_word = words.any(|word| word.starts_with(char::is_alphabetic));
        let is_notation = line.split_once(':').is_some_and(|it| Kind::parse(it.0.trim()).is_ok());
        // A row of numbers with one bad cell is a mistake to report.
        let is_number = |cell: &str| cell.trim_matches([' ', '\n', '"']).parse::<u32>().is_ok();
        let is_data = line.split([',', ';', '\t', '|']).any(is_number)
            || line.split(' ').filter(|word| is_number(word)).count() > 1;
        has_word && !is_notation && !is_data
    };
    let is_above = |line: &&str| is_heading(line) || numbers_in(line).next().is_none();
    let length: usize = text.split_inclusive('\n').take_while(is_above).map(str::len).sum();
    let (heading, rest) = text.split_at(length);
    (heading.lines().any(is_heading) && !rest.trim().is_empty()).then_some(rest)
}

/// Returns the text after a first line that gives the size of the input, as in programming
/// contests. A line `1`, for one test case, may come before that.
fn after_size(text: &str) -> Option<String> {
    let case = text.trim_start().split_once('\n').filter(|(first, _)| first.trim() == "1");
    case.and_then(|(_, rest)| after_size_line(rest)).or_else(|| after_size_line(text))
}

fn after_size_line(text: &str) -> Option<String> {
    let (first, rest) = text.trim_start().split_once('\n')?;
    let words = first.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    let size: Vec<usize> = words.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let lines: Vec<&str> = rest.lines().filter(|row| numbers_in(row).next().is_some()).collect();
    let first_row: Vec<&str> = numbers_in(lines.first()?).collect();
    let height = lines.len();
    let has_width = |width| first_row.len() == width || first_row.concat().len() == width;
    let largest = numbers_in(rest).filter_map(|number| number.parse().ok()).max();
    let is_edge_list = first_row.len() == 2 && largest <= size.first().copied();
    let fits = match size[..] {
        [count] if height == 1 => has_width(count) || (is_edge_list && count == 2),
        // A tree on n points has one edge fewer.
        [count] => count == height || (is_edge_list && count == height + 1),
        // The number of piles, and one for the rule.
        [count, _] if height == 1 && count > 1 && has_width(count) => true,
        // After the arrows come the tokens, and perhaps a line that counts them.
        [_, arrows] | [_, arrows, _]
            if is_edge_list && matches!(height.checked_sub(arrows), Some(1 | 2)) =>
        {
            return Some([&lines[..arrows].join("\n"), ":", lines[height - 1]].concat());
        }
        [rows, columns] => {
            (rows == height && has_width(columns)) || (is_edge_list && columns == height)
        }
        _ => false,
    };
    fits.then(|| rest.into())
}

#[cfg(test)]
mod tests {
    use super::{Assumption::*, *};
    use crate::Fault;

    fn readings(over: &str, text: &str) -> Readings {
        over.parse::<Position>().unwrap().readings(text)
    }

    #[test]
    fn bare_numbers_keep_the_game_they_are_pasted_over() {
        for (over, text, read) in [
            ("division:2", "\u{feff}12\t5\r\n7\t30", "division:12,5/7,30"),
            ("nim:2", "12\t5\n7\t30", "division:12,5/7,30"),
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
            let expected = Readings { main: read.parse(), skips_heading: false, others: vec![] };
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
            assert_eq!((read.main, read.skips_heading), ("division:12,5/7,30".parse(), true));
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
            ("nim:3,4", "nim:3,412\t5\n7\t30", Replacement, "division:12,5/7,30"),
        ] {
            let expected = Reading { position: offered.parse().unwrap(), assumption };
            assert_eq!(readings(over, text).others, [expected], "{text:?}");
        }
    }
}
