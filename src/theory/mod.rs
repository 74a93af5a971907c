//! The theory of impartial games. Nothing here knows a particular game.

mod game;
pub(crate) mod heaps;
mod interner;
mod lookahead;
mod memo;
mod misere;
mod nimber;
pub(crate) mod quotient;
mod resumable;
mod rng;
mod rule;
mod shortcuts;
mod solvable;
mod solve;
mod solver;
mod sum;

pub use game::Game;
use interner::Interner;
pub(crate) use lookahead::Lookahead;
pub(crate) use memo::Memo;
pub(crate) use misere::Tameness;
#[cfg(feature = "web")]
pub(crate) use misere::{product, tameness};
pub use nimber::Nimber;
pub(crate) use resumable::{Meter, Resumable};
pub(crate) use rng::Rng;
pub use rule::{Outcome, Rule};
pub(crate) use shortcuts::{HasShortcuts, Shortcuts};
pub(crate) use solvable::{Moves, Solvable};
pub(crate) use solve::{Method, Solution, guess, solve};
pub use solver::Solver;
pub(crate) use sum::{Part, Placed, after, parts, random_move, slowest_move};
