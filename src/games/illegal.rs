//! The reasons for which a game refuses a move.

use std::{error::Error, fmt};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The move does not have the form of a move in this game.
    Malformed,
    /// The component, pile, box, row or piece that it names does not exist.
    NoSuchPlace,
    /// The move would change nothing.
    NoChange,
    /// The pile has fewer stones than the move takes.
    TooFew {
        /// The stones in the pile.
        available: u32,
    },
    /// The rules do not allow taking that number.
    TakeNotAllowed,
    /// The rules do not allow the shares that the move would leave.
    BadSplit,
    /// A move in Flip must start from a face-up piece.
    FaceDown,
    /// The second piece is neither left of the first nor above it.
    BadPartner,
    /// The new number is not a proper divisor of the old one.
    NotADivisor,
    /// The move changes more piles, or turns more coins, than the rules allow.
    TooManyChanges {
        /// How many it may.
        most: u32,
    },
    /// The poisoned square of Chomp is never eaten.
    Poisoned,
    /// The rightmost coin of a move must be a head.
    NotAHead,
    /// No edge or arrow joins the two points.
    NotJoined,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::Malformed => "not the form of a move in this game",
            Self::NoSuchPlace => "no such pile or piece",
            Self::NoChange => "the move changes nothing",
            Self::TooFew { available } => return write!(f, "the pile has only {available}"),
            Self::TakeNotAllowed => "that number may not be taken",
            Self::BadSplit => "that split is not allowed",
            Self::FaceDown => "the first piece is face down",
            Self::BadPartner => "the second piece is neither left of the first nor above it",
            Self::NotADivisor => "not a proper divisor",
            Self::TooManyChanges { most } => return write!(f, "changes more than {most}"),
            Self::Poisoned => "the poisoned square is never eaten",
            Self::NotAHead => "the rightmost coin is not a head",
            Self::NotJoined => "no such edge or arrow",
        })
    }
}

impl Error for IllegalMove {}
