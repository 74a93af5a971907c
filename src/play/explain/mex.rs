//! A position's options, and the Grundy value that follows from theirs.

use crate::{
    games::{Move, Position},
    theory::{Nimber, parts},
};

const MOST_LISTED: usize = 24;
const MOST_WITNESSES: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// Moves with the values that they lead to, smallest value first.
    pub listed: Vec<(Move, Nimber)>,
    /// If not, `listed` has one move for each of the first values below the mex.
    pub is_all: bool,
    pub mex: Nimber,
}

impl Options {
    pub fn of(position: &Position) -> Self {
        let mex = position.grundy();
        let moves: Vec<Move> = position.moves().take(MOST_LISTED + 1).collect();
        let has_value =
            |mv: &Move| position.play(mv).is_ok_and(|left| left.known_value().is_some());
        let is_all = moves.len() <= MOST_LISTED && moves.iter().all(has_value);
        let mut listed: Vec<(Move, Nimber)> = Vec::new();
        if is_all {
            for (mv, next) in moves
                .into_iter()
                .filter_map(|mv| position.play(&mv).ok().map(|next| (mv, next.grundy())))
            {
                listed.insert(listed.partition_point(|other| other.1 <= next), (mv, next));
            }
        } else {
            let witness = |value: Nimber| {
                let mut lowering = parts(position.components())
                    .filter(|part| part.value() + mex + value < part.value());
                Some((
                    Move(
                        lowering
                            .find_map(|part| part.moves_to(part.value() + mex + value).next())?,
                    ),
                    value,
                ))
            };
            listed.extend((0..mex.0.min(MOST_WITNESSES)).map(Nimber).filter_map(witness));
        }
        Self { listed, is_all, mex }
    }
}
