//! What a link says of the person who sent it.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::{Match, Seed, link::Name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sender {
    pub name: Name,
    /// The id that both devices use for a game with a friend.
    pub match_id: Option<Seed>,
    pub challenge: Option<Arc<Challenge>>,
}

/// The sender's own game on the deal, played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub game: Match,
    pub aid: Aid,
    /// In the answer to a challenge, the link's moves are the receiver's own game, and this is its aid.
    pub receivers_aid: Aid,
}

/// What made a result easier to get. A smaller one makes for a better result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Aid {
    Unaided,
    /// It was not the first try at the deal.
    Retry,
    /// The player saw a hint, or somebody else played part of the game.
    Help,
}

impl Match {
    /// The result to beat. It no longer applies once the sides or the opponent have changed.
    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        let challenge = self.sender.challenge.as_deref()?;
        (challenge.game.setup() == self.setup() && self.swaps().is_empty()).then_some(challenge)
    }
}
