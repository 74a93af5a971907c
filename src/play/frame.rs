//! A game for a frame in another page.

use super::{Match, Opponent, Seat, Setup, Start};

impl Match {
    /// What a frame's Restart goes back to: the position now, with the reader to move, or else the deal.
    pub(crate) fn for_a_frame(&self) -> Setup {
        let mut setup = self.setup().clone();
        if self.is_under_way() {
            setup.start = Start::Given(self.position().clone());
            setup.rule = self.rule().into();
            setup.first = Seat::You;
        }
        if self.is_with_friend() {
            setup.opponent = Opponent::Human;
        }
        setup
    }
}
