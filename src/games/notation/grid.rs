//! Lists and grids of numbers, as people type them and as spreadsheets paste them.

use super::{Fault, ParseError, Span, number};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub(crate) struct GridLimits {
    pub rows: usize,
    pub columns: usize,
    pub values: Span,
}

impl GridLimits {
    /// Checks a grid that was built in code against the same limits as a parsed one.
    pub fn check(&self, grid: &[Vec<u32>]) -> Result<(), ParseError> {
        let expected = grid.first().ok_or_else(|| Fault::Missing.at(""))?.len();
        if grid.len() > self.rows {
            return Err(Fault::TooManyRows(self.rows).at(""));
        }
        for (index, row) in grid.iter().enumerate() {
            check_list(row, self.columns, self.values).map_err(|error| error.in_row(index))?;
            if row.len() != expected {
                return Err(Fault::WrongCount { expected, found: row.len() }.at("").in_row(index));
            }
        }
        Ok(())
    }
}

/// Checks a list that was built in code against the same limits as a parsed one.
pub(crate) fn check_list(numbers: &[u32], most: usize, values: Span) -> Result<(), ParseError> {
    match numbers.iter().find(|&&number| !values.contains(number)) {
        _ if numbers.is_empty() => Err(Fault::Missing.at("")),
        _ if numbers.len() > most => Err(Fault::TooManyNumbers(most).at("")),
        Some(wrong) => Err(values.fault().at(&wrong.to_string())),
        None => Ok(()),
    }
}

/// Reads up to `most` numbers from folded text, on one line or several.
pub(crate) fn list(text: &str, most: usize, values: Span) -> Result<Vec<u32>, ParseError> {
    let has_rows = rows(text, &['\n']).nth(1).is_some();
    let mut numbers = Vec::new();
    for (index, line) in rows(text, &['\n']).enumerate() {
        let locate = |error: ParseError| if has_rows { error.in_row(index) } else { error };
        read_row(line, most, values, &mut numbers).map_err(locate)?;
    }
    if numbers.is_empty() {
        return Err(Fault::Missing.at(""));
    }
    Ok(numbers)
}

/// Like [`list`], for games in which the order matters. It refuses a grid or an empty first cell,
/// since either could put a number in the wrong place.
pub(crate) fn sequence(text: &str, most: usize, values: Span) -> Result<Vec<u32>, ParseError> {
    let numbers = list(text, most, values)?;
    match rows(text, &['\n']).count() {
        1 if text.trim_start_matches([' ', '\n']).starts_with(['\t', ';', ',']) => {
            Err(Fault::Missing.at(text))
        }
        lines @ 2.. if lines < numbers.len() => Err(Fault::TooManyRows(1).at("")),
        _ => Ok(numbers),
    }
}

/// Whether two digits stand side by side, as in `0101`.
pub(crate) fn has_runs(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit))
}

/// Reads exactly two numbers from folded text.
pub(crate) fn pair(text: &str, values: Span) -> Result<[u32; 2], ParseError> {
    check_pair(&list(text, 2, values)?, values)
}

pub(crate) fn check_pair(numbers: &[u32], values: Span) -> Result<[u32; 2], ParseError> {
    check_list(numbers, 2, values)?;
    numbers.try_into().map_err(|_| Fault::WrongCount { expected: 2, found: 1 }.at(""))
}

/// Reads rows of equal length from folded text. A slash or a new line ends a row.
pub(crate) fn grid(text: &str, limits: &GridLimits) -> Result<Vec<Vec<u32>>, ParseError> {
    let mut grid: Vec<Vec<u32>> = Vec::new();
    for (index, line) in rows(text, &['\n', '/']).enumerate() {
        if index == limits.rows {
            return Err(Fault::TooManyRows(limits.rows).at(line));
        }
        let mut row = Vec::new();
        read_row(line, limits.columns, limits.values, &mut row)
            .map_err(|error| error.in_row(index))?;
        if row.is_empty() {
            return Err(Fault::Missing.at(line).in_row(index));
        }
        let (expected, found) = (grid.first().map_or(row.len(), Vec::len), row.len());
        if found != expected {
            return Err(Fault::WrongCount { expected, found }.at(line).in_row(index));
        }
        grid.push(row);
    }
    if grid.is_empty() {
        return Err(Fault::Missing.at(""));
    }
    Ok(grid)
}

/// The rows that hold something, without the padding around them.
fn rows<'a>(text: &'a str, ends: &'a [char]) -> impl Iterator<Item = &'a str> {
    const FRAME: [char; 8] = [' ', '|', '[', ']', '(', ')', '{', '}'];
    let trim = |row: &'a str| {
        row.trim_start_matches(FRAME)
            .trim_end_matches(|c| SEPARATORS.contains(&c) || FRAME.contains(&c))
    };
    let rows = text.split(ends).map(trim).filter(|row| !row.is_empty());
    // Empty cells at the start are padding only if every row has them: otherwise a number is missing.
    let indent = rows.clone().map(|row| row.len() - row.trim_start_matches(SEPARATORS).len()).min();
    rows.map(move |row| &row[indent.unwrap_or(0)..])
}

fn read_row(
    line: &str,
    most: usize,
    values: Span,
    numbers: &mut Vec<u32>,
) -> Result<(), ParseError> {
    let separator = SEPARATORS.into_iter().find(|&c| line.contains(c)).unwrap_or(' ');
    for (index, cell) in line.split(separator).enumerate() {
        // The end of `"1,500"`, as a spreadsheet writes one number.
        let closes_quote = cell.trim_end().ends_with('"') && cell.matches('"').count() == 1;
        let cell = cell.trim_matches([' ', '"', '\'']);
        // `1, 2` pasted with tabs, or two spaces in a row, is still one separator.
        let cell = cell.trim_end_matches([',', ';']);
        if cell.is_empty() && separator == ' ' {
            continue;
        }
        let numeric = cell.bytes().all(|byte| b"0123456789,; ".contains(&byte));
        let mixed = numeric && cell.contains([',', ';', ' ']);
        let thousands =
            numeric && index > 0 && cell.len() == 3 && (cell.starts_with('0') || closes_quote);
        if mixed || thousands {
            return Err(Fault::Ambiguous.at(line));
        }
        if numbers.len() == most {
            return Err(Fault::TooManyNumbers(most).at(line));
        }
        numbers.push(number(cell, values)?);
    }
    Ok(())
}

/// A spreadsheet's rows of ones, with a 0 in each blank cell. Where zeros are written out,
/// the blanks are only padding, and the text is left as it is.
pub(crate) fn with_blanks_filled(text: &str) -> String {
    let separator = ['\t', ';', ','].into_iter().find(|&c| text.contains(c));
    let Some(separator) = separator.filter(|_| !text.contains('0')) else { return text.into() };
    let fill = |row: &str| {
        let cells =
            row.split(separator).map(|cell| if cell.trim().is_empty() { "0" } else { cell });
        cells.collect::<Vec<_>>().join(",")
    };
    text.lines().filter(|row| !row.is_empty()).map(fill).collect::<Vec<_>>().join("\n")
}
