//! The ways to read what is typed or pasted into the editor.

mod contest;
mod labels;
#[cfg(test)]
mod tests;

use contest::{adjacency_lists, after_size, first_case, labelled_lists, runs_of_pins};
use labels::{after_heading, after_row_labels};

use super::{Component, Fault, Kind, ParseError, Position, notation::fold};

/// What an alternative reading assumes about the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// The first line gives the size, as in a contest's input.
    Size,
    /// The numbers are for another game than the one in the editor.
    OtherGame,
    /// The text was meant to replace the notation that it was pasted into.
    Replacement,
    /// The text is a contest's input with several cases, and the first is wanted.
    FirstCase,
    CountedFromOne,
    /// The digits are standing and fallen pins.
    Pins,
    /// The lines are adjacency lists, whose nodes count from this number.
    AdjacencyLists(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub position: Position,
    pub assumption: Assumption,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Readings {
    pub main: Result<Position, ParseError>,
    /// Whether `main` leaves out a heading, or the labels of rows.
    pub skips_words: bool,
    /// Whether `main` is another game than the editor's, though the text names none.
    pub changes_game: bool,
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
        let below_heading = after_heading(&text);
        let without_words = [
            after_row_labels(&text),
            below_heading.and_then(after_row_labels),
            below_heading.map(String::from),
        ];
        // If none can be read, the error is that of the one with the fewest words.
        let (mut main, mut body) = (self.read(&text), text.clone());
        for shorter in without_words.into_iter().flatten() {
            if main.is_err() {
                (main, body) = (self.read(&shorter), shorter);
            }
        }
        let mut others: Vec<Reading> = Vec::new();
        for (assumption, position) in self.other_readings(&text, &body, main.is_ok()) {
            let Some(position) = position else { continue };
            let is_known =
                main.as_ref() == Ok(&position) || others.iter().any(|it| it.position == position);
            // Any numbers would make some grid, so that is offered only if nothing else is.
            if !is_known && (assumption != Assumption::OtherGame || others.is_empty()) {
                others.push(Reading { position, assumption });
            }
        }
        let changes_game =
            !names_a_game(&body) && main.as_ref().is_ok_and(|it| it.kinds() != self.kinds());
        Readings { main, skips_words: body != text, changes_game, others }
    }

    /// `body` is `text` without its heading. `is_read` says whether it has a main reading.
    fn other_readings(
        &self,
        text: &str,
        body: &str,
        is_read: bool,
    ) -> [(Assumption, Option<Self>); 8] {
        let only = if let [only] = self.components() { Some(only) } else { None };
        let kind = only.map(Component::kind);
        let read = |text: Option<String>| self.read(&text?).ok();
        let without_size = after_size(body, matches!(kind, Some(Kind::Graph | Kind::Hackenbush)));
        let from_one = only
            .and_then(|it| it.interactive().read_from_one(without_size.as_deref().unwrap_or(body)));
        // A short run of digits is far more likely to be a number.
        let pins =
            runs_of_pins(body).filter(|_| self.has_pins() && (!is_read || body.trim().len() > 3));
        let lists =
            |first| read(adjacency_lists(body, first).filter(|_| kind == Some(Kind::Graph)));
        let pasted =
            text.split_once(&self.to_string()).map(|(before, after)| [before, after].concat());
        // Someone who types on adds numbers after a comma, and not on a line of their own or after a digit.
        let pasted = pasted.filter(|it| {
            is_grid(it)
                || (it.split_whitespace().count() > 1
                    && it.trim_start_matches('\n').starts_with(char::is_numeric))
        });
        [
            (Assumption::Size, read(without_size)),
            (Assumption::FirstCase, read(first_case(body))),
            (Assumption::CountedFromOne, from_one.map(Self::of)),
            (Assumption::Pins, read(pins)),
            (Assumption::AdjacencyLists(0), lists(0)),
            (Assumption::AdjacencyLists(1), lists(1)),
            (Assumption::Replacement, pasted.and_then(|it| self.read(&it).or(read_grid(&it)).ok())),
            (
                Assumption::OtherGame,
                (!is_read && is_grid(body)).then(|| read_grid(body).ok()).flatten(),
            ),
        ]
    }

    fn has_pins(&self) -> bool {
        matches!(self.components(), [only] if matches!(only.kind(), Kind::Kayles | Kind::Dawson | Kind::Octal))
    }

    /// Parses `text`. Bare numbers are read as the current game. Only over Nim, with which the editor
    /// usually opens, is a grid read as a game of its own.
    fn read(&self, text: &str) -> Result<Self, ParseError> {
        // Pins that could also be a number are only offered.
        let is_number =
            text.trim_start().starts_with(|c| matches!(c, '1'..='9')) && !text.contains(['i', '|']);
        let pins = runs_of_pins(text).filter(|_| self.has_pins() && !is_number);
        let lists = labelled_lists(text).filter(|_| self.kinds() == [Kind::Graph]);
        let position = match (self.components(), pins.or(lists)) {
            ([only], Some(notation)) => only.reread(&notation).map(Self::of),
            _ if names_a_game(text) => text.parse(),
            ([only], _) if !is_grid(text) || self.piles().is_none() => {
                only.reread(text).map(Self::of)
            }
            _ if !is_grid(text) => text.parse(),
            _ if self.is_nim() => read_grid(text),
            _ => Err(Fault::TooManyRows(1).at("")),
        };
        position?.check_link_length()
    }
}

fn names_a_game(text: &str) -> bool {
    let word = text.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next();
    // A lone letter is no game's name, and nor is a run of heads and tails.
    word.is_some_and(|word| word.len() > 1 && word.contains(|c| c != 'h' && c != 't'))
}

/// Reads a grid as Flip if it has only ones and zeros, and otherwise as Division, where `10` is ten.
fn read_grid(text: &str) -> Result<Position, ParseError> {
    let read = |kind| Component::parse(kind, text).map(Position::of);
    match text.contains(|c| matches!(c, '2'..='9')) {
        true => read(Kind::Division),
        false => read(Kind::Flip).or_else(|error| match error.fault {
            Fault::Ambiguous => read(Kind::Division).or(Err(error)),
            _ => Err(error),
        }),
    }
}

fn numbers_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn is_grid(text: &str) -> bool {
    let counts = text.split(['\n', '/']).map(|row| numbers_in(row).count());
    counts.clone().filter(|&count| count > 0).count() > 1 && counts.max() > Some(1)
}
