//! All that the page draws.

use std::rc::Rc;

use super::{
    Device, GameId, Languages, Pace, Page, Panel, Receipt, StaleLink, Step, homework::OpenTask,
    marks::Marks, navigation::Navigation, record::Summary, saved::Saved,
};
use crate::play::{LinkError, Match, Opponent, Seed, Setup, path::Attempt};

#[derive(Clone)]
pub(crate) struct Session {
    /// The game on the table.
    pub game: Match,
    /// Which game that is, and how it counts.
    pub summary: Summary,
    pub page: Page,
    pub panel: Option<Panel>,
    /// Why the link in the address bar is not the game on the table.
    pub refused: Option<LinkError>,
    pub saved: Saved,
    pub languages: Rc<Languages>,
    pub marks: Marks,
    /// What the editor's text field holds, while that is no position.
    pub unread: Option<String>,
    /// How the open stage stands.
    pub attempt: Option<Attempt>,
    pub receipt: Option<Rc<Receipt>>,
    pub(super) open_task: Option<OpenTask>,
    /// The game, and how many moves it had, when a link that knew no more opened it.
    pub(super) stale_link: Option<(GameId, usize, StaleLink)>,
    /// Whether the visit began with a link that names no game.
    pub(super) came_without_link: bool,
    /// What practice and worksheets are about, if that is not the game on the table.
    pub(super) exercises: Option<Setup>,
    pub(super) navigation: Navigation,
    pub(super) device: Rc<dyn Device>,
}

impl Session {
    /// Opens the page at `link`, with the `state` that the browser's history holds for it.
    pub fn new(
        device: Rc<dyn Device>,
        languages: Languages,
        link: &str,
        state: Option<&str>,
    ) -> Self {
        let saved = Saved::load(device.clone());
        let mut session = Self {
            game: Match::new(saved.usual_setup(Seed::from_entropy(device.entropy()))),
            summary: Summary::fresh(&*device),
            page: Page::default(),
            panel: None,
            refused: None,
            saved,
            languages: languages.into(),
            marks: Marks::default(),
            unread: None,
            attempt: None,
            receipt: None,
            open_task: None,
            stale_link: None,
            came_without_link: false,
            exercises: None,
            navigation: Navigation::default(),
            device,
        };
        session.load(link, state);
        session
    }

    pub fn pace(&self) -> Pace {
        match self.page.pace.unwrap_or_else(|| self.saved.pace()) {
            // A friend's move has been made already, and waits for nobody.
            Pace::Step if self.game.is_with_friend() => Pace::Normal,
            pace => pace,
        }
    }

    /// The tag of the language to show.
    pub fn language(&self) -> &'static str {
        let chosen = || self.languages.find(self.saved.language()?).ok();
        self.page.language.or_else(chosen).unwrap_or_else(|| self.languages.usual())
    }

    /// What practice and worksheets are about.
    pub fn exercises(&self) -> &Setup {
        self.exercises.as_ref().unwrap_or(self.game.setup())
    }

    /// The wins of each seat, against the opponent of the game on the table.
    pub fn score(&self) -> [u32; 2] {
        self.saved.score(self.game.setup().opponent)
    }

    /// Whether the person has seen a hint in this game, or another has played part of it.
    pub fn was_helped(&self) -> bool {
        self.summary.standing.is_helped()
    }

    pub fn fresh_seed(&self) -> Seed {
        Seed::from_entropy(self.device.entropy())
    }

    /// Where Undo leads: past the computer's move, which it would only make again.
    pub fn undo_target(&self) -> Option<usize> {
        let earlier = 0..if self.game.is_open_with_friend() { 0 } else { self.game.played() };
        earlier.rev().find(|&moves| self.waits_at(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let played = self.game.played();
        (played < self.game.moves().len()).then(|| self.rest_after(played))
    }

    /// Where the history next stands still after `moves` moves: past any reply of the computer's.
    pub fn rest_after(&self, moves: usize) -> usize {
        let last = self.game.moves().len();
        (moves + 1..last).find(|&moves| self.waits_at(moves)).unwrap_or(last)
    }

    /// Whether the game stands still after `moves` moves until someone acts.
    pub fn waits_at(&self, moves: usize) -> bool {
        self.game.setup().player(self.game.seat_at(moves)) == Opponent::Human
            || self.pace() == Pace::Step
    }

    /// Takes `step` in the game, and returns whether it could.
    pub(super) fn take_step(&mut self, step: Step) -> bool {
        let target = match step {
            _ if !self.allows(&step) => None,
            Step::Play(mv, position) => {
                return *self.game.position() == *position && self.game.play(mv).is_ok();
            }
            Step::Undo => self.undo_target(),
            Step::Redo => self.redo_target(),
            Step::GoTo(moves) => Some(moves),
        };
        target.is_some_and(|moves| self.game.go_to(moves))
    }
}
