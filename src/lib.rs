//! Nim and its relatives: their rules, sums of them, and perfect play.
//!
//! ```
//! use nimsum::{Nimber, Outcome, Position, Rule};
//!
//! // Two piles of Nim beside two boxes of Ferguson's game.
//! let position: Position = "nim:3,4+ferguson:5,8".parse()?;
//! assert_eq!(position.grundy(), Nimber(4));
//!
//! let winning = position.verdict(Rule::Normal).winning_move.expect("the value is not 0");
//! assert_eq!(winning.to_string(), "2-4"); // From pile 2, take 4.
//!
//! let next = position.play(&winning)?;
//! assert_eq!(next.to_string(), "nim:3,0+ferguson:5,8");
//! assert_eq!(next.verdict(Rule::Normal).outcome, Some(Outcome::Loss));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] is the mathematics. A [`Match`] adds a rule, opponents and a history, and is
//! what a link to the site describes. [`HeapValues`] computes long runs of Grundy values,
//! and [`MisereQuotient`] what stands in for them in misère play.
//! For a game of your own, implement [`Game`] and ask a [`Solver`].
//! Nothing here reads a clock or draws entropy, so every answer is the same on every machine.
//!
//! The default `web` feature adds the Yew page. For the core alone, depend on the crate with
//! `default-features = false`.

mod games;
mod play;
#[cfg(test)]
#[path = "../tests/core/property.rs"]
mod property;
#[cfg(any(feature = "web", feature = "server"))]
mod protocol;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "web")]
mod session;
mod theory;
#[cfg(feature = "web")]
mod ui;
#[cfg(feature = "worker")]
mod worker;

pub use games::{
    Fault, HeapValues, IllegalMove, MisereQuotient, Move, ParseError, Position, Verdict,
};
#[cfg(all(fuzzing, feature = "web"))]
pub use play::teaching::fuzzing::read_as_classwork;
pub use play::{LinkError, Match, Seat};
#[cfg(feature = "server")]
#[doc(hidden)]
pub use server::run_server;
pub use theory::{Game, Nimber, Outcome, Rule, Solver, heaps::Period};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::{load_part, start};
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use worker::start_worker;
