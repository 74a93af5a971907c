//! Whether a game was helped, and whether it counts for the score. Only this file decides either.

use strum::{VariantArray, VariantNames};

use super::GameMeta;
use crate::{
    play::{Aid, Match, Opponent, Seat},
    session::{Session, SidePanel},
};

/// How a game is scored. A game can only move down this list, never back up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Scoring {
    Counts,
    /// A move was replaced, or the deal had been played before. It counts, but a challenge says so.
    Retry,
    /// The player saw a hint, an answer in the review, or the winning moves.
    Hinted,
    /// The players changed after the first move.
    #[strum(serialize = "changed")]
    PlayersChanged,
    /// It was played on a slide of a ready lesson.
    Lesson,
    /// It came by a link, either finished or as an earlier state of a saved game.
    Received,
    /// The score was reset after it ended.
    Reset,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub opponent: Opponent,
    pub winner: Seat,
    pub scoring: Scoring,
}

impl Ending {
    /// Whether the winner gets a point.
    pub fn counts(self) -> bool {
        match self.scoring {
            Scoring::Counts | Scoring::Retry => true,
            // A hint takes nothing from the computer's win, and two people can both use hints.
            Scoring::Hinted => self.winner == Seat::Other || self.opponent == Opponent::Human,
            Scoring::PlayersChanged | Scoring::Lesson | Scoring::Received | Scoring::Reset => false,
        }
    }
}

impl GameMeta {
    /// The ending, if it counts for the score.
    pub(in crate::session) fn point(self) -> Option<Ending> {
        self.ending.filter(|ending| ending.counts())
    }

    /// Whether the result can be sent as a challenge. It cannot if the game came by a link.
    pub fn is_own_result(self) -> bool {
        self.scoring != Scoring::Received
    }

    /// Takes the game's point out of the score against `opponent`, and returns whether it had one.
    pub(in crate::session) fn reset_point(&mut self, opponent: Opponent) -> bool {
        let Some(ending) = self.point().filter(|ending| ending.opponent == opponent) else {
            return false;
        };
        self.ending = Some(Ending { scoring: Scoring::Reset, ..ending });
        true
    }

    /// What a challenge says about the result. Help that came after the end does not change it.
    pub fn aid(self) -> Aid {
        let Some(ending) = self.ending else { return Aid::Unaided };
        match if ending.scoring == Scoring::Reset { self.scoring } else { ending.scoring } {
            Scoring::Counts | Scoring::Reset => Aid::Unaided,
            Scoring::Retry | Scoring::Received => Aid::Retry,
            Scoring::Hinted | Scoring::PlayersChanged | Scoring::Lesson => Aid::Help,
        }
    }
}

impl Session {
    /// The wins of each seat against the opponent of the current game.
    pub fn score(&self) -> [u32; 2] {
        self.storage.score(self.game.setup().opponent)
    }

    /// Whether the page can offer to send the result of this game as a challenge.
    pub fn can_challenge(&self) -> bool {
        self.meta.is_own_result()
            && !self.route.is_projected()
            && self.game.as_challenge(self.storage.name(), self.meta.aid()).is_some()
    }

    /// The aid of the player's own result. The answer to a challenge brings that result with it.
    pub fn own_aid(&self) -> Aid {
        match self.game.challenge() {
            Some(challenge) if self.meta.ending.is_none() => challenge.receivers_aid,
            _ => self.meta.aid(),
        }
    }

    pub(super) fn initial_scoring(&self, game: &Match) -> Scoring {
        if game.reaches_the_end() {
            Scoring::Received
        } else if self.storage.has_played(game.setup()) {
            Scoring::Retry
        } else {
            Scoring::Counts
        }
    }

    /// Whether the page may offer a hint, the analysis, or anything else that tells who wins.
    pub fn allows_help(&self) -> bool {
        self.game.allows_help() && !self.route.is_pupil_lesson()
    }

    /// Closes a panel that would help in a game that was shared without help.
    pub(in crate::session) fn reconcile_help(&mut self) {
        let panel = self.route.side_panel();
        if self.game.setup().forbids_help && (panel == SidePanel::Review || panel.reveals_outcome())
        {
            self.route.set_side_panel(SidePanel::Closed);
        }
    }

    /// Winning moves that are marked on a person's turn are a hint, even if they are hidden again.
    pub(in crate::session) fn reconcile_scoring(&mut self) {
        let is_persons_turn = self.game.player() == Some(Opponent::Human);
        if self.route.side_panel().is_hint() && is_persons_turn && !self.game.is_with_friend() {
            self.note_hint();
        }
    }

    pub(super) fn note_hint(&mut self) {
        if self.meta.scoring < Scoring::Hinted {
            self.downgrade(Scoring::Hinted);
            // A challenge is saved even before a move, so that opening its link again is a retry.
            if self.meta.is_saved() || self.game.challenge().is_some() {
                self.save_game();
            }
        }
    }

    /// The game is an earlier state of a saved one, whose result must not be scored twice.
    pub(in crate::session) fn note_outdated_link(&mut self) {
        self.downgrade(Scoring::Received);
    }

    pub(super) fn note_move(&mut self, replaces_undone_move: bool) {
        if replaces_undone_move {
            self.downgrade(Scoring::Retry);
        }
        if self.route.lesson_step().is_some() {
            self.downgrade(Scoring::Lesson);
        }
    }

    pub(super) fn note_changed_players(&mut self) {
        self.downgrade(Scoring::PlayersChanged);
    }

    /// Records the result of the game as it stands, which is `None` while it goes on.
    pub(super) fn update_ending(&mut self) {
        let setup = self.game.setup();
        // The score is that of a person in the first seat, so not of a computer that plays itself.
        let least =
            if setup.you == Opponent::Human { Scoring::Counts } else { Scoring::PlayersChanged };
        let (opponent, scoring) = (setup.opponent, self.meta.scoring.max(least));
        self.meta.ending = self.game.winner().map(|winner| Ending { opponent, winner, scoring });

        if self.meta.point().is_some() {
            self.storage.cancel_negative_points();
        }
    }

    fn downgrade(&mut self, scoring: Scoring) {
        self.meta.scoring = self.meta.scoring.max(scoring);
    }
}
