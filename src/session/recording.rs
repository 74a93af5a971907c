//! Keeping the game on the table and its record the same.

use super::{Ending, GameId, Record, Session, Standing, Step, record::Summary};
use crate::play::{Match, Opponent, Seat, Setup};

impl Session {
    /// Begins a game that is not on record. The one that it replaces stays there, if it was.
    pub(super) fn put_on_table(&mut self, game: Match) {
        self.summary = Summary::fresh(&*self.device);
        if game.reaches_the_end() {
            self.summary.standing = Standing::Received;
        }
        self.game = game;
        self.refused = None;
    }

    /// Puts a game from the record on the table, and returns whether it could.
    pub(super) fn resume(&mut self, id: GameId) -> bool {
        self.saved.refresh_game(id);
        let Some(record) = self.saved.record(id) else { return false };
        let Some(game) = record.game() else { return false };
        self.game = game;
        self.summary = record.summary;
        self.refused = None;
        true
    }

    /// Takes over whatever another tab has made of the game on the table.
    pub(super) fn follow_record(&mut self) {
        self.saved.refresh_game(self.summary.id);
        let Some(record) = self.saved.record(self.summary.id) else {
            self.summary.saved_at = 0;
            return;
        };
        if record.summary.saved_at > self.summary.saved_at {
            self.summary = record.summary;
            if let Some(game) = record.game() {
                self.game = game;
            }
        }
    }

    pub(super) fn step_and_record(&mut self, step: Step) {
        let mv = if let Step::Play(mv, _) = &step { Some(mv) } else { None };
        let is_move = mv.is_some();
        let is_new = is_move && mv != self.game.moves().get(self.game.played());
        let by_person = is_move && self.game.player() == Some(Opponent::Human);
        if !self.take_step(step) {
            return;
        }
        // A move that only repeats an undone one leaves the ending as it was.
        if is_new || (is_move && self.summary.ending.is_none()) {
            self.summary.ending = self.ending();
            if self.summary.ending.is_some() {
                self.saved.cancel_negative_points();
                self.note_daily_win();
            }
        }
        if by_person || !is_move {
            self.refused = None;
        }
        if by_person {
            self.save();
        } else {
            self.save_if_on_record();
        }
    }

    /// The winning moves, marked on a person's turn, are a hint even if they are closed before the move.
    pub(super) fn note_marked_moves(&mut self) {
        let are_marked = self.page.shows_the_game() && self.page.show.is_a_hint();
        if are_marked && !self.game.is_with_friend() && self.game.player() == Some(Opponent::Human)
        {
            self.note_hint();
        }
    }

    pub(super) fn note_hint(&mut self) {
        if self.summary.standing == Standing::Counts {
            self.summary.standing = Standing::Hinted;
            self.save_if_on_record();
        }
    }

    pub(super) fn swap_sides(&mut self) {
        let setup = self.game.setup();
        if self.game.is_with_friend() {
            return self.swap_sides_with_friend();
        }
        let is_undone_to_start = self.game.played() == 0 && !self.game.moves().is_empty();
        if self.game.winner().is_some() || is_undone_to_start {
            return self.put_on_table(Match::new(setup.with_other_first()));
        }
        // Taking over the computer's side is no win over it.
        if self.game.played() > 0 && setup.opponent != Opponent::Human {
            self.lower_standing(Standing::Changed);
        }
        self.game.swap_sides();
        self.summary.ending = None;
        self.refused = None;
        self.save_if_on_record();
    }

    pub(super) fn seat_players(&mut self, you: Opponent, opponent: Opponent) {
        let setup = self.game.setup();
        if (you, opponent) == (setup.you, setup.opponent) {
            return;
        }
        // A game that is over stays with those who played it, and a friend's is theirs from its start.
        if self.game.winner().is_some() || [opponent, setup.opponent].contains(&Opponent::Friend) {
            return self.put_on_table(Match::new(Setup { you, opponent, ..setup.clone() }));
        }
        let has_begun = !self.game.moves().is_empty();
        let is_by_person = [you, setup.you] == [Opponent::Human; 2];
        if has_begun {
            self.lower_standing(Standing::Changed);
        }
        self.game.set_players(you, opponent);
        self.refused = None;
        // Choosing another opponent for a game from a link makes it one's own, as a move does.
        if has_begun && is_by_person {
            self.save();
        } else {
            self.save_if_on_record();
        }
    }

    /// How the game has just ended, if it has.
    pub(super) fn ending(&self) -> Option<Ending> {
        let winner = self.game.winner()?;
        let setup = self.game.setup();
        let standing = match self.summary.standing {
            // Hints take nothing from the computer's win, and two people have them alike.
            Standing::Hinted if winner == Seat::Other || !setup.is_solo() => Standing::Counts,
            // The score is of a person in the first seat.
            Standing::Counts if setup.you != Opponent::Human => Standing::Changed,
            standing => standing,
        };
        Some(Ending { opponent: setup.opponent, winner, standing })
    }

    /// A daily challenge is done by a win that counts for the score.
    fn note_daily_win(&mut self) {
        let has_won = self.summary.point().is_some_and(|ending| ending.winner == Seat::You);
        if has_won && let Some(date) = self.game.setup().daily_date() {
            self.saved.win_daily(&date, self.game.played().div_ceil(2));
        }
    }

    fn lower_standing(&mut self, standing: Standing) {
        self.summary.standing = self.summary.standing.max(standing);
    }

    fn save_if_on_record(&mut self) {
        if self.summary.is_on_record() {
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        self.summary.saved_at = self.saved.next_time().max(self.summary.saved_at + 1);
        self.saved.put(&Record { summary: self.summary, link: self.game.whole_link() });
    }
}
