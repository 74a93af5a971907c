use std::sync::Arc;

use super::{Outcome, Tameness, quotient::Quotient};

/// Optional knowledge that spares the solver a search, or lets it pace one.
///
/// No method mentions a move or returns `Self`, so the solver calls them all through one `&dyn`.
/// A type that wraps several games therefore cannot forget to forward one.
pub(crate) trait Shortcuts {
    /// The tameness of a wild `part`. `None` unless it and all that can follow from it are tame.
    fn tameness(&self, _part: usize) -> Option<Tameness> {
        None
    }

    /// The game's misère quotient, if each part is a heap of its [`super::Solvable::size`].
    /// It need not hold for every heap that is asked for.
    fn quotient(&self, _largest_heap: u32) -> Option<Arc<Quotient>> {
        None
    }

    /// The misère outcome of a wild position with nothing beside it, if a formula gives it.
    fn misere_alone(&self) -> Option<Outcome> {
        None
    }

    /// What playing a move costs the misère search, in steps of its budget.
    fn steps_per_move(&self) -> u32 {
        4
    }

    /// Does a little of the work that [`super::Solvable::value`] would otherwise do all at once.
    /// Returns the percentage done, or `None` when nothing is left.
    fn prepare(&self) -> Option<u8> {
        None
    }
}

/// A game implements [`Shortcuts`], which gives it this. Only a wrapper implements it directly.
pub(crate) trait HasShortcuts {
    fn shortcuts(&self) -> &dyn Shortcuts;
}

impl<G: Shortcuts> HasShortcuts for G {
    fn shortcuts(&self) -> &dyn Shortcuts {
        self
    }
}
