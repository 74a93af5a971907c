//! What each action does.

use super::{Action, Pace, Page, Panel, Session, Show, Step, View};
use crate::{
    games::Fault,
    play::{LinkError, Match, Opponent, Setup, explain::Groups},
};

impl Session {
    pub fn apply(&mut self, action: Action) {
        self.follow_record();
        self.note_marked_moves();
        let before = self.place();
        let was_handout = self.page.view == View::Handout;
        self.reduce(action);
        if was_handout && self.page.view != View::Handout {
            self.exercises = None;
        }
        self.follow_friend();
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
                let has_computer = self.game.setup().opponent.is_computer();
                if has_computer && self.undo_target().is_none() && self.game.played() > 0 {
                    self.page.pace = Some(Pace::Step);
                }
                self.step_and_record(Step::Undo);
            }
            Action::Hinted => self.note_hint(),
            Action::SwapSides => self.swap_sides(),
            Action::TakeOtherSeat => self.take_other_seat(),
            Action::SeatPlayers(you, opponent) => {
                self.panel = None;
                self.seat_players(you, opponent);
            }

            Action::NewGame => self.start(self.next_setup()),
            Action::Replay => {
                self.put_on_table(self.game.restarted());
                self.show_the_game();
            }
            Action::Start(setup) => self.start(*setup),
            Action::Choose(kinds) => {
                self.saved.set_usual_game(&kinds);
                let setup = self.saved.settings(&kinds).setup_or_usual(&self.next_players());
                self.start_here(setup);
            }
            Action::OpenPlayablePart => self.open_playable_part(),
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
            Action::Open(panel) => {
                self.panel = panel;
                if panel == Some(Panel::Share) && self.page.shows_the_game() {
                    self.keep_as_sent();
                }
            }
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

            Action::Present(step) => self.present(step),
            Action::SetCollection(collection) => self.saved.set_collection(&collection),
            Action::Collect(longer) => {
                self.saved.set_collection(&longer);
                self.visit(self.page.at(View::Collection));
            }
            Action::ReceiveHandIns(hand_ins) => self.receive_hand_ins(&hand_ins),
            Action::DropHandIns(hand_ins) => self.drop_hand_ins(&hand_ins),
            Action::ClearWork => self.clear_work(),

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
            Action::SetName(name) => self.saved.set_name(&name),
            Action::NameTeam(seat, name) => self.saved.name_team(seat, &name),
        }
    }

    /// Only a link that contradicts a friend's game on record becomes a second copy of it.
    fn open_playable_part(&mut self) {
        let Some(LinkError { playable: Some(game), cause, .. }) = self.refused.take() else {
            return;
        };
        if game.is_with_friend() && !matches!(cause.fault, Fault::Contradicts(_)) {
            self.refused = self.open_friends_game(*game).err();
        } else {
            self.put_on_table(*game);
        }
        self.keep_if_received();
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
        // On the projector, another game's answers wait for the teacher again.
        let is_revealed = self.page.view == View::Projector && self.page.show.tells_outcome();
        if is_revealed || self.page.show == Show::Review {
            self.page.show = Show::Nothing;
        }
        self.page.plan = self.page.plan.map(|step| step.plan.at(step.index));
    }

    pub(super) fn visit(&mut self, page: Page) {
        self.page = page;
        self.panel = None;
        self.receipt = None;
        self.refused = None;
    }

    pub(super) fn set_exercises(&mut self, setup: Setup) {
        if setup != *self.exercises() {
            self.exercises = Some(setup);
        }
        self.refused = None;
    }
}
