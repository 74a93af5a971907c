//! Lists of edges or arrows: `1-2,1-3`, `1 -> 2 -> 3`, or two numbers a line as contests give them.

use super::{Fault, ParseError, Span, number};

/// Reads up to `most` pairs of points from folded text.
pub(crate) fn edges(text: &str, most: usize, points: Span) -> Result<Vec<(u32, u32)>, ParseError> {
    let text = text.replace(['→', '>'], "-").replace(|c| "[](){}\"';|\t,".contains(c), " ");
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let has_rows = lines.clone().nth(1).is_some();
    let mut edges = Vec::new();
    for (index, line) in lines.enumerate() {
        let found = read_line(line, has_rows, points);
        edges.extend(found.map_err(|error| if has_rows { error.in_row(index) } else { error })?);
        if edges.len() > most {
            return Err(Fault::TooManyEdges(most).at(""));
        }
    }
    Ok(edges)
}

fn read_line(line: &str, has_rows: bool, points: Span) -> Result<Vec<(u32, u32)>, ParseError> {
    // Each run of points has dashes within it, and only spaces between it and the next.
    let mut runs: Vec<Vec<u32>> = Vec::new();
    let mut is_joined = false;
    for word in line.replace('-', " - ").split_whitespace() {
        match runs.last_mut() {
            Some(_) if word == "-" => {}
            Some(run) if is_joined => run.push(number(word, points)?),
            _ => runs.push(vec![number(word, points)?]),
        }
        is_joined = word == "-";
    }
    if line.contains('-') {
        if is_joined || runs.iter().any(|run| run.len() == 1) {
            return Err(Fault::Missing.at(line));
        }
        return Ok(runs.iter().flat_map(|run| run.windows(2)).map(|it| (it[0], it[1])).collect());
    }
    let ends = runs.concat();
    if ends.len() % 2 == 1 || (has_rows && ends.len() > 2) {
        let expected = if has_rows { 2 } else { ends.len() + 1 };
        return Err(Fault::WrongCount { expected, found: ends.len() }.at(line));
    }
    Ok(ends.chunks(2).map(|ends| (ends[0], ends[1])).collect())
}
