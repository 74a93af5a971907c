//! The forms in which programming contests give a position.

use super::numbers_in;
use crate::games::notation::Joined;

/// Returns the text after a first line that gives the size of the input, as in programming
/// contests. A line `1`, for one test case, may come before that.
pub(super) fn after_size(text: &str, has_edges: bool) -> Option<String> {
    let case = text.trim_start().split_once('\n').filter(|(first, _)| first.trim() == "1");
    case.and_then(|(_, rest)| after_size_line(rest, has_edges))
        .or_else(|| after_size_line(text, has_edges))
}

/// Returns the numbers of the first case, if the text is a count of cases and then two lines for each.
pub(super) fn first_case(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (count, cases) = lines.split_first()?;
    let is_case = |case: &[&str]| matches!(case, [size, list] if size.parse() == Ok(numbers_in(list).count()));
    let fits =
        cases.len() > 2 && count.parse() == Ok(cases.len() / 2) && cases.chunks(2).all(is_case);
    fits.then(|| cases[1].into())
}

fn after_size_line(text: &str, has_edges: bool) -> Option<String> {
    let (first, rest) = text.trim_start().split_once('\n')?;
    let words = first.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    let size: Vec<usize> = words.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let lines: Vec<&str> = rest.lines().filter(|row| numbers_in(row).next().is_some()).collect();
    let first_row: Vec<&str> = numbers_in(lines.first()?).collect();
    let height = lines.len();
    let has_width = |width| first_row.len() == width || first_row.concat().len() == width;
    let largest = numbers_in(rest).filter_map(|number| number.parse().ok()).max();
    let is_edge_list = has_edges && first_row.len() == 2 && largest <= size.first().copied();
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

/// Reads a row of pins such as `IIXIII` or `110111`, after its length or not, as the sizes of its runs.
pub(super) fn runs_of_pins(text: &str) -> Option<String> {
    let (before, row) = text.trim().rsplit_once('\n').unwrap_or(("", text));
    let row = row.trim();
    let is_length = before.split_whitespace().last().is_none_or(|it| it.parse() == Ok(row.len()));
    let (pins, gaps) = match row.contains(['i', '|']) {
        true => (['i', '|'], ['x', '.', '_', '-']),
        false => (['1'; 2], ['0'; 4]),
    };
    let is_row = row.len() > 1 && row.chars().all(|c| pins.contains(&c) || gaps.contains(&c));
    let runs: Vec<usize> = row.split(gaps).map(str::len).filter(|&run| run > 0).collect();
    (is_row && is_length && numbers_in(before).count() <= 2 && !runs.is_empty())
        .then(|| Joined(&runs, ",").to_string())
}

/// Reads adjacency lists as a graph's notation: the number of nodes, a line for each node with the count of
/// its arrows and their ends, and perhaps a line with a count and the tokens. The nodes count from `first`.
pub(super) fn adjacency_lists(text: &str, first: u32) -> Option<String> {
    let line = |line: &str| {
        line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<u32>>>()
    };
    let lines: Vec<Vec<u32>> =
        text.lines().filter(|it| !it.trim().is_empty()).map(line).collect::<Option<_>>()?;
    let (&[count], lines) = lines.split_first().map(|(size, rest)| (&size[..], rest))? else {
        return None;
    };
    let nodes = first..first.checked_add(count)?;
    let mut lists = Vec::new();
    for line in lines {
        let (&length, list) = line.split_first()?;
        lists.push(
            (list.len() == length as usize && list.iter().all(|node| nodes.contains(node)))
                .then_some(list)?,
        );
    }
    let (targets, queries) = lists.split_at_checked(count as usize)?;
    let arrows = nodes
        .zip(targets)
        .flat_map(|(from, list)| list.iter().map(move |to| format!("{from}-{to}")));
    let arrows = Joined(&arrows.collect::<Vec<_>>(), ",").to_string();
    // A line with only a 0 ends the queries. With more than one query, the position would be a guess.
    match queries {
        [] | [[]] => Some(arrows),
        [tokens] | [tokens, []] => Some(format!("{arrows}:{}", Joined(tokens, ","))),
        _ => None,
    }
}

/// Reads lines such as `1: 2 3` or `Node 1: 2 3`, each a node and the ends of its arrows, as a graph's notation.
pub(super) fn labelled_lists(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let mut arrows = Vec::new();
    for line in &lines {
        let (from, ends) = line.split_once(':')?;
        let from: u32 = from.trim_matches(|c: char| c.is_alphabetic() || c == ' ').parse().ok()?;
        let ends = ends.split([' ', '\t', ',', '[', ']']).filter(|end| !end.is_empty());
        arrows.extend(ends.map(|to| format!("{from}-{to}")));
    }
    (lines.len() > 1).then(|| arrows.join(","))
}
