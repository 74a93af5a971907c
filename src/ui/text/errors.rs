//! Why a link, a value or a move was refused.

use super::{Lang, thousands};
use crate::{
    games::{Fault, IllegalMove, Kind, ParseError},
    play::LinkError,
};

impl Lang {
    pub(crate) fn link_error(self, error: &LinkError) -> String {
        let cause = match error.key {
            Some("lab") => self.sentences(&[&self.rule_error(&error.cause), self.lab_rule_help()]),
            _ => self.parse_error(&error.cause),
        };
        error.key.map_or_else(|| cause.clone(), |key| self.in_key(key, &cause))
    }

    /// Why the lab refuses a rule. The forms that it reads are to follow.
    pub(crate) fn rule_error(self, error: &ParseError) -> String {
        match error.fault {
            Fault::NotANumber => self.rule_not_understood(&error.text),
            _ => self.parse_error(error),
        }
    }

    pub(crate) fn parse_error(self, ParseError { fault, text, row }: &ParseError) -> String {
        let cause = match *fault {
            Fault::Missing => self.missing().into(),
            Fault::NoPosition => self.no_position(text),
            Fault::Unplayable => self.unplayable().into(),
            Fault::MissingRule => self.missing_rule().into(),
            Fault::UnknownGame => self.unknown_game(
                text,
                self.list(&Kind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>()),
            ),
            Fault::UnknownValue(values) => self.unknown_value(text, self.list(values)),
            Fault::NotANumber => self.not_a_number(text),
            Fault::NotADay => self.not_a_day(text),
            Fault::OutOfRange { min, max } => self.out_of_range(text, min, thousands(max)),
            Fault::NotACode => self.not_a_code(text),
            Fault::TooManyPieces(most) => self.too_many_pieces(thousands(most)),
            Fault::BackwardsRange => self.backwards_range(text),
            Fault::Ambiguous => self.ambiguous(text),
            Fault::TooManyNumbers(most) => self.too_many_numbers(most),
            Fault::TooManyRows(most) => self.too_many_rows(most),
            Fault::TooManyComponents(most) => self.too_many_games(most),
            Fault::WrongCount { expected, found } => self.wrong_count(expected, found),
            Fault::TooLong(most) => self.too_long(thousands(most as u32)),
            Fault::NewerVersion => self.newer_version(text),
            Fault::TooManyEdges(most) => self.too_many_edges(thousands(most as u32)),
            Fault::Cycle => self.cycle(text),
            Fault::OffTheGround => self.off_the_ground(text),
            Fault::RowTooLong => self.row_too_long().into(),
            Fault::TooManySquares(most) => self.too_many_squares(most),
            Fault::TooLargeForSum { piles, stones } => self.too_large_for_sum(text, piles, stones),
            Fault::Damaged => self.damaged().into(),
            Fault::Contradicts(number) => self.contradicts(number),
            Fault::Unmarkable => self.unmarkable(text),
            Fault::TooManyTasks(most) => self.too_many_tasks(most),
            Fault::NotAHeap => self.not_a_heap(text),
            Fault::NotARoomCode => self.not_a_room_code(text),
            Fault::Illegal(illegal) => self.bad_move(text, self.illegal(illegal)),
        };
        row.map_or_else(|| cause.clone(), |row| self.in_row(row, &cause))
    }

    pub(crate) fn illegal(self, illegal: IllegalMove) -> String {
        let cause = match illegal {
            IllegalMove::GameOver => self.game_over(),
            IllegalMove::Malformed => self.malformed(),
            IllegalMove::NoSuchPlace => self.no_such_place(),
            IllegalMove::NoChange => self.no_change(),
            IllegalMove::TooFew { available } => return self.too_few(available),
            IllegalMove::TakeNotAllowed => self.take_not_allowed(),
            IllegalMove::BadSplit => self.bad_split(),
            IllegalMove::FaceDown => self.not_face_up(),
            IllegalMove::BadPartner => self.bad_partner(),
            IllegalMove::NotADivisor => self.not_a_divisor(),
            IllegalMove::TooManyChanges { most } => return self.too_many_changes(most),
            IllegalMove::Poisoned => self.poisoned(),
            IllegalMove::NotAHead => self.not_a_head(),
            IllegalMove::NotJoined => self.not_joined(),
        };
        cause.into()
    }
}
