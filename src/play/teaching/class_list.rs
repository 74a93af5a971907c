//! The names of a class, as a teacher pastes them: in a column, on one line, or as a register's table.

use std::fmt;

use itertools::Itertools;

use crate::{
    games::notation::{Joined, fold},
    play::link::ShortText,
};

/// A register may have longer names than pupils type.
pub(crate) type ListedName = ShortText<80>;

const FULL_NAME_HEADINGS: &str = "name|names|full name|pupil|pupils|pupil name|student|students|\
    student name|姓名|名字|名單|名单|學生|学生|學生姓名|学生姓名";
const FAMILY_NAME_HEADINGS: &str = "surname|last name|family name|姓";
const GIVEN_NAME_HEADINGS: &str = "first name|given name|forename|名";
/// Where a line has one of the first three, a comma is part of a name such as `Lee, Ann`.
const SEPARATORS: [char; 7] = ['\t', ';', '；', ',', '，', '、', '|'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClassList(pub Vec<ListedName>);

/// Each but the first holds the text that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClassListError {
    TooMany,
    TooLong(String),
    /// It could be one name or several, or it has columns of which any could be the name.
    Ambiguous(String),
    /// It has lost some characters, or has markup in it.
    Garbled(String),
}

/// The heading row of a register.
struct Heading {
    /// How many cells the row has.
    width: usize,
    separators: &'static [char],
    /// The column of the whole name, or those of the family name and the given name.
    columns: Vec<usize>,
}

impl ClassList {
    pub const MOST_NAMES: usize = 500;

    /// Also returns the lines that were taken for a title, a heading or a total, to show the teacher.
    pub fn read(text: &str) -> Result<(Self, Vec<&str>), ClassListError> {
        let lines = text.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric));
        let lines: Vec<&str> = lines.collect();
        let heading =
            lines.iter().enumerate().find_map(|(index, line)| Some((index, Heading::of(line)?)));
        let (above, rows) = lines.split_at(heading.as_ref().map_or(0, |(index, _)| index + 1));
        let (mut names, mut left_out) = (Vec::new(), above.to_vec());
        for &line in rows {
            let cells = match &heading {
                _ if is_remark(line) => {
                    left_out.push(line);
                    continue;
                }
                // A quote that is not closed belongs to a cell of several lines.
                _ if line.matches('"').count() % 2 == 1 => None,
                Some((_, heading)) if heading.width > 1 => heading.name_in(line),
                _ if rows.len() == 1 => names_on_line(line),
                _ => names_in_row(line),
            };
            for cell in cells.ok_or_else(|| ClassListError::Ambiguous(line.into()))? {
                if cell.contains(['\u{fffd}', '\0', '\u{1b}', '<', '>', '@']) {
                    return Err(ClassListError::Garbled(line.into()));
                }
                let name = ListedName::new(&bare_name(&cell).split_whitespace().join(" "));
                names.push(name.map_err(|_| ClassListError::TooLong(cell))?);
            }
            if names.len() > Self::MOST_NAMES {
                return Err(ClassListError::TooMany);
            }
        }
        Ok((Self(names), left_out))
    }

    /// Reads what `Display` wrote.
    pub fn from_stored(text: &str) -> Self {
        Self(text.split_terminator('\t').filter_map(|name| ListedName::new(name).ok()).collect())
    }
}

impl fmt::Display for ClassList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, "\t").fmt(f)
    }
}

impl Heading {
    fn of(line: &str) -> Option<Self> {
        let separators = separators_of(line);
        let cells = split(line, separators);
        let column = |headings| cells.iter().position(|cell| is_heading(cell, headings));
        let parts = [FAMILY_NAME_HEADINGS, GIVEN_NAME_HEADINGS]
            .into_iter()
            .filter_map(column)
            .collect_vec();
        let columns = column(FULL_NAME_HEADINGS)
            .filter(|_| parts.len() < 2)
            .map_or(parts, |whole| vec![whole]);
        (!columns.is_empty()).then_some(Self { width: cells.len(), separators, columns })
    }

    /// `None` if the row does not line up with the heading, or has no name.
    fn name_in(&self, line: &str) -> Option<Vec<String>> {
        let cells = split(line, self.separators);
        let parts: Option<Vec<&str>> =
            self.columns.iter().map(|&column| Some(bare_name(cells.get(column)?))).collect();
        let parts = parts.filter(|_| cells.len() <= self.width)?;
        let comma = if parts.iter().all(|part| starts_in_chinese(part)) { "" } else { ", " };
        let name = parts.into_iter().filter(|part| !part.is_empty()).join(comma);
        (!name.is_empty()).then(|| vec![name])
    }
}

