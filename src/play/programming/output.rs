//! Reading what a program has printed.

use std::fmt;

use super::{Problem, TestInput};
use crate::games::notation::fold;

/// A line that is not an answer is quoted up to this many characters.
const LONGEST_QUOTE: usize = 60;

/// How the lines begin that a chat app, a shell or an editor puts around a program's output.
const SURROUNDINGS: [&str; 5] =
    ["```", "$ ", "process finished", "process exited", "press any key"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Lose,
    /// The numbers as they were printed, so they may be no legal move.
    Move {
        pile: i64,
        take: i64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OutputError {
    TooLong,
    /// It is the test input itself.
    IsInput,
    /// The line with this number, counted from 1, and the start of its text.
    NotAnAnswer(usize, String),
    /// The number in this line's `Case 3:` is not the next one.
    OutOfOrder(usize),
    TooManyAnswers(usize),
}

impl Answer {
    /// The output is kept in the browser's history. A right one has about 600 bytes.
    pub const MOST_BYTES: usize = 100_000;

    /// The answer as a program should print it.
    pub fn line(self, problem: Problem) -> String {
        match self {
            Self::Move { pile: 1, take } if problem == Problem::Takes => take.to_string(),
            _ => self.to_string(),
        }
    }

    /// Reads a line from which the label has been removed. With one pile, its number may be left out.
    fn read(line: &str, problem: Problem) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || ",;|()[]\"'`".contains(c);
        let words: Vec<&str> = line
            .trim_end_matches(['.', '!'])
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .collect();
        match words[..] {
            ["lose"] => Some(Self::Lose),
            [take] if problem == Problem::Takes => {
                Some(Self::Move { pile: 1, take: number(take)? })
            }
            [pile, take] => Some(Self::Move { pile: number(pile)?, take: number(take)? }),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lose => f.write_str("lose"),
            Self::Move { pile, take } => write!(f, "{pile} {take}"),
        }
    }
}

/// Reads a whole number, which Python prints as `2.0` after a division. Unsigned arithmetic that has
/// wrapped around gives a huge one, which counts as the largest.
fn number(word: &str) -> Option<i64> {
    let word = word.strip_suffix(".0").unwrap_or(word);
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().or(is_digits.then_some(i64::MAX))
}

/// Splits `Case 3:`, `Case #3:`, `Test 3:`, `#3` or `3:` from the start of a line.
fn split_label(line: &str) -> (Option<u32>, &str) {
    let named = ["test case", "case", "test", "#"].iter().find_map(|word| line.strip_prefix(word));
    let rest = named.unwrap_or(line).trim_start_matches([' ', '#']);
    let (digits, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    match (digits.parse(), rest.trim_start().strip_prefix(':')) {
        (Ok(number), Some(answer)) => (Some(number), answer.trim()),
        (Ok(number), None) if named.is_some() => (Some(number), rest.trim()),
        _ => (None, line),
    }
}

impl TestInput {
    /// Reads the answers, of which there may be too few.
    pub(super) fn read_output(&self, text: &str) -> Result<Vec<Answer>, OutputError> {
        if text.len() > Answer::MOST_BYTES {
            return Err(OutputError::TooLong);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if fold(&text).split_whitespace().eq(self.to_string().split_whitespace()) {
            return Err(OutputError::IsInput);
        }
        let (mut answers, mut last_label) = (Vec::new(), None::<u32>);
        for (number, line) in (1..).zip(text.lines()) {
            let folded = fold(line);
            let (label, answer) = split_label(folded.trim());
            // Cases may be counted from 0 or from 1. A later start means that the top has been cut off.
            let is_next = |label| last_label.map_or(label <= 1, |last| last + 1 == label);
            if label.is_some_and(|label| !is_next(label)) {
                return Err(OutputError::OutOfOrder(number));
            }
            last_label = label.or(last_label);
            if !answer.is_empty() && !SURROUNDINGS.iter().any(|start| answer.starts_with(start)) {
                let quote = || {
                    OutputError::NotAnAnswer(
                        number,
                        line.trim().chars().take(LONGEST_QUOTE).collect(),
                    )
                };
                answers.push(Answer::read(answer, self.problem).ok_or_else(quote)?);
            }
        }
        match answers.len() {
            count if count > self.cases.len() => Err(OutputError::TooManyAnswers(count)),
            _ => Ok(answers),
        }
    }
}
