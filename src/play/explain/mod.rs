//! Explanations of who wins a position and why. They are plain data, which `ui` renders and
//! translates.

mod graph;
mod groups;
mod mex;
mod misere;
mod nim_sum;
mod outcomes;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use graph::{Graph, MOST_NODES, Node};
pub(crate) use groups::{Groups, Slot};
pub(crate) use mex::Options;
pub(crate) use misere::{Product, TameSum};
pub(crate) use nim_sum::{Endgame, NimSum, Term};
pub(crate) use outcomes::{Entry, OutcomeTable, Refutation};
pub(crate) use puzzle::{HARDEST, Judgement, Puzzles, judge};
pub(crate) use review::Review;
