//! The theory of impartial games. Nothing here knows a particular game.

mod game;
mod lookahead;
mod misere;
mod nimber;
mod rng;
mod solve;
mod table;
mod task;

pub(crate) use game::{Game, Moves, Part, Placed, parts};
pub use game::{IllegalMove, Outcome, Rule};
pub(crate) use lookahead::Lookahead;
pub use nimber::Nimber;
pub(crate) use rng::Rng;
pub(crate) use solve::{Method, Solution, guess, solve};
pub(crate) use table::{Sequence, Table};
pub(crate) use task::{Meter, Task};
