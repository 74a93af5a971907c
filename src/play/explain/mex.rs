//! The values that a position can move to, and its Grundy value, which is their mex.

use crate::{
    games::{Move, Position},
    theory::{Nimber, parts},
};

/// A position with more moves than this gets only examples.
const MOST_LISTED: usize = 24;
const MOST_EXAMPLES: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// Moves with the values that they lead to, smallest value first.
    pub listed: Vec<(Move, Nimber)>,
    /// Whether `listed` has every move. If not, it has one example for each small value below the mex.
    pub is_all: bool,
    pub mex: Nimber,
}

impl Options {
    pub fn of(position: &Position) -> Self {
        let mex = position.grundy();
        match all_options(position) {
            Some(listed) => Self { listed, is_all: true, mex },
            None => Self { listed: examples(position), is_all: false, mex },
        }
    }
}

/// Lists every move with its value. Returns `None` if there are too many, or a value is unknown.
fn all_options(position: &Position) -> Option<Vec<(Move, Nimber)>> {
    if position.moves().nth(MOST_LISTED).is_some() {
        return None;
    }
    let with_value = |mv: Move| {
        let value = position.play(&mv).ok()?.known_value()?;
        Some((mv, value))
    };
    let mut options: Vec<_> = position.moves().map(with_value).collect::<Option<_>>()?;
    options.sort_by_cached_key(|&(_, value)| value);
    Some(options)
}

/// Finds one move to each of the smallest values below the position's own.
fn examples(position: &Position) -> Vec<(Move, Nimber)> {
    let Some(total) = position.known_value() else { return Vec::new() };
    let move_to = |value: Nimber| {
        // By the mex rule, a part can always reach a value that is below its own.
        let mv = parts(position.components()).find_map(|part| {
            let target = part.value() + total + value;
            if target < part.value() { part.moves_to(target).next() } else { None }
        })?;
        Some((Move(mv), value))
    };
    (0..total.0.min(MOST_EXAMPLES)).map(Nimber).filter_map(move_to).collect()
}
