//! The theory of impartial games. Nothing here knows a particular game.

mod game;
pub(crate) mod heaps;
mod illegal;
mod lookahead;
mod misere;
mod nimber;
mod rng;
mod rule;
mod solve;
mod sum;
mod task;

pub(crate) use game::{Game, Moves};
pub use illegal::IllegalMove;
pub(crate) use lookahead::Lookahead;
pub use nimber::Nimber;
pub(crate) use rng::Rng;
pub use rule::{Outcome, Rule};
pub(crate) use solve::{Method, Solution, guess, solve};
pub(crate) use sum::{Part, Placed, after, parts, random_move, slowest_move};
pub(crate) use task::{Meter, Task};
