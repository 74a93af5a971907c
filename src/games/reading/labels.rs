//! Leaving out the words around a pasted table: a heading above it, and a label before each row.

use super::numbers_in;
use crate::games::Kind;

/// Returns the text after its heading lines, or `None` if there is no heading or nothing after it.
pub(super) fn after_heading(text: &str) -> Option<&str> {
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

/// Returns the rows without their labels, if there are several and each has one, as in `Row 1: 12 5`.
pub(super) fn after_row_labels(text: &str) -> Option<String> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    // The columns may have labels too, after an empty corner.
    lines.next_if(|line| line.starts_with(['\t', ',', ';']));
    let rows: Vec<&str> = lines.map(after_label).collect::<Option<_>>()?;
    (rows.len() > 1).then(|| rows.join("\n"))
}

fn after_label(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '|', '"']);
    // Before a space, only a letter is a label. In `Row 1, 12, 5` the 1 belongs to the word, but `A 12, 5` has two cells.
    let letter = line
        .split_once(' ')
        .filter(|(label, row)| label.len() == 1 && row.starts_with(char::is_numeric));
    let (label, row) =
        line.split_once(['\t', ':', '|']).or(letter).or_else(|| line.split_once([',', ';']))?;
    let is_label = label.starts_with(char::is_alphabetic) && Kind::parse(label.trim()).is_err();
    (is_label && numbers_in(label).count() < 2 && numbers_in(row).next().is_some()).then_some(row)
}
