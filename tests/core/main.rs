//! Tests of the public API, in one binary so that they share the oracle and link once.

mod api;
mod conformance;
mod golden;
mod lab;
mod largest;
mod links;
mod misere;
mod notation;
mod opponents;
mod oracle;
mod property;
mod published;
mod reach;
mod samples;

use nimsum::{HeapValues, Match, Outcome, Position, Rule};

const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];

fn position(notation: &str) -> Position {
    notation.parse().unwrap_or_else(|error| panic!("{notation}: {error}"))
}

fn open(link: &str) -> Match {
    Match::from_link(link, 0).unwrap_or_else(|error| panic!("{link}: {error}"))
}

fn computed(rule: &str, count: usize) -> HeapValues {
    let mut values: HeapValues = rule.parse().unwrap_or_else(|error| panic!("{rule}: {error}"));
    values.compute(count);
    values
}

fn is_lost(notation: &str, rule: Rule) -> bool {
    let outcome = position(notation).verdict(rule).outcome;
    outcome.unwrap_or_else(|| panic!("{notation} is beyond the budget")) == Outcome::Loss
}

/// Lets the computer move until a person is to move or the game ends.
fn let_computer_play(game: &mut Match) {
    while let Some(mv) = game.computer_move() {
        game.play(mv).unwrap();
    }
}
