//! What each action does.

use super::{Action, Pace, Page, Session, Show, Step, View};
use crate::play::{Match, Opponent, Setup, explain::Groups};

impl Session {
    pub fn apply(&mut self, action: Action) {
        self.follow_record();
        self.note_marked_moves();
        let before = self.place();
        self.reduce(action);
        self.follow_stage();
        if !self.place().has_view_of(&before) {
            self.leave_solved_puzzle();
        }
        self.settle(before);
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Step(step) => self.step_and_record(step),
            Action::StepBack => {
                if self.undo_target().is_none() && self.game.played() > 0 {
                    self.page.pace = Some(Pace::Step);
                }
                self.step_and_record(Step::Undo);
            }
            Action::Hinted => self.note_hint(),
            Action::SwapSides => self.swap_sides(),
            Action::SeatPlayers(you, opponent) => {
                self.panel = None;
                self.seat_players(you, opponent);
            }

            Action::NewGame => self.start(self.next_setup()),
            Action::Replay => self.start(self.game.setup().clone()),
            Action::Start(setup) => self.start(*setup),
            Action::Choose(kinds) => {
                self.saved.set_usual_game(&kinds);
                let setup = self.saved.settings(&kinds).setup_or_usual(&self.next_players());
                self.start_here(setup);
            }
            Action::OpenPlayablePart => {
                if let Some(game) = self.refused.take().and_then(|error| error.playable) {
                    self.put_on_table(*game);
                }
            }
            Action::Dismiss => self.refused = None,

            Action::Resume(id, show) => {
                if self.resume(id) {
                    self.show_the_game();
                    self.page.show = show;
                    // A review is of the whole game, even if its last moves stand undone.
                    let last = self.game.moves().len();
                    if show == Show::Review
                        && self.summary.ending.is_some()
                        && self.game.played() < last
                    {
                        self.step_and_record(Step::GoTo(last));
                    }
                }
            }
            Action::Delete(id) => {
                self.saved.delete(id);
                if id == self.summary.id {
                    self.put_on_table(Match::new(self.next_setup()));
                }
            }
            Action::Restore(record) => self.saved.put(&record),
            Action::Import(backup) => {
                self.saved.import(&backup);
                self.follow_record();
            }
            Action::CorrectScore(seat, change) => self.saved.correct_teams_score(seat, change),
            Action::ResetScore(opponent) => {
                self.saved.reset_score(opponent);
                self.follow_record();
            }
            Action::StorageChanged(key) => {
                self.saved.refresh(key.as_deref());
                self.follow_record();
            }

            Action::GoToSection(view) => self.visit(self.page_of_section(view)),
            Action::Visit(page) => self.visit(*page),
            Action::Adjust(page) => {
                self.page = *page;
                self.refused = None;
            }
            Action::Show(show) => self.page.show = show,
            Action::Reveal => {
                let has_picture = Groups::of(self.game.position(), self.game.rule()).is_some();
                self.page.show = self.page.show.next_reveal(has_picture);
            }
            Action::Open(panel) => self.panel = panel,
            Action::OverridePace(pace) => {
                self.page.pace = Some(pace).filter(|&pace| pace != self.saved.pace());
            }

            Action::Mark(position) => self.marks.cycle(self.game.rule(), &position),
            Action::ClearMarks(positions) => self.marks.clear(self.game.rule(), &positions),
            Action::KeepUnread(text) => self.unread = text,
            Action::SetExercises(setup) => self.set_exercises(*setup),
            Action::Practise(practice) => self.practise(practice),
            Action::InStage(input) => self.take_in_stage(input),
            Action::GoOnward => self.go_onward(),
            Action::RestartStage => self.attempt = None,

            Action::Configure(form) => {
                let setup = form.setup_or_usual(&self.next_players());
                self.saved.set_settings(&self.settings_to_keep(*form));
                self.start_here(setup);
            }
            Action::SetOpponent(opponent) => {
                self.saved.set_opponent(opponent);
                self.seat_players(Opponent::Human, opponent);
            }
            Action::SetPace(pace) => {
                self.saved.set_pace(pace);
                self.page.pace = None;
            }
            Action::SetLanguage(tag) => {
                self.saved.set_language(tag);
                self.page.language = None;
            }
            Action::SetTheme(theme) => self.saved.set_theme(theme),
            Action::SetKeysOff(off) => self.saved.set_keys_off(off),
            Action::SetMuted(muted) => self.saved.set_muted(muted),
            Action::NameTeam(seat, name) => self.saved.name_team(seat, &name),
        }
    }

    fn start(&mut self, setup: Setup) {
        self.put_on_table(Match::new(setup));
        self.show_the_game();
    }

    /// In practice and on a worksheet, another game is what their positions are taken from.
    fn start_here(&mut self, setup: Setup) {
        if self.page.shows_exercises() {
            self.panel = None;
            self.set_exercises(setup);
        } else {
            self.start(setup);
        }
    }

    fn show_the_game(&mut self) {
        self.panel = None;
        if !self.page.shows_the_game() {
            self.page = self.page.at(View::Play);
        }
        if self.page.show == Show::Review {
            self.page.show = Show::Nothing;
        }
    }

    pub(super) fn visit(&mut self, page: Page) {
        self.page = page;
        self.panel = None;
        self.refused = None;
    }

    pub(super) fn set_exercises(&mut self, setup: Setup) {
        if setup != *self.exercises() {
            self.exercises = Some(setup);
        }
        self.refused = None;
    }
}
