//! Why the winner wins, as data for the page to draw and to word.

mod disguise;
mod graph;
mod mex;
mod nim_sum;
mod outcomes;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use disguise::Disguise;
pub(crate) use graph::{Graph, MOST_NODES, Node};
pub(crate) use mex::Options;
pub(crate) use nim_sum::{Endgame, NimSum, Term};
pub(crate) use outcomes::{Entry, OutcomeTable, Refutation};
pub(crate) use puzzle::{HARDEST, Judgement, Puzzles, judge};
pub(crate) use review::Review;

use crate::games::{Layout, Position, Sketch, notation::Joined};

/// A short name that equivalent positions share: piles are sorted, and empty ones left out.
pub(crate) fn label(position: &Position) -> String {
    let components = position.components().iter().map(|component| {
        let Sketch { kind, mut rows, .. } = Sketch::of(component);
        match kind.layout() {
            Layout::Piles | Layout::Pair => rows = vec![rows.concat()],
            // The top-left piece starts no move, so its face makes no difference.
            Layout::Bits => rows[0][0] = 0,
            Layout::Grid => {}
        }
        let is_bits = kind.layout() == Layout::Bits;
        let row = |mut row: Vec<u32>| {
            if !is_bits {
                row.sort_unstable();
            }
            if kind.layout() == Layout::Piles {
                row.drain(..row.partition_point(|&pile| pile == 0).min(row.len() - 1));
            }
            Joined(&row, if is_bits { "" } else { "," }).to_string()
        };
        Joined(&rows.into_iter().map(row).collect::<Vec<_>>(), "/").to_string()
    });
    Joined(&components.collect::<Vec<_>>(), " + ").to_string()
}
