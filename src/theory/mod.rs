//! The theory of impartial games. Nothing here knows a particular game.

mod game;
pub(crate) mod heaps;
mod illegal;
mod interner;
mod lookahead;
mod memo;
mod misere;
mod nimber;
pub(crate) mod quotient;
mod rng;
mod rule;
mod shortcuts;
mod solvable;
mod solve;
mod solver;
mod sum;
mod task;

pub use game::Game;
pub use illegal::IllegalMove;
use interner::Interner;
pub(crate) use lookahead::Lookahead;
pub(crate) use memo::Memo;
pub(crate) use misere::Tameness;
#[cfg(feature = "web")]
pub(crate) use misere::{product, tameness};
pub use nimber::Nimber;
pub(crate) use rng::Rng;
pub use rule::{Outcome, Rule};
pub(crate) use shortcuts::{HasShortcuts, Shortcuts};
pub(crate) use solvable::{Moves, Solvable};
pub(crate) use solve::{Method, Solution, guess, solve};
pub use solver::Solver;
pub(crate) use sum::{Part, Placed, after, parts, random_move, slowest_move};
pub(crate) use task::{Meter, Task};
