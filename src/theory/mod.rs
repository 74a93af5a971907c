//! The theory of impartial games. Nothing here knows a particular game.

mod game;
pub(crate) mod heaps;
mod lookahead;
mod misere;
mod nimber;
mod rng;
mod solve;
mod task;

pub(crate) use game::{Game, Moves, Part, Placed, parts};
pub use game::{IllegalMove, Outcome, Rule};
pub(crate) use lookahead::Lookahead;
pub use nimber::Nimber;
pub(crate) use rng::Rng;
pub(crate) use solve::{Method, Solution, guess, solve};
pub(crate) use task::{Meter, Task};
