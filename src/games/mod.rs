//! The games, their notation, and sums of them.

mod batnum;
mod breaking;
mod component;
mod deal;
pub(crate) mod division;
#[cfg(feature = "web")]
mod editing;
mod ferguson;
mod flip;
mod lab;
mod nim;
pub(crate) mod notation;
mod position;
mod ruleset;
mod wythoff;

pub(crate) use batnum::{Batnum, Takes};
pub(crate) use breaking::{Breaking, Code};
pub(crate) use component::{Component, ComponentMove, Kind};
pub(crate) use deal::{Deal, Dealer};
pub(crate) use division::Division;
pub(crate) use ferguson::Ferguson;
pub(crate) use flip::Flip;
pub use lab::HeapValues;
pub(crate) use nim::{Nim, Take};
pub use notation::{Fault, ParseError};
pub(crate) use position::{MAX_COMPONENTS, terms};
pub use position::{Move, Position, Verdict};
pub(crate) use ruleset::{Numbered, Ruleset, Sizes};
pub(crate) use wythoff::Wythoff;
#[cfg(feature = "web")]
pub(crate) use {
    breaking::{Cut, Leaving},
    division::Divide,
    editing::{Edit, Editable},
    ferguson::Share,
    flip::{Square, Turn},
    lab::HeapRule,
    ruleset::Layout,
};

/// The list of games: each type, then the kinds it plays and their names in notation.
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
        }
    };
}
pub(crate) use list_of_games;
