//! The current game: moves, undo, the players, and starting another game.

mod dealing;
mod friend;
mod library;
mod saved;
mod scoring;

use std::sync::Arc;

pub(crate) use friend::StaleLink;
pub(super) use friend::StaleLinkNotice;
pub(crate) use library::LibraryAction;
pub(crate) use saved::{GameId, GameMeta, SavedGame};
pub(crate) use scoring::{Ending, Scoring};

use super::{Pace, Session, reduced_by};
use crate::{
    games::{Kind, Move, Position},
    play::{Classic, Match, Opponent, Setup},
};

#[derive(Clone, Debug)]
pub(crate) enum GameAction {
    /// Makes a move, unless the game has left the position in which it was chosen.
    Play(Move, Arc<Position>),
    Undo,
    Redo,
    /// Goes to the position after this many moves.
    GoTo(usize),
    /// The clicker's undo, which also pauses a computer that would only make the move again.
    StepBack,
    /// Accepts the computer's offer to give up in this position. The moves end the game.
    Concede(Vec<Move>, Arc<Position>),
    /// The player has been shown a winning move.
    SawHint,
    /// Gives the turn to the other side. After the end, it restarts with the other side first.
    SwapSides,
    /// In a game with a friend, moves this device to the other side.
    TakeOtherSeat,
    /// The link to the game has been copied or sent to the friend.
    NoteShared,
    SetPlayers {
        you: Opponent,
        opponent: Opponent,
    },
    /// Changes the pace in this tab, and leaves the setting alone.
    OverridePace(Pace),
    /// Deals another game like this one.
    NewGame,
    /// Plays the same deal again.
    Restart,
    /// Starts this setup, and changes no setting.
    Start(Box<Setup>),
    /// Deals the sum of these games, with its settings.
    Choose(Vec<Kind>),
    ChooseClassic(Classic),
}

impl GameAction {
    pub fn start(setup: Setup) -> Self {
        Self::Start(setup.into())
    }
}

reduced_by!(GameAction, reduce_game);

impl Session {
    pub(in crate::session) fn reduce_game(&mut self, action: GameAction) {
        match action {
            GameAction::Play(mv, position) => self.play(mv, &position),
            GameAction::Undo => self.go_to(self.undo_target()),
            GameAction::Redo => self.go_to(self.redo_target()),
            GameAction::GoTo(_) if self.game.is_ongoing_with_friend() => {}
            GameAction::GoTo(moves) => self.go_to(Some(moves)),
            GameAction::StepBack => {
                let has_computer = self.game.setup().opponent.is_computer();
                if has_computer && self.undo_target().is_none() && self.game.played() > 0 {
                    self.overrides.pace = Some(Pace::Step);
                }
                self.go_to(self.undo_target());
            }
            GameAction::Concede(ending, position) => self.concede(ending, &position),
            GameAction::SawHint => self.note_hint(),
            GameAction::SwapSides => self.swap_sides(),
            GameAction::TakeOtherSeat => self.take_other_seat(),
            GameAction::NoteShared => self.save_shared_game(),
            GameAction::SetPlayers { you, opponent } => {
                self.dialog = None;
                self.set_players(you, opponent);
            }
            GameAction::OverridePace(pace) => {
                self.overrides.pace = (pace != self.storage.pace()).then_some(pace);
            }
            GameAction::NewGame => {
                self.deal_again(Match::new(self.next_setup()));
                self.drafts.clear_settings();
            }
            GameAction::Restart => self.deal_again(self.game.restarted()),
            GameAction::Start(setup) => {
                self.start_game(Match::new(*setup));
                self.show_game();
            }
            GameAction::Choose(kinds) => {
                self.storage.set_usual_game(&kinds);
                self.start_with(&self.storage.settings(&kinds));
            }
            GameAction::ChooseClassic(classic) => {
                self.drafts.clear_settings();
                self.start_game(Match::new(self.classic_setup(classic)));
                self.show_game();
            }
        }
    }

    /// Makes `game` the current one. It is not saved until a person moves in it.
    pub(in crate::session) fn start_game(&mut self, game: Match) {
        let scoring = self.initial_scoring(&game);
        self.meta = GameMeta { scoring, ..GameMeta::new(self.storage.device()) };
        self.game = game;
        self.link.error = None;
        self.link.lets_opponent_start = false;
        self.link.is_unchosen = false;
    }

