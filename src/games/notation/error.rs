use std::{error::Error, fmt};

use crate::games::IllegalMove;

/// What is wrong with a piece of typed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Nothing stands where a number should.
    Missing,
    /// The game needs its rule and a colon before its piles.
    MissingRule,
    /// A game is named, but its piles or grid are not given.
    NoPosition,
    /// The deal would offer no move at all.
    Unplayable,
    /// No game has this name.
    UnknownGame,
    /// The value is none of these words.
    UnknownValue(&'static [&'static str]),
    /// The text is not a whole number.
    NotANumber,
    /// The text is not a date in the form `2026-12-31`.
    NotADay,
    /// The number lies outside these bounds.
    OutOfRange {
        /// The smallest number allowed.
        min: u32,
        /// The largest number allowed.
        max: u32,
    },
    /// The text is not an octal code that allows a move.
    NotACode,
    /// The heaps hold more pieces than this in all.
    TooManyPieces(u32),
    /// A range ends below its start.
    BackwardsRange,
    /// The text could be one number with a thousands or decimal separator, or several numbers.
    Ambiguous,
    /// A list or row holds more numbers than this.
    TooManyNumbers(usize),
    /// A grid has more rows than this.
    TooManyRows(usize),
    /// A sum has more components than this.
    TooManyComponents(usize),
    /// The list or row has the wrong length.
    WrongCount {
        /// The length it needs.
        expected: usize,
        /// The length it has.
        found: usize,
    },
    /// The text has more characters than this.
    TooLong(usize),
    /// The link was written by a later release.
    NewerVersion,
    /// The move cannot be played.
    Illegal(IllegalMove),
    /// A drawing has more edges or arrows than this.
    TooManyEdges(usize),
    /// The arrows lead back to where they began. The error's text lists the nodes on the way.
    Cycle,
    /// An edge of Hackenbush does not reach the ground.
    OffTheGround,
    /// A row of Chomp is longer than the one before it.
    RowTooLong,
    /// A bar of Chomp has more squares than this before it is bitten.
    TooManySquares(u32),
    /// The game's value is needed in a sum, and is worked out only up to this size.
    TooLargeForSum {
        /// The most piles.
        piles: usize,
        /// The most stones in all.
        stones: u32,
    },
    /// Part of the link has been lost or changed.
    Damaged,
    /// The move with this number is not the one that the device has on record for the game.
    #[doc(hidden)]
    Contradicts(usize),
    /// The position cannot be set as a task: its game is over, or the search takes too long.
    #[doc(hidden)]
    Unmarkable,
    /// A collection has more tasks than this.
    #[doc(hidden)]
    TooManyTasks(usize),
    /// The text is not a whole number up to 10¹⁸.
    #[doc(hidden)]
    NotAHeap,
    /// The text is not the code of a live room.
    #[doc(hidden)]
    NotARoomCode,
}

impl Fault {
    /// This fault, found in `text`.
    pub(crate) fn at(self, text: &str) -> ParseError {
        let text = text.trim();
        let text = match text.char_indices().nth(40) {
            Some((end, _)) => [&text[..end], "…"].concat(),
            None => text.into(),
        };
        ParseError { fault: self, text, row: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("a number is missing"),
            Self::MissingRule => f.write_str("the rule is missing"),
            Self::NoPosition => f.write_str("the piles or grid are missing"),
            Self::Unplayable => f.write_str("the deal would offer no move"),
            Self::UnknownGame => f.write_str("unknown game"),
            Self::UnknownValue(words) => write!(f, "not one of {}", words.join(", ")),
            Self::NotANumber => f.write_str("not a whole number"),
            Self::NotADay => f.write_str("not a date such as 2026-12-31"),
            Self::OutOfRange { min, max } => write!(f, "not from {min} to {max}"),
            Self::NotACode => f.write_str("not an octal code that allows a move"),
            Self::TooManyPieces(most) => write!(f, "more than {most} pieces"),
            Self::BackwardsRange => f.write_str("the range runs backwards"),
            Self::Ambiguous => f.write_str("could be one number or several"),
            Self::TooManyNumbers(most) => write!(f, "more than {most} numbers"),
            Self::TooManyRows(most) => write!(f, "more than {most} rows"),
            Self::TooManyComponents(most) => write!(f, "more than {most} components"),
            Self::WrongCount { expected, found } => {
                write!(f, "expected {expected} numbers, found {found}")
            }
            Self::TooLong(most) => write!(f, "longer than {most} characters"),
            Self::NewerVersion => f.write_str("written by a later release"),
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::TooManyEdges(most) => write!(f, "more than {most} edges"),
            Self::Cycle => f.write_str("the arrows form a cycle"),
            Self::OffTheGround => f.write_str("the edge does not reach the ground"),
            Self::RowTooLong => f.write_str("longer than the row before it"),
            Self::TooManySquares(most) => write!(f, "a bar of more than {most} squares"),
            Self::TooLargeForSum { piles, stones } => {
                write!(f, "in a sum, more than {piles} piles or {stones} stones")
            }
            Self::Damaged => f.write_str("cut short or changed"),
            Self::Contradicts(number) => write!(f, "move {number} is not the one on record"),
            Self::Unmarkable => f.write_str("over, or too large to mark"),
            Self::TooManyTasks(most) => write!(f, "more than {most} tasks"),
            Self::NotAHeap => f.write_str("not a whole number up to 10^18"),
            Self::NotARoomCode => f.write_str("not the code of a room"),
        }
    }
}

/// Why typed text was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// The cause.
    pub fault: Fault,
    /// The offending text, cut short if it is long.
    pub text: String,
    /// The row that holds it, counted from 1, if the text has rows.
    pub row: Option<usize>,
}

impl ParseError {
    pub(crate) fn in_row(self, index: usize) -> Self {
        Self { row: Some(index + 1), ..self }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(row) = self.row {
            write!(f, "row {row}: ")?;
        }
        if !self.text.is_empty() {
            write!(f, "`{}`: ", self.text)?;
        }
        self.fault.fmt(f)
    }
}

impl Error for ParseError {}