fn is_heading(cell: &str, headings: &str) -> bool {
    let cell = fold(bare_name(cell));
    headings.split('|').contains(&cell.trim_end_matches(':'))
}

/// Whether the line is like `Total: 28`, the `sep=;` of some CSV files, or a Markdown fence.
fn is_remark(line: &str) -> bool {
    let line = fold(line);
    let ends_in_figure = |(_, rest): (&str, &str)| rest.trim_start().starts_with(char::is_numeric);
    line.starts_with("sep=")
        || line.starts_with("```")
        || line.split_once(':').is_some_and(ends_in_figure)
}

fn starts_in_chinese(text: &str) -> bool {
    text.starts_with(|c| matches!(c, '\u{3400}'..='\u{9fff}'))
}

fn is_chinese_name(word: &str) -> bool {
    starts_in_chinese(bare_name(word)) && bare_name(word).chars().count() > 1
}

fn separators_of(line: &str) -> &'static [char] {
    if line.contains(&SEPARATORS[..3]) { &SEPARATORS[..3] } else { &SEPARATORS[3..] }
}

/// Splits a line at the `separators` that are outside quotes.
fn split<'a>(line: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut is_quoted = false;
    let is_separator = |c| {
        is_quoted ^= c == '"';
        !is_quoted && separators.contains(&c)
    };
    line.split(is_separator).collect()
}

/// The cells that may be names. E-mail addresses are left out, and so are seat numbers beside a name.
fn name_cells(line: &str) -> Vec<String> {
    let without_address = |cell: &str| cell.split(' ').filter(|word| !word.contains('@')).join(" ");
    let mut cells = split(line, separators_of(line)).into_iter().map(without_address).collect_vec();
    let has_letters = cells.iter().any(|cell| cell.contains(char::is_alphabetic));
    cells.retain(|cell| {
        cell.contains(if has_letters { char::is_alphabetic } else { char::is_numeric })
    });
    cells
}

/// The names on the only line of a list, or `None` if it cannot be told where one ends.
fn names_on_line(line: &str) -> Option<Vec<String>> {
    let labelled =
        line.split_once([':', '：']).filter(|(label, _)| is_heading(label, FULL_NAME_HEADINGS));
    let line = labelled.map_or(line, |(_, names)| names).trim_end().trim_end_matches(['.', '。']);
    let cells = name_cells(line)
        .iter()
        .flat_map(|cell| cell.split(" and "))
        .map(String::from)
        .collect_vec();
    let [only] = &cells[..] else { return (!cells.is_empty()).then_some(cells) };
    let words = only.split_whitespace().map(String::from).collect_vec();
    match words.len() {
        _ if words.iter().all(|word| is_chinese_name(word)) => Some(words),
        ..3 => Some(cells),
        _ => None,
    }
}

/// The names in one row of a list without a heading, or `None` if several cells could be the name.
fn names_in_row(line: &str) -> Option<Vec<String>> {
    let cells = name_cells(line);
    let is_full_name = |cell: &str| bare_name(cell).contains(' ') || is_chinese_name(cell);
    match &cells[..] {
        // Chinese names have no spaces, so a row of them may have columns between spaces.
        [only] => {
            match only.split_whitespace().filter(|word| is_chinese_name(word)).at_most_one().ok()? {
                Some(name) => Some(vec![name.into()]),
                None => Some(cells),
            }
        }
        // This comma only ever separates the items of a list.
        [_, _, ..] if line.contains('、') => Some(cells),
        [family, given]
            if line.contains(", ") && !(is_full_name(family) && is_full_name(given)) =>
        {
            Some(vec![format!("{}, {}", bare_name(family), bare_name(given))])
        }
        _ => None,
    }
}

/// Removes the quotes and invisible marks around a name, and the number or bullet before it.
fn bare_name(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| {
        fold(c.encode_utf8(&mut [0; 4])).trim_matches([' ', '\t', '"', '\'', '*']).is_empty()
    });
    let name = cell.trim_start_matches(|c: char| !c.is_alphabetic());
    let mark = &cell[..cell.len() - name.len()];
    // In `5B Ann`, the digit is part of a word.
    let is_in_word = mark.ends_with(char::is_numeric) && !starts_in_chinese(name);
    if name.is_empty() || is_in_word { cell } else { name }
}