    /// The pace of the current game. A friend's move is already made, so it is never kept waiting.
    pub fn game_pace(&self) -> Pace {
        if self.game.is_with_friend() { self.pace().without_waiting() } else { self.pace() }
    }

    /// The number of moves that Undo leads to. It skips the computer's turn, which would only repeat.
    pub fn undo_target(&self) -> Option<usize> {
        if self.game.is_ongoing_with_friend() {
            return None;
        }
        (0..self.game.played()).rev().find(|&moves| self.waits_at(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let played = self.game.played();
        (played < self.game.moves().len()).then(|| self.next_wait_after(played))
    }

    /// The next point after `moves` moves at which the game waits, or else the end of its history.
    pub fn next_wait_after(&self, moves: usize) -> usize {
        let last = self.game.moves().len();
        (moves + 1..last).find(|&moves| self.waits_at(moves)).unwrap_or(last)
    }

    /// Whether the game waits for a person after `moves` moves.
    pub fn waits_at(&self, moves: usize) -> bool {
        self.game.setup().player(self.game.seat_at(moves)) == Opponent::Human
            || self.game_pace() == Pace::Step
    }

    fn play(&mut self, mv: Move, position: &Position) {
        let undone = self.game.moves().get(self.game.played());
        let (is_redo, has_undone) = (undone == Some(&mv), undone.is_some());
        let is_by_person = self.game.player() == Some(Opponent::Human);
        // On a friend's turn, the only move that can be made is the one that they sent.
        let is_allowed = is_redo || self.may_move() || !self.game.is_with_friend();
        if !is_allowed || self.game.position() != position || self.game.play(mv).is_err() {
            return;
        }
        self.note_move(has_undone && !is_redo);
        if !is_redo || self.meta.ending.is_none() {
            self.update_ending();
        }
        if is_by_person {
            self.link.error = None;
            self.save_game();
        } else {
            self.save_game_if_saved();
        }
    }

    fn concede(&mut self, ending: Vec<Move>, position: &Position) {
        let mut game = self.game.clone();
        if game.position() == position && ending.into_iter().all(|mv| game.play(mv).is_ok()) {
            self.game = game;
            self.update_ending();
            self.save_game();
        }
    }

    fn go_to(&mut self, moves: Option<usize>) {
        if moves.is_some_and(|moves| self.game.go_to(moves)) {
            self.link.error = None;
            self.save_game_if_saved();
        }
    }

    fn swap_sides(&mut self) {
        if self.game.is_with_friend() {
            return self.swap_sides_with_friend();
        }
        let setup = self.game.setup();
        let is_undone_to_start = self.game.played() == 0 && !self.game.moves().is_empty();
        if self.game.winner().is_some() || is_undone_to_start {
            return self.start_game(Match::new(setup.with_other_first()));
        }
        // Winning from the computer's side of the board is no win against it.
        if self.game.played() > 0 && setup.opponent != Opponent::Human {
            self.note_changed_players();
        }
        self.game.swap_sides();
        self.update_ending();
        self.link.error = None;
        self.save_game_if_saved();
    }

    pub(super) fn set_players(&mut self, you: Opponent, opponent: Opponent) {
        let setup = self.game.setup();
        if (you, opponent) == (setup.you, setup.opponent) {
            return;
        }
        // A finished game keeps its players, and a friend can neither join nor leave a game midway.
        if self.game.winner().is_some() || [opponent, setup.opponent].contains(&Opponent::Friend) {
            return self.start_game(Match::new(Setup { you, opponent, ..setup.clone() }));
        }
        let has_begun = !self.game.moves().is_empty();
        let is_by_person = [you, setup.you] == [Opponent::Human; 2];
        if has_begun {
            self.note_changed_players();
        }
        self.game.set_players(you, opponent);
        self.link.error = None;
        // Choosing another opponent for a linked game makes it the player's own, as a move does.
        if has_begun && is_by_person {
            self.save_game();
        } else {
            self.save_game_if_saved();
        }
    }
}
