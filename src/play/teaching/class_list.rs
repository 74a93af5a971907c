//! The names of a class, as a teacher pastes them: in a column, or on one line.

use std::fmt;

use crate::{games::notation::fold, play::link::ShortText};

/// A register may have longer names than pupils type.
pub(crate) type ListedName = ShortText<80>;

const HEADINGS: [&str; 16] = [
    "name",
    "names",
    "full name",
    "pupil",
    "pupils",
    "pupil name",
    "student",
    "students",
    "student name",
    "姓名",
    "名字",
    "名單",
    "名单",
    "學生",
    "学生姓名",
    "學生姓名",
];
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
    /// Some of its characters were lost before it was pasted.
    Garbled(String),
}

impl ClassList {
    pub const MOST_NAMES: usize = 500;

    pub fn read(text: &str) -> Result<Self, ClassListError> {
        let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
        // Excel begins some files with a line such as `sep=;`.
        let lines =
            lines.filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with("sep="));
        let lines: Vec<&str> = lines.take(Self::MOST_NAMES + 2).collect();
        let mut names = Vec::new();
        for (index, &line) in lines.iter().enumerate() {
            if line.contains(['\u{fffd}', '\0']) {
                return Err(ClassListError::Garbled(line.into()));
            }
            // A heading may stand over a column of numbers too, so any of its cells can show what it is.
            if index == 0 && lines.len() > 1 && line.split(SEPARATORS).any(is_heading) {
                continue;
            }
            let cells = if lines.len() == 1 { names_on_line(line) } else { names_in_row(line) };
            for cell in cells.ok_or_else(|| ClassListError::Ambiguous(line.into()))? {
                let name = ListedName::new(bare_name(&cell));
                names.push(name.map_err(|_| ClassListError::TooLong(cell))?);
            }
        }
        if names.first().is_some_and(|first| is_heading(first)) {
            names.remove(0);
        }
        if names.len() > Self::MOST_NAMES { Err(ClassListError::TooMany) } else { Ok(Self(names)) }
    }

    /// Reads what `Display` wrote.
    pub fn from_stored(text: &str) -> Self {
        Self(text.split_terminator('\t').filter_map(|name| ListedName::new(name).ok()).collect())
    }
}

impl fmt::Display for ClassList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::games::notation::Joined(&self.0, "\t").fmt(f)
    }
}

/// Whether the character is a space, or an invisible mark such as a byte order mark.
fn is_blank(c: char) -> bool {
    fold(c.encode_utf8(&mut [0; 4])).trim().is_empty()
}

fn is_heading(cell: &str) -> bool {
    HEADINGS.contains(&fold(bare_name(cell)).trim_end_matches(':'))
}

fn is_chinese(text: &str) -> bool {
    text.contains(|c| matches!(c, '\u{3400}'..='\u{9fff}'))
}

/// Splits at the `separators` that are outside quotes. Beside a name, cells such as a seat number or
/// an e-mail address are left out.
fn cells(line: &str, separators: &[char]) -> Vec<String> {
    let mut is_quoted = false;
    let cells = line.split(|c| {
        is_quoted ^= c == '"';
        !is_quoted && separators.contains(&c)
    });
    let cells: Vec<&str> = cells.filter(|cell| cell.contains(char::is_alphanumeric)).collect();
    let is_name = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let has_name = cells.iter().any(|cell| is_name(cell));
    cells.into_iter().filter(|cell| is_name(cell) || !has_name).map(String::from).collect()
}

/// The names on the only line of a list, or `None` if it cannot be told where one ends.
fn names_on_line(line: &str) -> Option<Vec<String>> {
    let line = line.trim_end_matches(['.', '。']).replace(" and ", ",");
    // With a stronger separator, a comma is part of a name such as `Lee, Ann`.
    let strong = &SEPARATORS[..3];
    let cells = cells(&line, if line.contains(strong) { strong } else { &SEPARATORS });
    let [only] = &cells[..] else { return Some(cells) };
    let words: Vec<String> = only.split_whitespace().map(String::from).collect();
    match words.len() {
        _ if words.iter().all(|word| is_chinese_name(word)) => Some(words),
        ..3 => Some(cells),
        _ => None,
    }
}

fn is_chinese_name(word: &str) -> bool {
    is_chinese(word) && bare_name(word).chars().count() > 1
}

/// The names in one row of a list, or `None` if it has several cells that could be the name.
fn names_in_row(line: &str) -> Option<Vec<String>> {
    let cells = cells(line, &SEPARATORS);
    match &cells[..] {
        [only] => {
            let chinese_names = only.split_whitespace().filter(|word| is_chinese_name(word));
            (chinese_names.count() < 2).then_some(cells)
        }
        // This comma only ever separates the items of a list.
        _ if line.contains('、') => Some(cells),
        [family, given] if line.contains(", ") && !is_chinese(line) => {
            Some(vec![format!("{}, {}", bare_name(family), bare_name(given))])
        }
        _ => None,
    }
}

/// Removes the quotes around a name, and the number or bullet before it.
fn bare_name(cell: &str) -> &str {
    let cell = cell.trim_matches(|c| is_blank(c) || "\"'“”".contains(c));
    let name = cell.trim_start_matches(|c: char| !c.is_alphabetic());
    let mark = &cell[..cell.len() - name.len()];
    // In `5B Ann`, the digit is part of a word.
    let is_in_word = mark.ends_with(char::is_numeric) && !is_chinese(name);
    if name.is_empty() || is_in_word { cell } else { name }
}
