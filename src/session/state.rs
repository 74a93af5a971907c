//! The session, and the three ways in which it changes: a page load, an action, and Back or Forward.

use std::rc::Rc;

use super::{
    Action, Arrival, Device, Dialog, GameMeta, HistoryState, Languages, Pace, Route,
    classroom::Classroom,
    learning::{OpenDaily, OpenExercise, OpenPupil},
    live::Live,
    navigation::{History, OpenedLink, Overrides, Place},
    settings::Drafts,
    storage::Storage,
};
use crate::play::{Match, Seed};

/// Everything that the page renders. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Session {
    /// The view that is shown.
    pub route: Route,
    /// The modal dialog over that view.
    pub dialog: Option<Dialog>,
    /// The current game. It stays while another view is shown.
    pub game: Match,
    /// The id of the current game, and how it is scored.
    pub meta: GameMeta,
    /// The stage or the assignment's task that is being worked on.
    pub(super) exercise: Option<OpenExercise>,
    /// Who is working on an assignment in this tab.
    pub(super) pupil: Option<OpenPupil>,
    /// The daily puzzles, while they are shown.
    pub(super) daily: Option<OpenDaily>,
    pub classroom: Classroom,
    pub live: Live,
    pub drafts: Drafts,
    pub link: OpenedLink,
    pub(super) overrides: Overrides,
    pub(super) history: History,
    pub storage: Storage,
    pub languages: Rc<Languages>,
}

impl Session {
    /// Loads the page at `link`. After a reload, `state` is what the browser's history kept.
    pub fn new(
        device: Rc<dyn Device>,
        languages: Languages,
        link: &str,
        state: Option<HistoryState>,
    ) -> Self {
        let storage = Storage::load(device.clone());
        let mut session = Self {
            route: Route::default(),
            dialog: None,
            game: Match::new(storage.usual_setup(Seed::from_entropy(device.entropy()))),
            meta: GameMeta::new(&*device),
            exercise: None,
            pupil: None,
            daily: None,
            classroom: Classroom::default(),
            live: Live::default(),
            drafts: Drafts::default(),
            link: OpenedLink::default(),
            overrides: Overrides::default(),
            history: History::default(),
            storage,
            languages: languages.into(),
        };
        match state {
            Some(state) => session.reload(link, state),
            None => session.open_link(link),
        }
        session.reconcile(None);
        session
    }

    /// The reducer.
    pub fn apply(&mut self, action: Action) {
        // Another tab may have moved in this game, and the action must not undo that.
        self.sync_game();
        let before = self.place();
        action.0.reduce(self);
        self.reconcile(Some(&before));
        self.history.note_change(before, &self.place());
    }

    /// Follows the browser to another history entry: by Back or Forward, or to a link with no `state`.
    pub fn arrive(&mut self, link: &str, state: Option<HistoryState>) -> Arrival {
        self.sync_game();
        let (before, left) = (self.place(), self.history_entry());
        self.go_to_entry(link, state);
        self.reconcile(Some(&before));
        Arrival::between(&left, &self.history_entry())
    }

    /// Brings the parts of the state into agreement. It runs after every change, so no action has to.
    fn reconcile(&mut self, before: Option<&Place>) {
        self.sync_game();
        self.reconcile_friend_game();
        self.reconcile_room();
        self.reconcile_help();
        self.reconcile_scoring();
        self.reconcile_exercise();
        self.reconcile_daily();
        self.reconcile_drafts();
        if before.is_none_or(|before| !before.is_same_page(&self.place())) {
            self.leave_solved_puzzle();
        }
        self.history.remember_section(&self.route);
    }

    /// The pace of the link, or else of the settings.
    pub fn pace(&self) -> Pace {
        self.overrides.pace.unwrap_or_else(|| self.storage.pace())
    }

    /// The tag of the language to show: the link's, the chosen one, or else the browser's.
    pub fn language(&self) -> &'static str {
        let chosen = || self.languages.find(&self.storage.language()?).ok();
        self.overrides.language.or_else(chosen).unwrap_or_else(|| self.languages.preferred())
    }

    pub fn fresh_seed(&self) -> Seed {
        Seed::from_entropy(self.storage.device().entropy())
    }
}
