//! The games, their notation, and sums of them.

mod component;
mod deal;
#[cfg(feature = "web")]
mod editing;
mod illegal;
#[cfg(feature = "web")]
mod interactive;
mod lab;
pub(crate) mod notation;
mod parameter;
mod position;
#[cfg(feature = "web")]
mod reading;
mod ruleset;

pub(crate) use component::{Component, ComponentMove, Kind};
pub(crate) use deal::{Deal, Dealer};
pub use illegal::IllegalMove;
pub(crate) use lab::HeapRule;
pub use lab::{HeapValues, MisereQuotient};
pub use notation::{Fault, ParseError};
use parameter::ParameterValue;
pub(crate) use position::{MAX_COMPONENTS, terms};
pub use position::{Move, Position, Verdict};
pub(crate) use ruleset::{Numbered, Ruleset, Sizes};
#[cfg(feature = "web")]
pub(crate) use {
    interactive::{Difficulty, Dimension, Interactive, Profile, TableSpan},
    reading::{Assumption, Reading, Readings},
};

// The list of games.
pub(crate) mod batnum;
pub(crate) mod breaking;
pub(crate) mod chomp;
pub(crate) mod coins;
pub(crate) mod division;
pub(crate) mod ferguson;
pub(crate) mod fibonacci;
pub(crate) mod flip;
pub(crate) mod hackenbush;
pub(crate) mod lasker;
pub(crate) mod moore;
pub(crate) mod nim;
pub(crate) mod staircase;
pub(crate) mod token_graph;
pub(crate) mod wythoff;

pub(crate) use {
    batnum::Batnum, breaking::Breaking, chomp::Chomp, coins::Coins, division::Division,
    ferguson::Ferguson, fibonacci::Fibonacci, flip::Flip, hackenbush::Hackenbush, lasker::Lasker,
    moore::Moore, nim::Nim, staircase::Staircase, token_graph::TokenGraph, wythoff::Wythoff,
};

/// Each game's type, then the kinds that it plays and their names in notation.
///
/// It is handed to the macro `$generate`, which writes the dispatch over all of them.
macro_rules! list_of_games {
    ($generate:ident) => {
        $generate! {
            Nim: Nim "nim";
            Batnum: Batnum "batnum";
            Ferguson: Ferguson "ferguson";
            Flip: Flip "flip";
            Division: Division "division";
            Breaking: Kayles "kayles", Dawson "dawson", Grundy "grundy", Octal "octal";
            Wythoff: Wythoff "wythoff";
            Chomp: Chomp "chomp";
            Fibonacci: Fibonacci "fibonacci";
            Staircase: Staircase "staircase";
            Hackenbush: Hackenbush "hackenbush";
            Coins: Turtles "turtles", Mock "mock", Ruler "ruler";
            Moore: Moore "moore";
            TokenGraph: Graph "graph";
            Lasker: Lasker "lasker";
        }
    };
}
pub(crate) use list_of_games;
