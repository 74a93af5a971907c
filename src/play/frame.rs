//! The game that is embedded in a frame on another site.

use super::{Match, Opponent, Seat, Setup, Start};

impl Match {
    /// The setup for a frame. A game in progress starts from its current position, with the reader
    /// to move.
    pub(crate) fn setup_for_frame(&self) -> Setup {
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
